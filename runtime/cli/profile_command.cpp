#include "runtime/cli/profile_command.h"

#include <fmt/core.h>

#include <csignal>
#include <stdexcept>

#include "probes/reports/formats/profile_format.h"
#include "probes/support/file_extension.h"
#include "runtime/cli/script_report.h"
#include "runtime/cli/watch.h"
#include "runtime/inspect/attach/client.h"
#include "runtime/isolates/program_profile.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

using probes::ProfileFormat;
using probes::ProfileMode;

void checkSubject(const RunOptions& options, const ProfileOptions& profile,
                  const std::string& file) {
    if (file.empty() != profile.pid.has_value()) {
        throw std::invalid_argument(
            "profile takes either a FILE to run, or the --pid of a running VM");
    }
    if (profile.seconds && !profile.pid) {
        throw std::invalid_argument("--seconds goes with --pid. A FILE is profiled until it ends");
    }
    checkScriptAndOutput(options, file, profile.outputFile);
}

ProfileRequest requestOf(const ProfileOptions& profile) {
    const ProfileMode mode = probes::profileModeNamed(profile.mode);
    if (profile.rate && mode != ProfileMode::Cpu && mode != ProfileMode::Wall) {
        throw std::invalid_argument(
            fmt::format("--rate goes with cpu and wall. The {} mode has no timer", profile.mode));
    }
    return {.mode = mode, .rate = profile.rate};
}

ProfileFormat formatOf(const ProfileOptions& profile) {
    const auto named = probes::profileFormatOfFile(profile.outputFile);
    if (!named) {
        io::refuseExtension(profile.outputFile, {".txt", ".collapsed", ".pprof", ".html"});
    }
    return profile.format.empty() ? *named : probes::profileFormatNamed(profile.format);
}

int profileScript(const RunOptions& options, const std::string& file, const ProfileRequest& request,
                  ProfileFormat format, ReportOutput& output) {
    std::optional<RecordingId> recording;
    // A chore waits for the first poll, so the compiler's time is left out.
    const auto begin = [&](Vm& vm) {
        vm.post([&recording, &request, &vm] { recording = isolates::startProfile(vm, request); });
    };
    return reportOnScript(options, file, output, begin, [&](Vm& vm) {
        const RecordingId id = recording ? *recording : isolates::startProfile(vm, request);
        probes::Profile profile;
        isolates::stopProfile(vm, id, profile).finish();
        return probes::writeProfile(profile, format);
    });
}

int profileRunningVm(attach::OsPid vm, std::optional<double> seconds, const ProfileRequest& request,
                     ProfileFormat format, ReportOutput& output) {
    attach::Client client(vm);
    client.ask(attach::Kind::Profile, request.rate.value_or(0),
               fmt::format("{} {}", nameOf(request.mode), nameOf(format)));
    const Interruptions interruptions{SIGINT, SIGTERM};
    if (!seconds) {
        fmt::print(stderr, "spyglass: profiling VM {} until Ctrl-C\n", static_cast<int>(vm));
    }
    watch(client.descriptor(), interruptions, seconds);
    client.setTimeout(std::chrono::minutes(1));
    return output.write(client.ask(attach::Kind::EndProfile));
}

}  // namespace

int profileCommand(const RunOptions& options, const ProfileOptions& profile,
                   const std::string& file) {
    checkSubject(options, profile, file);
    const ProfileRequest request = requestOf(profile);
    const ProfileFormat format = formatOf(profile);
    ReportOutput output(profile.outputFile, io::NewFile::Private);  // It quotes the source.
    if (format == ProfileFormat::Pprof && output.isTerminal()) {
        throw std::invalid_argument("pprof is not text. Send it to a file with -o, or to a pipe");
    }
    if (!profile.pid) return profileScript(options, file, request, format, output);
    return profileRunningVm(attach::OsPid{*profile.pid}, profile.seconds, request, format, output);
}

}  // namespace spyglass
