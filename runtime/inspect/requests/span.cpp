#include "runtime/inspect/requests/span.h"

#include <utility>

namespace spyglass::model {
namespace {

Nanoseconds totalOf(const ProcessTimes& times) {
    return times.running + times.ready + times.blocked;
}

}  // namespace

void Span::open(const TraceContext& context, Instant arrival, Instant now) {
    mark_ = process_->timesAt(now);
    begin(context, arrival);
    record_.queued = now - arrival;
}

void Span::openSinceWaking(const TraceContext& context, Instant now) {
    begin(context, now - (totalOf(process_->timesAt(now)) - totalOf(mark_)));
    record_.queued = {};
}

void Span::begin(const TraceContext& context, Instant arrival) {
    isOpen_ = true;
    blocking_ = Blocking::Waits;
    start_ = mark_;
    excluded_ = collectingWhileRunning_ = collectingWhileReady_ = {};
    record_.context = context;
    record_.arrival = arrival;
    record_.steps.clear();
}

RequestRecord& Span::close(Instant now) {
    endCall(now);
    endBurst(now);
    isOpen_ = false;
    record_.demand = mark_.running - start_.running - excluded_;
    record_.running = mark_.running - start_.running - collectingWhileRunning_;
    record_.ready = mark_.ready - start_.ready - collectingWhileReady_;
    record_.blocked = mark_.blocked - start_.blocked;
    record_.collecting = collectingWhileRunning_ + collectingWhileReady_;
    return record_;
}

void Span::noteWaking(std::int64_t idleCount) {
    const bool hasIdled = std::exchange(idleCount_, idleCount) != idleCount;
    if (isOpen_ && blocking_ == Blocking::InCall) return;
    const Nanoseconds blocked = process_->times.blocked - mark_.blocked;
    endBurst(process_->since);
    if (!isOpen_) return;
    if (std::exchange(blocking_, Blocking::Waits) == Blocking::OnLock) {
        pending_.time = blocked;
        return add(pending_);
    }
    // Waiting for another process, while the processor is never idle, counts as queueing.
    const bool isForProcess = process_->lastWait >= Wait::Queue || process_->lastWait == Wait::Mail;
    if (hasIdled || !isForProcess) return add({.kind = Step::Kind::Wait, .time = blocked});
    record_.steps.back().awaited += blocked;
}

void Span::noteCollection(Nanoseconds pause) {
    if (process_->state == ProcessState::Running) collectingWhileRunning_ += pause;
    if (process_->state == ProcessState::Ready) collectingWhileReady_ += pause;
}

void Span::beginCall(OperationId callee, Instant now) {
    endCall(now);
    endBurst(now);
    blocking_ = Blocking::InCall;
    pending_ = {Step::Kind::Call, callee};
}

std::optional<Span::CallCost> Span::endCall(Instant now) {
    if (blocking_ != Blocking::InCall) return std::nullopt;
    blocking_ = Blocking::Waits;
    const ProcessTimes before = std::exchange(mark_, process_->timesAt(now));
    pending_.time = mark_.blocked - before.blocked;
    add(pending_);
    return CallCost{pending_.callee, mark_.running - before.running, pending_.time};
}

void Span::noteCast(OperationId callee, Instant now) {
    endCall(now);
    endBurst(now);
    add({Step::Kind::Cast, callee});
}

void Span::noteLocking(LockId lock, bool blocks, Instant now) {
    if (blocking_ == Blocking::InCall) return;
    endBurst(now);
    pending_ = {.kind = Step::Kind::Lock, .lock = lock};
    if (blocks) {
        blocking_ = Blocking::OnLock;
    } else {
        add(pending_);
    }
}

void Span::noteUnlocking(LockId lock, Instant now) {
    if (blocking_ == Blocking::InCall) return;
    endBurst(now);
    add({.kind = Step::Kind::Unlock, .lock = lock});
}

void Span::endBurst(Instant now) {
    const ProcessTimes before = std::exchange(mark_, process_->timesAt(now));
    if (isOpen_) add({.kind = Step::Kind::Cpu, .time = mark_.running - before.running});
}

/// A trace that is full goes on as one burst and one wait, so that it loses none of their time.
void Span::add(const RecordedStep& step) {
    std::vector<RecordedStep>& steps = record_.steps;
    const bool isBurst = step.kind == Step::Kind::Cpu;
    if (steps.size() < RequestRecord::kMostSteps) {
        if (!isBurst || steps.empty() || steps.back().kind != step.kind)
            return steps.push_back(step);
        steps.back().time += step.time;
        return;
    }
    if (steps.size() == RequestRecord::kMostSteps) {
        steps.insert(steps.end(), {{Step::Kind::Wait}, {Step::Kind::Cpu}});
    }
    steps[RequestRecord::kMostSteps + (isBurst ? 1 : 0)].time += step.time;
}

}  // namespace spyglass::model
