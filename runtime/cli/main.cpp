#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <csignal>
#include <exception>

#include "runtime/cli/command.h"
#include "runtime/cli/probes_command.h"
#include "runtime/cli/test_command.h"

namespace spyglass {
namespace {

constexpr std::size_t kLeastHeapBytes = std::size_t{1} << 20;

/// Turns a size such as 512M into its bytes. Answers what is wrong with it, or nothing.
std::string toHeapBytes(std::string& size) {
    std::string complaint =
        fmt::format("expected a size of 1M or more, such as 512M or 2G, but found '{}'", size);
    try {
        const bool isSize = !size.starts_with('-') && CLI::AsSizeValue(false)(size).empty();
        return isSize && std::stoull(size) >= kLeastHeapBytes ? "" : complaint;
    } catch (const CLI::ValidationError&) {
        return complaint;
    }
}

void addRunOptions(CLI::App& command, RunOptions& options) {
    command.add_option("-l,--load", options.libraries, "Load a file or package folder first")
        ->type_name("PATH")
        ->allow_extra_args(false);
    command
        .add_option("--max-heap", options.session.heap.maxBytes,
                    "Raise OutOfMemory past this, such as 512M (default: half of the memory)")
        ->transform(CLI::Validator(toHeapBytes, ""))
        ->type_name("SIZE");
    command.add_flag("--virtual-clock", options.session.time.isVirtual,
                     "Count instructions as time and skip idleness, so that runs repeat exactly");
    command
        .add_option_function<int>(
            "--time-slice",
            [&](int count) { options.session.time.slice = std::chrono::microseconds(count); },
            "For spawned processes (default: 1000). With 0 they switch at every chance")
        ->check(CLI::Range(0, 1'000'000).description(""))
        ->type_name("MICROSECONDS");
    command.add_flag("--gc-stress", options.session.heap.stress,
                     "Collect after every allocation, and verify the heap");
}

void addTestOptions(CLI::App& command, TestOptions& options) {
    command.add_option("PATH", options.paths, "Files or package folders")->required();
    command.add_option("--filter", options.filter, "Only a class, selector or Class>>selector")
        ->type_name("GLOB");
    command.add_option("--junit", options.junitFile, "Also write a JUnit XML report")
        ->type_name("FILE");
    command.add_option("--time-limit", options.timeLimitSeconds, "For each test (default: 10)")
        ->check(CLI::Range(0.001, 1e6).description(""))
        ->type_name("SECONDS");
}

/// Where FILE is among the words, if the command takes one and then the script's own arguments.
/// The parser must not see those, whatever they look like.
std::optional<std::size_t> findScript(const CLI::App& app, const std::vector<std::string>& words) {
    const CLI::App* command = &app;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string& word = words[index];
        if (word == "--") return index + 1 < words.size() ? std::optional(index + 1) : std::nullopt;
        if (word.size() > 1 && word.starts_with('-')) {
            const CLI::Option* option = command->get_option_no_throw(word);
            if (option != nullptr && option->get_items_expected_min() > 0) ++index;
            continue;
        }
        const auto named = app.get_subcommands(
            [&](const CLI::App* each) { return command == &app && each->get_name() == word; });
        if (named.empty()) return index;
        command = named.front();
        if (command->get_option_no_throw("ARG") == nullptr) return std::nullopt;
    }
    return std::nullopt;
}

/// Otherwise the next file to be opened would take the place of a closed standard stream. Opened
/// the wrong way round, each still fails as a closed one would.
void occupyClosedStandardStreams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) >= 0) continue;
        open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
}

int runProgram(std::vector<std::string> words) {
    CLI::App app(
        "Spyglass: a small, fast Smalltalk that can say where its time goes.\n"
        "With no command, it runs FILE, or else the shell.",
        "spyglass");
    app.set_version_flag("--version", "spyglass " SPYGLASS_VERSION);
    RunOptions options;
    std::string operand;
    addRunOptions(app, options);
    app.add_option("FILE", operand, "A script, which gets all that follows as its arguments");

    CLI::App& run = *app.add_subcommand("run", "Run a script");
    addRunOptions(run, options);
    run.add_option("FILE", operand, "The script")->required();
    run.add_option("ARG", options.session.arguments, "What `Smalltalk arguments` answers");

    CLI::App& eval = *app.add_subcommand("eval", "Print the value of the last statement");
    addRunOptions(eval, options);
    eval.add_option("CODE", operand, "Smalltalk statements")->required();

    TestOptions testOptions;
    CLI::App& test = *app.add_subcommand("test", "Load files or packages, and run their tests");
    addRunOptions(test, options);
    addTestOptions(test, testOptions);

    CLI::App& disasm = *app.add_subcommand("disasm", "Show bytecode beside its source lines");
    disasm.add_option("FILE", operand, "A script or package")->required();

    bool asJson = false;
    CLI::App& probes = *app.add_subcommand("probes", "List the USDT probes");
    probes.add_flag("--json", asJson, "As JSON");

    std::vector<std::string> arguments;
    if (const auto script = findScript(app, words)) {
        arguments.assign(words.begin() + static_cast<std::ptrdiff_t>(*script) + 1, words.end());
        words.resize(*script + 1);
    }
    try {
        std::ranges::reverse(words);
        app.require_subcommand(0, 1)->parse(words);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : kExitUsage;
    }
    options.session.arguments = std::move(arguments);

    if (eval) return evalCommand(options, operand);
    if (test) return testCommand(options, testOptions);
    if (disasm) return disasmCommand(operand);
    if (probes) return printReport(asJson ? probesAsJson() : probesAsText());
    return run || !operand.empty() ? runCommand(options, operand) : shellCommand(options);
}

}  // namespace
}  // namespace spyglass

int main(int count, char** words) try {
    std::signal(SIGPIPE, SIG_IGN);  // A closed pipe is reported like any other failed write.
    spyglass::occupyClosedStandardStreams();
    return spyglass::runProgram({words + 1, words + count});
} catch (const spyglass::CompileError& error) {
    std::fputs(error.what(), stderr);
    return spyglass::kExitUsage;
} catch (const std::bad_alloc&) {
    std::fputs("spyglass: the machine has run out of memory\n", stderr);
    return spyglass::kExitFailure;
} catch (const std::exception& error) {
    std::fprintf(stderr, "spyglass: %s\n", error.what());
    return spyglass::kExitUsage;
}
