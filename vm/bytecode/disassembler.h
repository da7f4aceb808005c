#pragma once

#include <string>

#include "vm/bytecode/definitions.h"

namespace spyglass {

/// Every method and the script, with each source line above the instructions made from it.
std::string disassemble(const SourceUnit& unit);
std::string disassemble(const MethodDefinition& method);

/// Only the instructions, one a line, and then those of each block.
std::string disassemble(const Function& function);

/// The constant, spelled as a literal.
std::string describe(const Constant& constant);

}  // namespace spyglass
