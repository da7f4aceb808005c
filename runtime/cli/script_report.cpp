#include "runtime/cli/script_report.h"

#include "runtime/cli/output_place.h"
#include "vm/vm.h"

namespace spyglass {

void checkScriptAndOutput(const RunOptions& options, const std::string& file,
                          const std::string& outputFile) {
    checkIsNoFolder(file);
    checkSparesSources(outputFile, {&file, 1});
    checkSparesSources(outputFile, options.libraries);
    checkSparesSources(outputFile, options.session.arguments);
}

int reportOnScript(RunOptions options, const std::string& file, ReportOutput& output,
                   const std::function<void(Vm&)>& begin,
                   const std::function<std::string(Vm&)>& end) {
    const std::vector<std::string> libraries = std::exchange(options.libraries, {});
    std::optional<std::string> report;
    const int status = withSession(options, [&](Session& session) {
        Vm& vm = session.vm();
        if (output.isStandardOutput()) vm.output.setListener(&output);
        begin(vm);
        Outcome outcome = libraries.empty() ? Outcome{} : session.loadTogether(libraries);
        if (outcome.finished()) outcome = session.load(file);
        const bool wasRead = outcome.kind != Outcome::Kind::Failed || outcome.status != kExitUsage;
        if (wasRead) report = end(vm);
        return outcome;
    });
    const int writing = report ? output.write(*report) : 0;
    return status != 0 ? status : writing;
}

}  // namespace spyglass
