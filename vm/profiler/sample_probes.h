// Samples as probes. An outside tracer cannot read the guest's stacks, so a sample is a number, and
// stack_define says what each number means before it is used.
#pragma once

#include <cstdint>
#include <vector>

#include "probes/events/hub.h"
#include "vm/profiler/guest_stacks.h"

namespace spyglass {

class SampleProbes {
public:
    SampleProbes(const probes::Hub& hub, const GuestStacks& stacks) : hub_(hub), stacks_(stacks) {}

    void fire(Pid pid, probes::StackId stack, Nanoseconds weight, Instant now);

    /// Has each stack defined again before its next use.
    void startAfresh() { round_ += 1; }

    /// The tree is about to start anew. A tracer never sees one number mean two stacks.
    void retireIds();

private:
    [[nodiscard]] std::int64_t numberOf(probes::StackId stack) const;
    void define(probes::StackId stack);

    const probes::Hub& hub_;
    const GuestStacks& stacks_;
    std::vector<std::uint32_t> definedIn_;  ///< For each stack, the last round that defined it.
    std::uint32_t round_ = 1;
    std::int64_t retiredCount_ = 0;
    Instant roundStart_;
    std::size_t listenerCount_ = 0;
};

}  // namespace spyglass
