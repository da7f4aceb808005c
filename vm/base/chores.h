#pragma once

#include <functional>
#include <mutex>
#include <utility>
#include <vector>

namespace spyglass {

/// Work that other threads leave for the VM's thread. The poll does it between two instructions,
/// whatever is running, so it may look at every process and at the heap, and make processes ready.
/// It may come in the middle of an atomic method, so it must not change what guest code sees.
class Chores {
public:
    using Chore = std::function<void()>;

    void add(Chore chore) {
        const std::lock_guard lock(mutex_);
        waiting_.push_back(std::move(chore));
    }

    void doAll() {
        for (const Chore& chore : take()) {
            chore();
        }
    }

private:
    std::vector<Chore> take() {
        const std::lock_guard lock(mutex_);
        return std::exchange(waiting_, {});
    }

    std::mutex mutex_;
    std::vector<Chore> waiting_;
};

}  // namespace spyglass
