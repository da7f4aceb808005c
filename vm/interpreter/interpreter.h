#pragma once

namespace spyglass {

class Vm;

/// Runs guest code until a poll says to stop.
void interpret(Vm& vm);

}  // namespace spyglass
