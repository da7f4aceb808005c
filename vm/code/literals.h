#pragma once

#include "vm/bytecode/definitions.h"
#include "vm/classes/symbol_table.h"

namespace spyglass {

/// What a SourceDefinition holds: a class definition that a script has yet to install.
struct PendingDefinition : Resource {
    explicit PendingDefinition(ClassPointer pending) : definition(std::move(pending)) {}

    ClassPointer definition;
};

/// The object for a constant. It is old and read-only, as is everything in it.
Value makeLiteral(Heap& heap, SymbolTable& symbols, const Constant& constant);

}  // namespace spyglass
