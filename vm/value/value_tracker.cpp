#include "vm/value/value_tracker.h"

#include <algorithm>
#include <cassert>

namespace spyglass {
namespace {

// A recursion that returns a growing structure would have it traced at every level, so tracing has
// a budget that grows with the work. Most goes to outermost activations, which alone are totalled.
constexpr std::int64_t kFreeSteps = 1'000'000;
constexpr std::int64_t kStepsPerCost = 16;
constexpr std::int64_t kRecursiveStepsPerCost = 1;

}  // namespace

void ValueTracker::switchTo(Pid pid) {
    if (pid == pid_) return;
    stack_->cost = processCost();
    for (TrackedMethod* each : stack_->outermost) {
        each->isActive = false;
    }
    if (stack_->activations.empty()) stacks_.erase(pid_);
    pid_ = pid;
    stack_ = &stacks_[pid];
    stack_->costOfOthers = cost_ - stack_->cost;
    for (TrackedMethod* each : stack_->outermost) {
        each->isActive = true;
    }
}

void ValueTracker::enter(Activation call, std::size_t offset) {
    if (isIn(offset)) return;
    TrackedMethod& method = methods_.of(call.code());
    std::vector<ShadowCall>& activations = stack_->activations;
    assert(activations.empty() || activations.back().frameOffset < offset);
    const Activation caller = call.caller();
    if (activations.empty()) {
        if (method.isOwn || (method.isLibrary && caller && methods_.of(caller.code()).isOwn))
            return;
        method.isRoot |= !caller || methods_.of(caller.code()).isOwn;
    }
    ShadowCall entered{.method = &method,
                       .user = &method,
                       .frameOffset = offset,
                       .firstObject = stack_->objects.size(),
                       .firstSerial = nextSerial_,
                       .costBefore = processCost(),
                       .site = {method.index, method.line},
                       .isOutermost = !method.isActive};
    if (method.isLibrary) {
        entered.user = activations.empty() ? nullptr : activations.back().user;
        if (entered.user != nullptr) {
            const ShadowCall& below = activations.back();
            entered.site = below.method->isLibrary
                               ? below.site
                               : Site{below.method->index, caller.position().line};
        }
    }
    activations.push_back(entered);
    method.calls += 1;
    if (!std::exchange(method.isActive, true)) stack_->outermost.push_back(&method);
}

void ValueTracker::exit(Activation call, std::size_t offset, Value result) {
    if (isIn(offset)) pop(result, !result.isObject() && call.isAnswerUsed(), Ending::Done);
}

void ValueTracker::unwind(std::size_t offset, Value answer) {
    if (isIn(offset)) pop(answer, false, Ending::Done);
}

void ValueTracker::exitAll() {
    while (!stack_->activations.empty()) {
        pop(Value::nil(), false, Ending::Done);
    }
}

void ValueTracker::pop(Value result, bool isResultUsed, Ending ending) {
    std::vector<ShadowCall>& activations = stack_->activations;
    ShadowCall& top = activations.back();
    probes::WriteCounts counts{top.writes.output, top.writes.global, top.writes.parameter};
    if (top.firstObject < stack_->objects.size() && ending == Ending::Done && affordsTracing(top)) {
        classOwned(top, result, counts);
    } else {
        counts.unresolved = top.writes.unresolved;
    }

    TrackedMethod& method = *top.method;
    ShadowCall* caller = activations.size() > 1 ? &top - 1 : nullptr;
    if (top.isOutermost) {
        const std::int64_t cost = processCost() - top.costBefore;
        method.cost += cost;
        method.immediates += isResultUsed ? 1 : 0;
        counts.captured = top.writes.captured;
        method.writes += counts;
        method.isActive = false;
        stack_->outermost.pop_back();
        if (cost >= probes::MethodValue::kSubstantialCost && caller != nullptr) {
            caller->method->callees[method.index] += cost;
            if (!method.isLibrary && caller->user != nullptr)
                caller->user->userCallees[method.index] += cost;
        }
    }
    if (caller != nullptr) {
        caller->writes += top.writes;
    } else {
        // The frames beneath began before the analysis did, so anything may hold what survives.
        for (const RecordId id : std::exchange(stack_->objects, {})) {
            if (records_[id].object != nullptr) records_.retire(records_[id]);
            records_.free(id);
        }
        stack_->retiredCount = 0;
    }
    activations.pop_back();
}

bool ValueTracker::affordsTracing(const ShadowCall& top) {
    const std::int64_t work = cost_ - costAtStart_;
    const auto size = static_cast<std::int64_t>(stack_->objects.size() - top.firstObject);
    return top.isOutermost ? steps_ + size <= kFreeSteps + (kStepsPerCost * work)
                           : recursiveSteps_ + size <= kFreeSteps + (kRecursiveStepsPerCost * work);
}

void ValueTracker::classOwned(ShadowCall& top, Value result, probes::WriteCounts& counts) {
    std::vector<RecordId>& objects = stack_->objects;
    const std::span owned = std::span(objects).subspan(top.firstObject);
    const std::size_t depth = stack_->activations.size() - 1;
    const std::int64_t stepsBefore = std::exchange(steps_, steps_ + std::ssize(owned));
    for (const RecordId id : owned) {
        const ValueRecord& record = records_[id];
        if (record.object != nullptr && record.anchor < depth) {
            counts.parameter += reach(id, top.firstSerial);
        }
    }
    counts.returned += reach(records_.find(result), top.firstSerial);

    std::size_t kept = top.firstObject;
    for (const RecordId id : owned) {
        ValueRecord& record = records_[id];
        if (std::exchange(record.isReached, false)) {
            objects[kept++] = id;
            continue;
        }
        if (record.object != nullptr) {
            top.writes.unresolved -= record.pending;
            top.writes.captured += record.pending;
            capture(top, record);
            retire(record);
        }
        stack_->retiredCount -= 1;
        records_.free(id);
    }
    objects.resize(kept);
    if (!top.isOutermost) recursiveSteps_ += steps_ - stepsBefore;
}

/// Marks the newer objects that this one reaches, and answers their pending writes.
std::int64_t ValueTracker::reach(RecordId start, std::uint64_t firstSerial) {
    const auto visit = [&](RecordId id) {
        ValueRecord& record = records_[id];
        if (record.stack != stack_ || record.serial < firstSerial || record.isReached) return;
        record.isReached = true;
        unscanned_.push_back(id);
    };
    std::int64_t writes = 0;
    for (visit(start); !unscanned_.empty();) {
        const ValueRecord& record = records_[unscanned_.back()];
        unscanned_.pop_back();
        writes += record.pending;
        const std::span<Value> references = record.object->references();
        steps_ += std::ssize(references) / 4;
        for (const Value each : references) {
            if (each.isObject()) visit(records_.find(each));
        }
    }
    return writes;
}

void ValueTracker::capture(const ShadowCall& capturer, const ValueRecord& record) {
    if (record.pending == 0) return;
    capturer.method->capturedHere += record.pending;
    TrackedMethod::noteDiscard(capturer.method->discardsHere, record);
    if (!capturer.method->isLibrary || capturer.user == nullptr) return;
    capturer.user->capturedInLibrary += record.pending;
    TrackedMethod::noteDiscard(capturer.user->discardsInLibrary, record);
}

std::uint32_t ValueTracker::ownerOf(const ValueRecord& record) {
    const std::vector<ShadowCall>& activations = record.stack->activations;
    const auto after =
        activations.back().firstSerial <= record.serial
            ? activations.end()
            : std::ranges::upper_bound(activations, record.serial, {}, &ShadowCall::firstSerial);
    return static_cast<std::uint32_t>(after - activations.begin() - 1);
}

void ValueTracker::retire(ValueRecord& record) {
    record.stack->retiredCount += 1;
    records_.retire(record);
}

void ValueTracker::noteLine(std::uint32_t line) {
    if (stack_->activations.empty()) return;
    ShadowCall& top = stack_->activations.back();
    if (top.site.method == top.method->index) top.site.line = line;
}

void ValueTracker::noteNew(Object* object) {
    if (stack_->activations.empty()) return;
    const RecordId id = records_.add(object);
    ValueRecord& record = records_[id];
    record.stack = stack_;
    record.serial = nextSerial_++;
    record.site = stack_->activations.back().site;
    stack_->objects.push_back(id);
}

void ValueTracker::noteWrites(Value holder, std::int64_t count) {
    if (stack_->activations.empty()) return;
    ShadowCall& top = stack_->activations.back();
    ValueRecord& record = records_[records_.find(holder)];
    if (record.stack != stack_) {
        top.writes.global += count;
        return;
    }
    ShadowCall& owner = stack_->activations[ownerOf(record)];
    record.pending += count;
    owner.writes.unresolved += count;
    owner.writes.parameter -= count;
    top.writes.parameter += count;
}

void ValueTracker::noteOutput(std::int64_t count) {
    if (!stack_->activations.empty()) stack_->activations.back().writes.output += count;
}

void ValueTracker::noteLink(Value holder, Value stored) {
    const RecordId id = records_.find(stored);
    if (id == RecordId::None) return;
    ValueRecord& record = records_[id];
    const ValueRecord& holding = records_[records_.find(holder)];
    if (holding.stack == record.stack) {
        record.anchor = std::min(record.anchor, ownerOf(holding));
    } else {
        share(stored);
    }
}

void ValueTracker::share(Value value) {
    std::vector<Object*> unscanned;
    const auto visit = [&](Value each) {
        ValueRecord& record = records_[records_.find(each)];
        if (record.object == nullptr) return;
        ShadowCall& owner = record.stack->activations[ownerOf(record)];
        owner.writes.unresolved -= record.pending;
        owner.writes.global += record.pending;
        unscanned.push_back(record.object);
        retire(record);
    };
    for (visit(value); !unscanned.empty();) {
        Object* object = unscanned.back();
        unscanned.pop_back();
        std::ranges::for_each(object->references(), visit);
    }
    compact(*stack_);
}

void ValueTracker::forgetDeadYoung() {
    settleDead(records_.deadYoung());
    records_.followSurvivors();
}

void ValueTracker::forgetDeadOld() {
    settleDead(records_.deadOld());
}

void ValueTracker::settleDead(const std::vector<RecordId>& dead) {
    // The shallowest anchors go first, so that no object's anchor changes twice.
    std::vector<RecordId> anchored;
    for (const RecordId id : dead) {
        records_[id].isReached = true;
        if (records_[id].anchor < ownerOf(records_[id])) anchored.push_back(id);
    }
    std::ranges::sort(anchored, std::greater{}, [&](RecordId id) { return records_[id].anchor; });
    while (!anchored.empty()) {
        const ValueRecord& record = records_[anchored.back()];
        anchored.pop_back();
        for (const Value each : record.object->references()) {
            const RecordId id = records_.find(each);
            ValueRecord& referent = records_[id];
            if (referent.stack != record.stack || referent.anchor <= record.anchor) continue;
            referent.anchor = record.anchor;
            if (referent.isReached) anchored.push_back(id);
        }
    }

    std::vector<ShadowStack*> stacks;
    for (const RecordId id : dead) {
        ValueRecord& record = records_[id];
        const std::uint32_t depth = ownerOf(record);
        ShadowCall& owner = record.stack->activations[depth];
        ShadowCall& capturer = record.stack->activations[std::min(depth, record.anchor)];
        owner.writes.unresolved -= record.pending;
        owner.writes.parameter += record.pending;
        capturer.writes.parameter -= record.pending;
        capturer.writes.captured += record.pending;
        capture(capturer, record);
        record.isReached = false;
        retire(record);
        if (stacks.empty() || stacks.back() != record.stack) stacks.push_back(record.stack);
    }
    for (ShadowStack* each : stacks) {
        compact(*each);
    }
}

/// Frees the retired records, once they are enough to pay for the pass.
void ValueTracker::compact(ShadowStack& stack) {
    if (2 * stack.retiredCount <= stack.objects.size() + stack.activations.size()) return;
    auto activation = stack.activations.begin();
    std::size_t kept = 0;
    for (std::size_t index = 0; index <= stack.objects.size(); ++index) {
        for (; activation != stack.activations.end() && activation->firstObject == index;
             ++activation) {
            activation->firstObject = kept;
        }
        if (index == stack.objects.size()) break;
        if (const RecordId id = stack.objects[index]; records_[id].object != nullptr) {
            stack.objects[kept++] = id;
        } else {
            records_.free(id);
        }
    }
    stack.objects.resize(kept);
    stack.retiredCount = 0;
}

probes::ValueTally ValueTracker::finish(ClassTable& classes) && {
    std::vector<Pid> pids;
    pids.reserve(stacks_.size());
    for (const auto& [pid, stack] : stacks_) {
        pids.push_back(pid);
    }
    for (const Pid pid : pids) {
        switchTo(pid);
        while (!stack_->activations.empty()) {
            pop(Value::nil(), false, Ending::CutShort);
        }
    }
    return std::move(methods_).finish(classes, cost_ - costAtStart_);
}

}  // namespace spyglass
