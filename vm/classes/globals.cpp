#include "vm/classes/globals.h"

#include <set>

namespace spyglass {

Cell Globals::cell(Scope scope, std::string_view name) {
    Cells& cells = cellsOf(scope);
    const Value* found = cells.find(name);
    return Cell(found != nullptr
                    ? *found
                    : cells.add(std::string(name), Cell::make(heap_, Value::unbound()).value()));
}

bool Globals::lists(const Class& instanceSide) {
    const Value* cell = user_.find(instanceSide.name);
    return cell != nullptr && Cell(*cell).get() == instanceSide.object;
}

std::optional<Value> Globals::find(Scope scope, std::string_view name) {
    if (const Value* found = cellsOf(scope).find(name)) {
        if (const Cell known(*found); known.isBound()) return known.get();
    }
    const auto value = scope == Scope::User ? find(Scope::Library, name) : makeLibraryGlobal(name);
    if (value) cell(scope, name).set(heap_, *value);
    return value;
}

Class* Globals::findClass(Scope scope, std::string_view name) {
    Class* found = classes_.fromObject(find(scope, name).value_or(Value::nil()));
    return found != nullptr && !found->isMeta() ? found : nullptr;
}

std::optional<Value> Globals::makeLibraryGlobal(std::string_view name) {
    if (const Class* found = classes_.libraryClass(name)) return found->object;
    const auto entry = classes_.library().findGlobal(name);
    if (!entry) return std::nullopt;
    const Class* itsClass = classes_.libraryClass(classes_.library().readClass(*entry).name);
    return heap_.allocate(itsClass->shape)->value();
}

std::vector<std::string> Globals::names() {
    std::set<std::string> names;
    for (const std::string_view name : classes_.library().names()) {
        names.emplace(name);
    }
    user_.forEach([&](const std::string& name, Value cell) {
        if (Cell(cell).isBound()) names.insert(name);
    });
    return {names.begin(), names.end()};
}

void Globals::visitRoots(RootVisitor& visitor) {
    for (const Scope scope : {Scope::Library, Scope::User}) {
        cellsOf(scope).forEach(
            [&](const std::string& /*name*/, Value& cell) { visitor.visit(cell); });
    }
}

}  // namespace spyglass
