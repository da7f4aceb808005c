// The interpreter checks nothing about its code, so everything that it relies on is checked here.
#pragma once

#include <optional>
#include <string>

#include "vm/bytecode/function.h"

namespace spyglass {

struct BytecodeFault {
    SourcePosition position;
    std::string message;
};

/// The first fault in an unlinked function or in its blocks, if there is one.
std::optional<BytecodeFault> verify(const Function& function);

}  // namespace spyglass
