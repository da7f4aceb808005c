// How an observer in one isolate sees them all. Each of these is for the thread of the VM that it
// takes.
#pragma once

#include <map>
#include <mutex>

#include "runtime/isolates/member.h"

namespace spyglass::isolates {

IsolateId idOf(const Vm& vm);

/// Has every other isolate do the work on its own thread, and waits for them. It throws what any of
/// them throws, or std::runtime_error for one that does not answer. So the work may outlive this.
Batched visitOthers(Vm& vm, std::function<Batched(Vm&)> work);

/// One result for each isolate, which their threads may store at once.
template <typename Result>
class ByIsolate {
public:
    /// It is for that isolate's thread alone, until a visit is over.
    Result& of(const Vm& vm) {
        const std::lock_guard lock(mutex_);
        return results_[idOf(vm)];
    }

    std::map<IsolateId, Result> take() {
        const std::lock_guard lock(mutex_);
        return std::exchange(results_, {});
    }

private:
    std::mutex mutex_;
    std::map<IsolateId, Result> results_;
};

/// Leaves what `work(vm, result)` makes of each isolate, this one included.
template <typename Result>
Batched gather(Vm& vm, std::function<Batched(Vm&, Result&)> work,
               std::map<IsolateId, Result>& results) {
    const auto others = std::make_shared<ByIsolate<Result>>();
    co_yield work(vm, results[idOf(vm)]);
    Batched visit =
        visitOthers(vm, [others, work](Vm& each) { return work(each, others->of(each)); });
    co_yield std::move(visit);
    results.merge(others->take());
}

/// Keeps a Companion in the other isolates for as long as it lives.
class Company {
public:
    Company(Vm& vm, std::shared_ptr<Companion> companion);
    Company(const Company&) = delete;
    Company& operator=(const Company&) = delete;

    /// If it has not been dismissed, it leaves each isolate soon. Any thread may destroy this.
    ~Company();

    /// Waits until it has left them all.
    Batched dismiss(Vm& vm);

private:
    std::shared_ptr<Node> node_;
    std::shared_ptr<Companion> companion_;
};

}  // namespace spyglass::isolates
