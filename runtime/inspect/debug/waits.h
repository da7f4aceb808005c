// Who waits for whom. The scheduler knows only of semaphores, so the rest is read from the top of
// the waiting process's stack, and a program pays nothing for it.
#pragma once

#include <string>

#include "vm/vm.h"

namespace spyglass::debug {

struct Obstacle {
    /// Such as `the Mutex lock of an Account, held by <0.3.0> teller`. Empty if all that is known
    /// is the process's state.
    std::string text;

    /// The one process that can end the wait, if there is one.
    const Process* holder = nullptr;
};

Obstacle obstacleOf(Vm& vm, const Process& process);

/// The processes that wait for each other in a ring, from this one on. Empty if it is in none.
std::vector<Pid> cycleThrough(Vm& vm, const Process& process);

/// Such as `<0.3.0> -> <0.4.0> -> <0.3.0>`.
std::string describeCycle(const std::vector<Pid>& cycle);

}  // namespace spyglass::debug
