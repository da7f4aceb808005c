#include "runtime/cli/test_command.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "probes/support/file_extension.h"
#include "runtime/cli/output_place.h"
#include "runtime/loader/load_history.h"

namespace spyglass {
namespace {

namespace fs = std::filesystem;

/// Whatever stops this run, nobody must take an earlier run's report for its own.
void discardReport(const std::string& path) {
    std::error_code ignored;
    if (standardStreamAt(path) || !fs::is_regular_file(path, ignored)) return;
    if (fs::is_symlink(path) || !fs::remove(path, ignored)) fs::resize_file(path, 0, ignored);
}

/// The unary methods that would be tests, with spaces between them.
std::string testsOf(const ClassDefinition& definition) {
    std::string selectors;
    for (const MethodPointer& method : definition.instanceSide.methods) {
        const bool isMarked = std::ranges::any_of(
            method->pragmas, [](const Pragma& each) { return each.selector == "test"; });
        if (method->argumentNames.empty() && (isMarked || method->selector.starts_with("test"))) {
            selectors += method->selector + " ";
        }
    }
    return selectors;
}

Outcome loadTests(Session& session, const std::vector<std::string>& paths) {
    Outcome outcome = session.send("TestCommand", "noteLibraries");
    if (!outcome.finished()) return outcome;

    std::optional<std::vector<Omission>>& omissions =
        session.vm().extension<LoadHistory>().omissions;
    omissions.emplace();
    outcome = session.loadTogether(paths);
    for (const auto& [definition, absent, warning] :
         std::exchange(omissions, std::nullopt).value_or(std::vector<Omission>())) {
        if (!outcome.finished()) break;
        const bool isPool = std::ranges::count(definition.pools, absent) > 0;
        if (isPool) continue;  // A test that needs it fails by itself.
        const std::string problem =
            fmt::format("{}:{}: {}", definition.file->path(), definition.position.line, warning);
        outcome = session.send("TestCommand", "noteOmitted:absent:tests:problem:",
                               std::array{definition.name, absent, testsOf(definition), problem});
    }
    return outcome;
}

}  // namespace

int testCommand(const RunOptions& options, const TestOptions& test) {
    checkSparesSources(test.junitFile, test.paths, "--junit");
    checkSparesSources(test.junitFile, options.libraries, "--junit");
    io::checkedExtensionOf(test.junitFile, {".xml"});
    discardReport(test.junitFile);
    bool hasFinished = false;
    const int status = withSession(options, [&](Session& session) {
        Outcome outcome = loadTests(session, test.paths);
        if (!outcome.finished()) return outcome;

        const std::array arguments{test.filter, test.junitFile,
                                   std::to_string(test.timeLimitSeconds)};
        outcome = session.send("TestCommand", "runMatching:junitFile:timeLimit:", arguments);
        hasFinished = outcome.finished() && session.answer().isInteger();
        if (hasFinished) outcome.status = static_cast<int>(session.answer().asInteger());
        return outcome;
    });
    if (hasFinished || status != 0) return status;
    fmt::print(stderr, "spyglass: the program ended before the tests had run\n");
    return kExitFailure;
}

}  // namespace spyglass
