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
    symbols_.emplace(utf8, symbol->value());
    return symbol->value();
}

std::optional<Value> SymbolTable::find(std::string_view utf8) const {
    const auto found = symbols_.find(utf8);
    if (found == symbols_.end()) return std::nullopt;
    return found->second;
}

void SymbolTable::dropUnmarked() {
    std::erase_if(symbols_,
                  [](const auto& entry) { return !entry.second.asObject()->has(Object::Marked); });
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
