#include "runtime/isolates/visits.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>

#include "probes/support/pid_text.h"

namespace spyglass::isolates {
namespace {

constexpr auto kLongestSilence = std::chrono::seconds(8);

struct Visit {
    IsolateId id = 0;
    std::function<Batched(Vm&)> make;
    std::optional<Batched> work;
    std::atomic<bool> hasAdvanced = false;
    std::atomic<bool> isOver = false;
    std::exception_ptr failure;
};

/// Answers false if the isolate is not running.
bool begin(Port& port, const std::shared_ptr<Visit>& visit) {
    return port.run([visit](Vm& vm, Batch& batch) {
        try {
            visit->hasAdvanced = true;
            if (!visit->work) visit->work = visit->make(vm);
            if (!visit->work->advance(batch)) return false;
        } catch (const std::exception&) {
            visit->failure = std::current_exception();
        }
        visit->work.reset();
        visit->isOver = true;
        return true;
    });
}

std::vector<std::shared_ptr<Visit>> beginAll(Node& node, IsolateId own,
                                             const std::function<Batched(Vm&)>& work) {
    std::vector<std::shared_ptr<Visit>> visits;
    for (const auto& [id, port] : node.ports()) {
        if (id == own) continue;
        const auto visit = std::make_shared<Visit>();
        visit->id = id;
        visit->make = work;
        if (begin(*port, visit)) visits.push_back(visit);
    }
    return visits;
}

Batched welcome(Vm& vm, std::shared_ptr<Companion> companion) {
    vm.extension<Member>().take(companion);
    co_return;
}

std::function<Batched(Vm&)> farewellTo(const std::shared_ptr<Companion>& companion) {
    return [companion](Vm& each) { return each.extension<Member>().drop(companion); };
}

}  // namespace

IsolateId idOf(const Vm& vm) {
    return probes::isolateOf(vm.probes.pidBase);
}

Batched visitOthers(Vm& vm, std::function<Batched(Vm&)> work) {
    const Member* member = vm.findExtension<Member>();
    if (member == nullptr) co_return;
    const std::vector<std::shared_ptr<Visit>> visits = beginAll(member->node(), member->id(), work);
    for (const std::shared_ptr<Visit>& each : visits) {
        for (Instant lastHeard = Clock::now(); !each->isOver;) {
            if (each->hasAdvanced.exchange(false)) lastHeard = Clock::now();
            if (Clock::now() > lastHeard + kLongestSilence) {
                throw std::runtime_error(fmt::format(
                    "isolate {} does not answer: it is in one long primitive or write", each->id));
            }
            std::this_thread::sleep_for(std::chrono::microseconds(20));
            co_yield BatchIsOver();
        }
        if (each->failure) std::rethrow_exception(each->failure);
    }
}

Company::Company(Vm& vm, std::shared_ptr<Companion> companion)
    : node_(vm.extension<Member>().sharedNode()), companion_(std::move(companion)) {
    node_->add(companion_);
    try {
        beginAll(*node_, idOf(vm),
                 [shared = companion_](Vm& each) { return welcome(each, shared); });
    } catch (const std::bad_alloc&) {
        node_->remove(companion_);
        throw;
    }
}

Company::~Company() {
    if (companion_ == nullptr) return;
    node_->remove(companion_);
    try {
        beginAll(*node_, -1, farewellTo(companion_));
    } catch (const std::bad_alloc&) {
        return;  // It then stays in each isolate until that ends.
    }
}

Batched Company::dismiss(Vm& vm) {
    if (companion_ == nullptr) co_return;
    node_->remove(companion_);
    Batched visit = visitOthers(vm, farewellTo(std::exchange(companion_, nullptr)));
    co_yield std::move(visit);
}

}  // namespace spyglass::isolates
