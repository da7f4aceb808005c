#pragma once

#include <vector>

#include "vm/vm.h"

namespace spyglass {

/// An extension of the Vm, which keeps the deep stacks within the heap's limit. A collection counts
/// them too, but recursion fills memory faster than collections come.
class DeepStacks {
public:
    static constexpr std::size_t kLeastBytes = std::size_t{1} << 20;

    explicit DeepStacks(Vm& vm) : vm_(vm) {}

    /// For a stack that has just grown. If the deep ones take too much, and this one at least its
    /// share, it may grow no further.
    void noteGrowth(Process& process);

private:
    struct Entry {
        Process* process;
        Pid pid;
    };

    Vm& vm_;
    std::vector<Entry> entries_;
};

}  // namespace spyglass
