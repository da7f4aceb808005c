// Runs guest tests, or the examples in the library's comments. CTest calls it, and so can you:
//
//   build/run_guest tests/guest/numbers
//   build/run_guest --gc-stress tests/guest/numbers/fractions.st
//   build/run_guest --jit eager tests/guest/numbers
//   build/run_guest --examples stdlib/collections

#include <fmt/core.h>

#include <algorithm>
#include <exception>
#include <span>

#include "tests/support/examples.h"
#include "tests/support/expectations.h"
#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

namespace fs = std::filesystem;

struct Score {
    std::size_t passed = 0;
    std::size_t failed = 0;
};

/// The file itself, or the Smalltalk files in and below a folder, apart from any fixtures.
std::vector<fs::path> filesAt(const fs::path& path) {
    if (!fs::is_directory(path)) return {path};
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator entry(path), end; entry != end; ++entry) {
        if (entry->path().filename() == "fixtures") entry.disable_recursion_pending();
        if (entry->path().extension() == ".st") files.push_back(entry->path());
    }
    std::ranges::sort(files);
    return files;
}

void report(const fs::path& file, std::span<const Failure> failures, const Outcome& outcome) {
    for (const auto& [line, message] : failures) {
        fmt::print("{}:{}: {}\n", file.string(), line, message);
    }
    if (!failures.empty() && !outcome.err.empty()) fmt::print("standard error:\n{}\n", outcome.err);
}

/// A test runs in its own folder, where it finds its fixtures. Stress also means the smallest
/// slice.
void runTest(const fs::path& file, bool underStress, const std::string& jitMode, Score& score) {
    const Expectations expectations(readFile(file));
    if (underStress && !expectations.allowsStress()) return;

    std::vector<std::string> arguments = expectations.options();
    arguments.insert(arguments.begin(), "run");
    if (std::ranges::count(arguments, "--jit") == 0)
        arguments.insert(arguments.end(), {"--jit", jitMode});
    if (underStress) {
        arguments.emplace_back("--gc-stress");
        if (std::ranges::count(arguments, "--time-slice") == 0) {
            arguments.insert(arguments.end(), {"--time-slice", "0"});
        }
    }
    arguments.push_back(file.filename());
    const Outcome outcome = runSpyglass(arguments, {.directory = file.parent_path()});
    const std::vector<Failure> failures = expectations.check(outcome);
    report(file, failures, outcome);
    ++(failures.empty() ? score.passed : score.failed);
}

void runExamples(const fs::path& file, const std::string& jitMode, Score& score) {
    const Examples examples(readFile(file));
    if (examples.size() == 0) return;

    const TemporaryDirectory folder;
    folder.write(file.filename(), examples.script());
    const Outcome outcome =
        runSpyglass({"run", "--jit", jitMode, file.filename()}, {.directory = folder.path()});
    const std::vector<Failure> failures = examples.check(outcome);
    report(file, failures, outcome);
    const std::size_t failed = outcome.status == 0 ? failures.size() : examples.size();
    score.failed += failed;
    score.passed += examples.size() - failed;
}

int runAll(std::vector<std::string> arguments) {
    const bool underStress = std::erase(arguments, "--gc-stress") > 0;
    const bool wantsExamples = std::erase(arguments, "--examples") > 0;
    std::string jitMode = "on";
    if (const auto option = std::ranges::find(arguments, "--jit"); arguments.end() - option > 1) {
        jitMode = option[1];
        arguments.erase(option, option + 2);
    }
    if (arguments.empty() || (underStress && wantsExamples)) {
        fmt::print(stderr, "usage: run_guest [--jit MODE] [--gc-stress | --examples] PATH...\n");
        return 2;
    }
    Score score;
    for (const std::string& path : arguments) {
        for (const fs::path& file : filesAt(path)) {
            wantsExamples ? runExamples(file, jitMode, score)
                          : runTest(file, underStress, jitMode, score);
        }
    }
    fmt::print("{} passed, {} failed\n", score.passed, score.failed);
    return score.failed == 0 && score.passed > 0 ? 0 : 1;
}

}  // namespace
}  // namespace spyglass::test

int main(int argc, char** argv) try {
    return spyglass::test::runAll({argv + 1, argv + argc});
} catch (const std::exception& error) {
    fmt::print(stderr, "run_guest: {}\n", error.what());
    return 2;
}
