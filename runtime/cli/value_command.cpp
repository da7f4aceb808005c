#include "runtime/cli/value_command.h"

#include <fmt/core.h>

#include <stdexcept>

#include "probes/reports/value/value_tally.h"
#include "probes/support/file_extension.h"
#include "runtime/cli/script_report.h"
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

}  // namespace

int valueCommand(const RunOptions& options, const ValueOptions& value, const std::string& file) {
    checkScriptAndOutput(options, file, value.outputFile);
    const auto write = wantsJson(value) ? probes::valueReportAsJson : probes::valueReport;
    const auto view =
        value.showsLibrary ? probes::LibraryView::Itself : probes::LibraryView::AtCallers;
    ReportOutput output(value.outputFile);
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
