#include "runtime/isolates/program_profile.h"

#include <fmt/core.h>

#include <algorithm>

#include "probes/support/pid_text.h"
#include "runtime/isolates/visits.h"
#include "vm/profiler/stop_profile.h"

namespace spyglass::isolates {
namespace {

using probes::Profile;

class OtherProfiles final : public Companion {
public:
    struct Part {
        std::optional<RecordingId> recording;
        Profile profile;
        std::string problem;
    };

    explicit OtherProfiles(const ProfileRequest& request) : request_(request) {}

    void join(Vm& vm) override {
        if (request_.only &&
            probes::isolateOf(static_cast<std::int64_t>(*request_.only)) != idOf(vm))
            return;
        Part& part = parts.of(vm);
        try {
            part.recording = vm.profiler.start(request_);
        } catch (const ProfilerError& error) {
            part.problem = error.what();
        }
    }

    Batched leave(Vm& vm) override {
        Part& part = parts.of(vm);
        if (!part.recording) co_return;
        try {
            co_yield spyglass::stopProfile(vm.profiler, *part.recording, part.profile);
        } catch (const ProfilerError& error) {
            part.problem = error.what();
        }
    }

    ByIsolate<Part> parts;

private:
    ProfileRequest request_;
};

struct Recordings {
    struct Others {
        std::shared_ptr<OtherProfiles> profiles;
        std::unique_ptr<Company> company;
    };

    struct Stopping {
        std::shared_ptr<Profile> profile = std::make_shared<Profile>();
        Batched work;
    };

    std::map<RecordingId, Others> all;
    std::map<RecordingId, Stopping> stopping;
};

void addCollections(probes::Collections& whole, const probes::Collections& part) {
    whole = {whole.count + part.count, whole.total + part.total,
             std::max(whole.longest, part.longest)};
}

}  // namespace

Batched addProfile(Profile& whole, const Profile& part, std::int64_t id) {
    constexpr std::size_t kWorkOfFrame = 16;
    const std::string suffix = id == 0 ? "" : fmt::format(" (isolate {})", id);
    std::vector<probes::FrameId> frames;
    for (std::uint32_t index = 0; index < part.stacks.frameCount(); ++index) {
        probes::FrameInfo frame = part.stacks.infoOf(probes::FrameId{index});
        if (frame.kind == probes::FrameKind::Process) frame.name += suffix;
        frames.push_back(whole.stacks.internFrame(frame));
        co_yield kWorkOfFrame;
    }
    std::vector stacks{probes::StackId::Root};
    for (std::uint32_t index = 1; index < part.stacks.size(); ++index) {
        const probes::StackId each{index};
        stacks.push_back(whole.stacks.push(
            stacks[static_cast<std::size_t>(part.stacks.parentOf(each))],
            frames[static_cast<std::size_t>(part.stacks.frameOf(each))], part.stacks.lineOf(each)));
        whole.add(stacks.back(),
                  index < part.weights.size() ? part.weights[index] : probes::Weight());
        co_yield 2;
    }
    const Nanoseconds later =
        whole.startedAt && part.startedAt ? *part.startedAt - *whole.startedAt : Nanoseconds(0);
    for (const probes::TimeSlice& each : part.timeline) {
        probes::TimeSlice& slice = whole.timeline.emplace_back(each);
        slice.start += later;
        slice.end += later;
        slice.isolate += id;
        for (probes::TimeSlice::Cell& cell : slice.cells) {
            cell.stack = stacks[static_cast<std::size_t>(cell.stack)];
        }
        co_yield kWorkOfFrame + slice.cells.size();
    }
    for (probes::ProcessTimes each : part.processes) {
        each.name += suffix;
        whole.processes.push_back(std::move(each));
    }
    addCollections(whole.minor, part.minor);
    addCollections(whole.major, part.major);
    whole.allocatedBytes += part.allocatedBytes;
    whole.usedBytes += part.usedBytes;
    whole.overhead += part.overhead;
    whole.foldedShare = std::max(whole.foldedShare, part.foldedShare);
    whole.marginOfError = std::max(whole.marginOfError, part.marginOfError);
}

RecordingId startProfile(Vm& vm, const ProfileRequest& request) {
    Recordings& recordings = vm.extension<Recordings>();
    Recordings::Others others{std::make_shared<OtherProfiles>(request)};
    others.company = std::make_unique<Company>(vm, others.profiles);
    const RecordingId id = vm.profiler.start(request);
    try {
        recordings.all.emplace(id, std::move(others));
    } catch (const std::bad_alloc&) {
        vm.profiler.discard(id);
        throw;
    }
    return id;
}

Batched stopProfile(Vm& vm, RecordingId id, Profile& profile) {
    const auto others = vm.extension<Recordings>().all.extract(id);
    co_yield spyglass::stopProfile(vm.profiler, id, profile);
    if (others.empty()) co_return;
    try {
        co_yield others.mapped().company->dismiss(vm);
    } catch (const std::runtime_error& error) {
        throw ProfilerError(error.what());
    }
    const auto parts = others.mapped().profiles->parts.take();
    for (const auto& each : parts) {
        if (!each.second.problem.empty())
            throw ProfilerError(fmt::format("in isolate {}: {}", each.first, each.second.problem));
        co_yield addProfile(profile, each.second.profile, each.first);
    }
}

std::shared_ptr<Profile> goOnStopping(Vm& vm, RecordingId id) {
    auto& stopping = vm.extension<Recordings>().stopping;
    const auto [place, isNew] = stopping.try_emplace(id);
    auto taken = stopping.extract(place);
    auto& [profile, work] = taken.mapped();
    if (isNew) work = stopProfile(vm, id, *profile);
    if (Batch batch(vm.clock); work.advance(batch)) return profile;
    stopping.insert(std::move(taken));
    return nullptr;
}

void discardProfile(Vm& vm, RecordingId id) {
    vm.profiler.discard(id);
    if (auto* recordings = vm.findExtension<Recordings>()) recordings->all.erase(id);
}

}  // namespace spyglass::isolates
