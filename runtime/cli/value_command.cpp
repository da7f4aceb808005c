#include "runtime/cli/value_command.h"

#include <fmt/core.h>

#include <csignal>
#include <stdexcept>

#include "probes/reports/value/value_tally.h"
#include "probes/support/file_extension.h"
#include "runtime/cli/script_report.h"
#include "runtime/cli/watch.h"
#include "runtime/inspect/attach/client.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

bool wantsJson(const ValueOptions& value) {
    const std::string extension = io::checkedExtensionOf(value.outputFile, {".txt", ".json"});
    if (value.format.empty()) return extension == ".json";
    if (value.format != "text" && value.format != "json") {
        throw std::invalid_argument(
            fmt::format("--format is text or json, not {:?}", value.format));
    }
    return value.format == "json";
}

std::string analyseRunningVm(attach::OsPid vm, const ValueOptions& value) {
    attach::Client client(vm);
    client.ask(attach::Kind::Analysis, (wantsJson(value) ? 1 : 0) + (value.showsLibrary ? 2 : 0));
    const Interruptions interruptions{SIGINT, SIGTERM};
    if (!value.seconds)
        fmt::print(stderr, "spyglass: analysing VM {} until Ctrl-C\n", static_cast<int>(vm));
    watch(client.descriptor(), interruptions, value.seconds);
    client.setTimeout(std::chrono::minutes(1));
    return client.ask(attach::Kind::EndAnalysis);
}

}  // namespace

int valueCommand(const RunOptions& options, const ValueOptions& value, const std::string& file) {
    if (file.empty() != value.pid.has_value())
        throw std::invalid_argument(
            "value takes either a FILE to run, or the --pid of a running VM");
    if (value.seconds && !value.pid)
        throw std::invalid_argument("--seconds goes with --pid. A FILE is analysed until it ends");
    checkScriptAndOutput(options, file, value.outputFile);
    const auto write = wantsJson(value) ? probes::valueReportAsJson : probes::valueReport;
    const auto view =
        value.showsLibrary ? probes::LibraryView::Itself : probes::LibraryView::AtCallers;
    ReportOutput output(value.outputFile);
    if (value.pid) return output.write(analyseRunningVm(attach::OsPid{*value.pid}, value));
    AnalysisId analysis{};
    return reportOnScript(
        options, file, output, [&](Vm& vm) { analysis = vm.values.start(); },
        [&](Vm& vm) {
            if (const auto tally = vm.values.stop(analysis)) return write(*tally, view);
            throw std::runtime_error(
                "the analysis was dropped, since it needed more memory than --max-heap or the "
                "machine allows");
        });
}

}  // namespace spyglass
