// What the compiler has noted about the code that is loaded: its variables and its statements.
#pragma once

#include <functional>
#include <string>

#include "vm/vm.h"

namespace spyglass::debug {

/// The code's Function with its notes. The library's image has none, so such a method is compiled
/// again. It stays without them if that gives other instructions.
const Function& notedFunction(Vm& vm, const Code& code);

/// Calls `visit` for a function and for each block in it.
void forEachFunction(const Function& outer, const std::function<void(const Function&)>& visit);

/// Calls `visit` for each method of a definition, with a name such as `Account class>>new`.
using MethodVisitor = std::function<void(const std::string&, const MethodDefinition&)>;
void forEachMethod(const ClassDefinition& definition, const MethodVisitor& visit);

/// The same for the program's classes, and for its running scripts with all that they define. A
/// script has no name, and a method may come twice.
void forEachLoadedMethod(Vm& vm, const MethodVisitor& visit);

/// The statements that are each the first of their function on their line.
std::vector<StatementNote> lineStartsOf(const Function& function);

/// Absolute, and with no links. A path that names no file, such as `shell`, stays as it is.
const std::string& fullPathOf(Vm& vm, const std::string& path);

/// Whether a pattern such as `Billing>>*` takes in the method. One with no class, such as
/// `deposit:`, is for the program's own methods alone.
bool matches(const std::string& pattern, LinkedMethod& method);

}  // namespace spyglass::debug
