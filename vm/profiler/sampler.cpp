#include "vm/profiler/sampler.h"

#include <algorithm>
#include <ranges>

namespace spyglass {
namespace {

using probes::StackId;

// A tick from the interpreter's own core costs a context switch, so there they come less often.
constexpr auto kIntervalWithSpareCore = std::chrono::microseconds(100);
constexpr auto kIntervalOnOneCore = std::chrono::milliseconds(1);

}  // namespace

void Sampler::startTicking() {
    chargedUpTo_ = watcher_.clock().now();
    watcher_.takeTicks();
    watcher_.setTickInterval(watcher_.hasSpareCore() ? Nanoseconds(kIntervalWithSpareCore)
                                                     : Nanoseconds(kIntervalOnOneCore));
}

void Sampler::setProbed(bool isProbed) {
    if (isProbed == isProbed_) return;
    if (!isOn()) startTicking();
    isProbed_ = isProbed;
    probes_.startAfresh();
    if (!isOn()) watcher_.setTickInterval(std::nullopt);
}

RecordingId Sampler::start(Process& current) {
    if (isOn()) {
        chargeUpTo(watcher_.clock().now(), current, current.stack.top(), watcher_.takeTicks());
    } else {
        startTicking();
    }
    const Instant now = chargedUpTo_;
    const RecordingId id{++lastId_};
    Recording& recording = recordings_[id];
    recording.start = now;
    recording.allocatedBefore = collector_.allocatedBytes();
    processes_.forEach(
        [&](const Process& process) { recording.timesBefore[process.pid] = process.timesAt(now); });
    return id;
}

std::optional<probes::Profile> Sampler::stop(RecordingId id, Process& current) {
    if (!recordings_.contains(id)) return std::nullopt;
    const Instant now = watcher_.clock().now();
    chargeUpTo(now, current, current.stack.top(), watcher_.takeTicks());
    Recording recording = std::move(recordings_.extract(id).mapped());
    if (!isOn()) watcher_.setTickInterval(std::nullopt);

    processes_.forEach([&](const Process& process) { recording.addRow(process, now); });
    probes::Profile& profile = recording.profile;
    for (auto& [name, row] : recording.rows) {
        profile.processes.push_back(std::move(row));
    }
    profile.stacks = stacks_;
    profile.elapsed = now - recording.start;
    profile.allocatedBytes =
        static_cast<std::int64_t>(std::max(collector_.allocatedBytes(), recording.allocatedBefore) -
                                  recording.allocatedBefore);
    profile.usedBytes = static_cast<std::int64_t>(heap_.usedBytes());
    return std::move(profile);
}

void Sampler::sample(const Process& process, Frame& frame) {
    const std::int64_t ticks = watcher_.takeTicks();
    if (ticks == 0 || !isOn()) return;
    chargeUpTo(watcher_.clock().now(), process, frame, ticks);
    watcher_.avoidThisCore();
}

void Sampler::noteIdle(Nanoseconds time) {
    if (isOn()) chargeApart("(idle)", time);
}

void Sampler::noteCollection(CollectionKind kind, Nanoseconds pause) {
    if (!isOn()) return;
    chargeApart("(gc)", pause);
    for (auto& [id, recording] : recordings_) {
        probes::Profile& profile = recording.profile;
        probes::Collections& tally = kind == CollectionKind::Minor ? profile.minor : profile.major;
        tally.count += 1;
        tally.total += pause;
        tally.longest = std::max(tally.longest, pause);
    }
}

void Sampler::noteExit(const Process& process) {
    for (auto& [id, recording] : recordings_) {
        recording.addRow(process, process.since);
    }
}

void Sampler::Recording::addRow(const Process& process, Instant now) {
    const auto known = timesBefore.extract(process.pid);
    const ProcessTimes before = known ? known.mapped() : ProcessTimes{};
    const ProcessTimes after = process.timesAt(now);
    const std::string name = process.label();
    probes::ProcessTimes& row = rows[name];
    row.name = name;
    row.count += 1;
    row.switches += after.switches - before.switches;
    row.running += after.running - before.running;
    row.ready += after.ready - before.ready;
    row.blocked += after.blocked - before.blocked;
}

void Sampler::chargeUpTo(Instant now, const Process& process, Frame& frame, std::int64_t ticks) {
    charge(process.pid, intern(process, frame), {ticks, now - std::exchange(chargedUpTo_, now)});
}

/// The ticks that fell in this time are its own, or they would blame whoever runs next.
void Sampler::chargeApart(std::string_view name, Nanoseconds time) {
    chargedUpTo_ += time;
    charge(Pid::Vm, stacks_->push(StackId::Root, stacks_->internFrame(name)),
           {watcher_.takeTicks(), time});
}

void Sampler::charge(Pid pid, StackId stack, probes::Weight weight) {
    if (isProbed_) probes_.fire(pid, stack, weight.time, chargedUpTo_);
    for (auto& [id, recording] : recordings_) {
        recording.profile.samples[stack] += weight;
    }
}

/// Each frame remembers its stack's id, so a sample costs only the frames pushed since the last.
/// Plumbing such as ensure: shows only where it is itself spending the time.
StackId Sampler::intern(const Process& process, Frame& top) {
    unseen_.clear();
    Frame* frame = &top;
    for (; frame != nullptr && (frame->marks >> Frame::kMarkBits) == 0; frame = frame->caller()) {
        unseen_.push_back(frame);
    }
    StackId stack = frame != nullptr
                        ? StackId{frame->marks >> Frame::kMarkBits}
                        : stacks_->push(StackId::Root, stacks_->internFrame(process.label()));
    for (Frame* each : unseen_ | std::views::reverse) {
        Code& code = *each->code;
        if (!code.method.isHidden) stack = push(stack, code);
        each->marks |= static_cast<std::uint32_t>(stack) << Frame::kMarkBits;
    }
    return top.code->method.isHidden ? push(stack, *top.code) : stack;
}

StackId Sampler::push(StackId caller, Code& code) {
    if (!code.frameId) code.frameId = stacks_->internFrame(code.name());
    return stacks_->push(caller, *code.frameId);
}

}  // namespace spyglass
