// The two scopes of global variables. Code holds a cell of its own scope for each name that it
// mentions. The cell starts unbound, and the first read fills it: a user's from the library's, and
// the library's by making the class. So a user's `Vector` never changes what the library means.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "vm/classes/cell.h"
#include "vm/classes/class_table.h"

namespace spyglass {

class Globals {
public:
    Globals(Heap& heap, ClassTable& classes) : heap_(heap), classes_(classes) {}

    Cell cell(Scope scope, std::string_view name);

    /// What the name means in that scope, if anything.
    std::optional<Value> find(Scope scope, std::string_view name);

    /// The class or trait that the name means, or null.
    Class* findClass(Scope scope, std::string_view name);

    /// Sets a user's global.
    void define(std::string_view name, Value value) { cell(Scope::User, name).set(heap_, value); }

    /// Forgets a user's global. If the library has one of that name, it shows again.
    void remove(std::string_view name) { define(name, Value::unbound()); }

    /// Every name that user code can see, sorted.
    [[nodiscard]] std::vector<std::string> names();

    /// Whether a user's global of its name has it.
    [[nodiscard]] bool lists(const Class& instanceSide);

    /// Goes on calling `visit` with the name and the cell of each. See GradualMap::eraseSome().
    template <typename Visitor>
    bool visitSome(Scope scope, std::size_t& cursor, Budget& budget, const Visitor& visit) {
        return cellsOf(scope).eraseSome(cursor, budget, [&](const std::string& name, Value cell) {
            visit(name, Cell(cell));
            return false;
        });
    }

    void visitRoots(RootVisitor& visitor);

private:
    using Cells = GradualMap<std::string, Value, NameHash>;

    Cells& cellsOf(Scope scope) { return scope == Scope::User ? user_ : library_; }
    std::optional<Value> makeLibraryGlobal(std::string_view name);

    Heap& heap_;
    ClassTable& classes_;
    Cells library_;
    Cells user_;
};

}  // namespace spyglass
