// The variables of a call that is under way.
#pragma once

#include <vector>

#include "vm/vm.h"

namespace spyglass::debug {

struct FrameVariable {
    const VariableNote* note = nullptr;
    Value* slot = nullptr;  ///< Null if it has no value here, or the code has not kept that.
    Object* box = nullptr;  ///< The object that has the slot, unless the frame has it.
};

/// Those in scope, the outermost first, for a call of the interpreter's.
std::vector<FrameVariable> variablesOf(Vm& vm, Activation call);

/// The variable must have a slot, and be of a call of the current process.
void assign(Vm& vm, const FrameVariable& variable, Value value);

/// The global variables that a script mentions, apart from those whose names start with a capital.
std::vector<std::pair<std::string, Value>> scriptVariablesOf(Vm& vm, const LinkedMethod& script);

/// Where the call is. One that has stopped before a statement is at the start of that.
SourcePosition placeOf(Vm& vm, Activation call);

}  // namespace spyglass::debug
