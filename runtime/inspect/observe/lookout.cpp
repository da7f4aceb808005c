#include "runtime/inspect/observe/lookout.h"

#include "vm/vm.h"

namespace spyglass::observe {
namespace {

constexpr std::chrono::milliseconds kPatience{750};

}  // namespace

Lookout::Lookout(Vm& vm) : vm_(vm) {
    for (const View view :
         {View::Metrics, View::ProcessesByCpu, View::ProcessesByMailbox, View::ProcessesByPid}) {
        refresh(view);
    }
}

Snapshot Lookout::glance(View view) {
    std::unique_lock lock(mutex_);
    Memory& memory = memories_[view];
    const Instant askedAt = Clock::now();
    if (!std::exchange(memory.isAskedFor, true)) vm_.post([this, view] { refresh(view); });
    const bool isFresh =
        refreshed_.wait_until(lock, askedAt + kPatience, [&] { return memory.seenAt >= askedAt; });
    return {memory.text, isFresh ? std::nullopt : std::optional(Clock::now() - memory.seenAt)};
}

void Lookout::refresh(View view) {
    std::string text = takeSnapshot(vm_, view);
    const std::lock_guard lock(mutex_);
    memories_[view] = {std::move(text), Clock::now()};
    refreshed_.notify_all();
}

}  // namespace spyglass::observe
