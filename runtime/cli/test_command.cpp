#include "runtime/cli/test_command.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "compiler/readers/source_files.h"
#include "probes/support/file_extension.h"
#include "runtime/cli/output_place.h"
#include "runtime/cli/report_output.h"
#include "runtime/cli/shell/shell.h"
#include "runtime/inspect/debug/coverage.h"
#include "runtime/loader/load_history.h"

namespace spyglass {
namespace {

namespace fs = std::filesystem;

/// As TestCase decides it, for a method that is in no class to be asked.
bool isTest(const MethodDefinition& method) {
    const auto marks = [](const Pragma& each) { return each.selector == "test"; };
    return method.argumentNames.empty() &&
           (method.selector.starts_with("test") || std::ranges::any_of(method.pragmas, marks));
}

/// A class, the name that it lacks if any, its tests with spaces between, and what is wrong.
using LostTests = std::array<std::string, 4>;

void addOmittedTests(const std::vector<Omission>& omissions, std::vector<LostTests>& lost) {
    for (const auto& [definition, absent, warning] : omissions) {
        // A test that needs an absent pool fails by itself.
        if (std::ranges::count(definition.pools, absent) > 0) continue;
        std::string selectors;
        for (const MethodPointer& method : definition.instanceSide.methods) {
            if (isTest(*method)) selectors += method->selector + " ";
        }
        lost.push_back(
            {definition.name, absent, selectors,
             fmt::format("{}:{}: {}", definition.file->path(), definition.position.line, warning)});
    }
}

/// An extension may replace a test on purpose, and a script may load a file a second time.
void addReplacedTests(const std::vector<ClassDefinition>& installed, std::vector<LostTests>& lost) {
    std::map<std::pair<std::string, std::string>, const MethodDefinition*> tests;
    const auto placeOf = [](const MethodDefinition& method) {
        return fmt::format("{}:{}", method.file->path(), method.function.position.line);
    };
    const auto areOne = [](const MethodDefinition& one, const MethodDefinition& other) {
        std::error_code ignored;
        return one.sourceStart == other.sourceStart &&
               fs::equivalent(one.file->path(), other.file->path(), ignored);
    };
    for (const ClassDefinition& definition : installed) {
        if (definition.kind == ClassDefinition::Kind::Extension) continue;
        for (const MethodPointer& method : definition.instanceSide.methods) {
            if (!isTest(*method)) continue;
            const MethodDefinition* earlier =
                std::exchange(tests[{definition.name, method->selector}], method.get());
            if (earlier == nullptr || earlier == method.get() || areOne(*earlier, *method))
                continue;
            lost.push_back({definition.name, "", method->selector,
                            fmt::format("{}: {} is defined again at {}", placeOf(*earlier),
                                        method->selector, placeOf(*method))});
        }
    }
}

Outcome loadTests(Session& session, const std::vector<std::string>& paths) {
    Outcome outcome = session.send("TestCommand", "noteLibraries");
    if (!outcome.finished()) return outcome;

    std::optional<LoadLog>& log = session.vm().extension<LoadHistory>().log;
    const LoadLog& loaded = log.emplace();
    outcome = session.loadTogether(paths, "test:groups:baseline:");
    std::vector<LostTests> lost;
    addOmittedTests(loaded.omissions, lost);
    addReplacedTests(loaded.installed, lost);
    log.reset();
    for (const LostTests& each : lost) {
        if (!outcome.finished()) break;
        outcome = session.send("TestCommand", "noteOmitted:absent:tests:problem:", each);
    }
    return outcome;
}

Outcome runTests(Session& session, const TestOptions& test, bool& hasFinished) {
    const std::array arguments{test.filter, test.junitFile, std::to_string(test.timeLimitSeconds)};
    Outcome outcome = session.send("TestCommand", "runMatching:junitFile:timeLimit:", arguments);
    hasFinished = outcome.finished() && session.answer().isInteger();
    if (hasFinished) outcome.status = static_cast<int>(session.answer().asInteger());
    return outcome;
}

}  // namespace

void discardReport(const std::string& path) {
    std::error_code ignored;
    if (standardStreamAt(path) || !fs::is_regular_file(path, ignored)) return;
    if (fs::is_symlink(path) || !fs::remove(path, ignored)) fs::resize_file(path, 0, ignored);
}

int testCommand(const RunOptions& options, const TestOptions& test) {
    checkSparesSources(test.junitFile, test.paths, "--junit");
    checkSparesSources(test.junitFile, options.libraries, "--junit");
    io::checkedExtensionOf(test.junitFile, {".xml"});
    discardReport(test.junitFile);
    std::optional<ReportOutput> coverage;
    if (!test.coverageFile.empty()) {
        checkSparesSources(test.coverageFile, test.paths, "--coverage");
        discardReport(test.coverageFile);
        coverage.emplace(test.coverageFile);
    }
    if (test.debugs) compileForDebugger();

    bool hasFinished = false;
    // --group is for a project that is tested, or failing one, for those of -l.
    RunOptions forLibraries = options;
    if (std::ranges::any_of(test.paths, isProject)) forLibraries.session.project = {};
    forLibraries.libraries.clear();
    const auto work = [&](Session& session) {
        if (coverage) session.vm().extension<debug::Coverage>();
        Outcome outcome = session.loadTogether(options.libraries);
        session.choose(options.session.project);
        if (outcome.finished()) outcome = loadTests(session, test.paths);
        if (!outcome.finished()) return outcome;
        const auto run = [&] { return runTests(session, test, hasFinished); };
        outcome = test.debugs ? runDebugged(session, "test", run) : run();
        if (!coverage || !hasFinished) return outcome;
        session.vm().output.flush();
        const int written = coverage->write(session.vm().extension<debug::Coverage>().asLcov());
        outcome.status = std::max(outcome.status, written);
        return outcome;
    };
    const int status =
        withSession(forLibraries, work, test.debugs ? CtrlC::StopsExpression : CtrlC::EndsProgram);
    if (hasFinished || status != 0) return status;
    fmt::print(stderr, "spyglass: the program ended before the tests had run\n");
    return kExitFailure;
}

}  // namespace spyglass
