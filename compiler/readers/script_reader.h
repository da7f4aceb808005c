// Statements, and class definitions in GNU Smalltalk's bracket syntax.
#pragma once

#include <optional>

#include "compiler/compiler.h"

namespace spyglass {

struct Script {
    SourceUnit unit;

    /// Where the first thing that is not a definition stands, if there is one.
    std::optional<SourcePosition> firstStatement;
};

Script readScript(const SourcePointer& file, YieldHook hook = {});

}  // namespace spyglass
