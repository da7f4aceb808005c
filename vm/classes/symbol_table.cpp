#include "vm/classes/symbol_table.h"

#include <algorithm>

#include "vm/heap/factory.h"

namespace spyglass {

Value SymbolTable::intern(std::string_view utf8) {
    if (const auto known = find(utf8)) return *known;
    const String text = makeString(heap_, utf8, Age::Old);
    Object* symbol = text.object();
    symbol->setShape(
        Shape(text.isWide() ? ClassIndex::WideSymbol : ClassIndex::ByteSymbol, symbol->format()));
    symbol->set(Object::ReadOnly | Object::Pinned);
    return symbols_.add(std::string(utf8), symbol->value());
}

std::optional<Value> SymbolTable::find(std::string_view utf8) {
    const Value* found = symbols_.find(utf8);
    if (found == nullptr) return std::nullopt;
    if (heap_.isDead(*found)) {
        symbols_.erase(std::string(utf8));
        return std::nullopt;
    }
    heap_.keepAlive(*found);
    return *found;
}

bool SymbolTable::dropUnmarked(std::size_t& cursor, Budget& budget) {
    return symbols_.eraseSome(cursor, budget, [&](const std::string& /*name*/, Value symbol) {
        return heap_.isDead(symbol);
    });
}

unsigned argumentCountOf(Symbol selector) {
    return selector.visit([](auto codePoints) -> unsigned {
        if (codePoints.empty()) return 0;
        if (codePoints.back() == ':') {
            return static_cast<unsigned>(std::ranges::count(codePoints, char32_t{':'}));
        }
        constexpr std::u32string_view kOperators = U"!%&*+,-/<=>?@\\|~±·×÷";
        return kOperators.find(codePoints.front()) == std::u32string_view::npos ? 0 : 1;
    });
}

}  // namespace spyglass
