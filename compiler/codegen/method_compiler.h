// The steps from syntax to a verified method, for the readers of every format.
#pragma once

#include <string>
#include <vector>

#include "compiler/syntax/parser.h"

namespace spyglass {

/// Parses and compiles the method that stands next.
MethodPointer readMethod(TokenStream& tokens, MethodForm form, std::string protocol = {});

/// Compiles the expression that stands next into a method that answers its value.
MethodPointer readInitializer(TokenStream& tokens, std::string name);

/// Fills in the unit's script, and adds the names that it assigns to the unit's variables.
void compileStatements(const SourcePointer& file, Tree& tree, std::vector<Node*> statements,
                       SourceUnit& unit);

}  // namespace spyglass
