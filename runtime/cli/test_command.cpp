#include "runtime/cli/test_command.h"

#include <array>

#include "probes/support/file_extension.h"
#include "runtime/cli/output_place.h"

namespace spyglass {

int testCommand(const RunOptions& options, const TestOptions& test) {
    checkSparesSources(test.junitFile, test.paths, "--junit");
    checkSparesSources(test.junitFile, options.libraries, "--junit");
    io::checkedExtensionOf(test.junitFile, {".xml"});
    return withSession(options, [&](Session& session) {
        Outcome outcome = session.send("TestCommand", "noteLibraries");
        if (outcome.finished()) outcome = session.loadTogether(test.paths);
        if (!outcome.finished()) return outcome;

        const std::array arguments{test.filter, test.junitFile,
                                   std::to_string(test.timeLimitSeconds)};
        outcome = session.send("TestCommand", "runMatching:junitFile:timeLimit:", arguments);
        if (outcome.finished()) outcome.status = static_cast<int>(session.answer().asInteger());
        return outcome;
    });
}

}  // namespace spyglass
