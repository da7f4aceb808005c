#include "vm/profiler/sample_probes.h"

#include <ranges>

namespace spyglass {
namespace {

using probes::Event;
using probes::StackId;

/// A tracer attaches its probes one at a time, and may replace another between two samples. So
/// there is no telling what it has missed, and every definition is repeated this often.
constexpr auto kRound = std::chrono::milliseconds(250);

const char* leafOf(const probes::StackTree& stacks, StackId stack) {
    return stacks.topOf(stack).name.c_str();
}

}  // namespace

void SampleProbes::fire(Pid pid, StackId stack, Nanoseconds weight, Instant now) {
    const std::size_t listeners = hub_.listenerCount(Event::StackDefine);
    if (std::exchange(listenerCount_, listeners) != listeners || now - roundStart_ >= kRound) {
        roundStart_ = now;
        startAfresh();
    }
    if (listeners > 0) define(stack);
    hub_.fire<Event::ProfileSample>(pid, numberOf(stack), weight, leafOf(stacks_.tree(), stack));
}

void SampleProbes::retireIds() {
    retiredCount_ += static_cast<std::int64_t>(stacks_.tree().size());
    definedIn_.clear();
}

std::int64_t SampleProbes::numberOf(StackId stack) const {
    return stack == StackId::Root ? 0 : retiredCount_ + static_cast<std::int64_t>(stack);
}

/// Parents come first.
void SampleProbes::define(StackId stack) {
    definedIn_.resize(stacks_.tree().size());
    std::vector<StackId> undefined;
    for (; stack != StackId::Root; stack = stacks_.tree().parentOf(stack)) {
        if (std::exchange(definedIn_[static_cast<std::size_t>(stack)], round_) == round_) break;
        undefined.push_back(stack);
    }
    for (const StackId each : undefined | std::views::reverse) {
        hub_.fire<Event::StackDefine>(Pid::Vm, numberOf(each),
                                      numberOf(stacks_.tree().parentOf(each)),
                                      leafOf(stacks_.tree(), each));
    }
}

}  // namespace spyglass
