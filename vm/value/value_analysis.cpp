#include "vm/value/value_analysis.h"

#include <algorithm>

#include "vm/core/vm_core.h"
#include "vm/value/value_effects.h"
#include "vm/value/value_tracker.h"

namespace spyglass {
namespace {

/// A primitive costs one instruction more for each this many elements that it deals with.
constexpr std::int64_t kElementsPerInstruction = 4;

constexpr std::size_t kMostAnalyses = 64;

}  // namespace

ValueAnalysis::ValueAnalysis(VmCore& vm, std::function<void()> onChange)
    : vm_(vm), onChange_(std::move(onChange)) {}
ValueAnalysis::~ValueAnalysis() = default;

template <typename Action>
void ValueAnalysis::tellAll(const Action& action) {
    for (auto each = trackers_.begin(); each != trackers_.end();) {
        try {
            action(*each->second);
            ++each;
        } catch (const std::bad_alloc&) {
            each = trackers_.erase(each);
            vm_.attention.request(Request::Beat);  // The dispatch table changes at a poll.
        }
    }
}

AnalysisId ValueAnalysis::start() {
    if (trackers_.size() == kMostAnalyses) throw std::length_error("too many value analyses");
    const AnalysisId id{++lastId_};
    auto tracker = std::make_unique<ValueTracker>(vm_.heap, cost_);
    tracker->switchTo(vm_.scheduler.currentPid());
    trackers_.emplace_back(id, std::move(tracker));
    onChange_();
    vm_.heap.observeNextAllocation();
    vm_.attention.trip();  // The poll chooses the dispatch table.
    return id;
}

std::optional<probes::ValueTally> ValueAnalysis::stop(AnalysisId id) {
    const auto found =
        std::ranges::find(trackers_, id, [](const auto& each) { return each.first; });
    if (found == trackers_.end()) return std::nullopt;
    const std::unique_ptr<ValueTracker> tracker = std::move(found->second);
    trackers_.erase(found);
    onChange_();
    vm_.attention.trip();
    return std::move(*tracker).finish(vm_.classes);
}

void ValueAnalysis::discard(AnalysisId id) {
    std::erase_if(trackers_, [&](const auto& each) { return each.first == id; });
    onChange_();
    vm_.attention.trip();
}

void ValueAnalysis::noteRunning(const Process& process) {
    tellAll([&](ValueTracker& each) { each.switchTo(process.pid); });
}

void ValueAnalysis::noteEntry(Activation call) {
    const std::size_t offset = vm_.process().stack.offsetOf(call);
    tellAll([&](ValueTracker& each) { each.enter(call, offset); });
}

void ValueAnalysis::noteExit(Activation call, Value result) {
    const std::size_t offset = vm_.process().stack.offsetOf(call);
    tellAll([&](ValueTracker& each) { each.exit(call, offset, result); });
}

void ValueAnalysis::noteUnwinding(Activation call, Value answer) {
    const std::size_t offset = vm_.process().stack.offsetOf(call);
    tellAll([&](ValueTracker& each) { each.unwind(offset, answer); });
}

void ValueAnalysis::noteWrite(Value holder, Value stored) {
    tellAll([&](ValueTracker& each) {
        each.noteWrites(holder, 1);
        if (stored.isObject()) each.noteLink(holder, stored);
    });
}

void ValueAnalysis::noteLink(Value holder, Value stored) {
    tellAll([&](ValueTracker& each) { each.noteLink(holder, stored); });
}

void ValueAnalysis::noteLine(std::uint32_t line) {
    tellAll([&](ValueTracker& each) { each.noteLine(line); });
}

void ValueAnalysis::notePrimitive(Activation call) {
    const Primitive::Effect effect = call.code().method.primitive.effect;
    if (!publishesArguments(effect)) return;
    for (const Value argument : call.selfAndArguments()) {
        tellAll([&](ValueTracker& each) { each.share(argument); });
    }
}

void ValueAnalysis::notePrimitiveDone(Activation call, Value result) {
    const std::size_t offset = vm_.process().stack.offsetOf(call);
    std::int64_t elements = 0;
    tellAll([&](ValueTracker& each) {
        elements =
            std::max(elements, applyEffect(each, call.code().method.primitive,
                                           call.selfAndArguments(), result, each.isIn(offset)));
    });
    cost_ += elements / kElementsPerInstruction;
}

void ValueAnalysis::noteNew(Object* object) {
    tellAll([&](ValueTracker& each) { each.noteNew(object); });
}

void ValueAnalysis::noteExitOfAll(const Process& process) {
    tellAll([&](ValueTracker& each) {
        each.switchTo(process.pid);
        each.exitAll();
        each.switchTo(vm_.scheduler.currentPid());
    });
}

void ValueAnalysis::forgetDeadYoung() {
    tellAll([&](ValueTracker& each) {
        each.forgetDeadYoung();
        if (each.bytes() > vm_.heap.options().maxBytes) throw std::bad_alloc();
    });
}

void ValueAnalysis::forgetDeadOld() {
    tellAll([](ValueTracker& each) { each.forgetDeadOld(); });
}

}  // namespace spyglass
