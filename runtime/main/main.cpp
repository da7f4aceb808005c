#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdlib>
#include <exception>

#include "compiler/readers/bundle.h"
#include "runtime/cli/allocator.h"
#include "runtime/cli/attach_commands.h"
#include "runtime/cli/command.h"
#include "runtime/cli/editors/editor_commands.h"
#include "runtime/cli/model_commands.h"
#include "runtime/cli/probes_command.h"
#include "runtime/cli/profile_command.h"
#include "runtime/cli/signals.h"
#include "runtime/cli/test_command.h"
#include "runtime/cli/trace_command.h"
#include "runtime/cli/value_command.h"
#include "runtime/main/options.h"

namespace spyglass {
namespace {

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
        const auto named = command->get_subcommands(
            [&](const CLI::App* each) { return each->get_name() == word; });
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

/// In a bundle all the words are the script's, so the VM's options come from the environment.
std::vector<std::string> commandLineFor(std::vector<std::string> words) {
    Bundle::mount();
    if (Bundle::own().isEmpty()) return words;
    const char* options = std::getenv("SPYGLASS_OPTIONS");
    std::vector<std::string> line = CLI::detail::split_up(options == nullptr ? "" : options);
    line.insert(line.begin(), "run");
    std::ranges::copy(Bundle::own().commandLine(), std::back_inserter(line));
    std::ranges::copy(words, std::back_inserter(line));
    return line;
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
    run.add_flag("--wait-for-debugger", options.awaitsDebugger, "Start when a debugger says so")
        ->excludes("--no-attach");
    run.add_option("FILE", operand, "The script")->required();
    run.add_option("ARG", options.session.arguments, "What `Smalltalk arguments` answers");

    CLI::App& eval = *app.add_subcommand("eval", "Print the value of the last statement");
    addRunOptions(eval, options);
    eval.add_option("CODE", operand, "Smalltalk statements")->required();

    TestOptions testOptions;
    CLI::App& test = *app.add_subcommand("test", "Load files or packages, and run their tests");
    addRunOptions(test, options);
    addTestOptions(test, testOptions);

    bool updates = false;
    std::string project = ".";
    CLI::App& deps = *app.add_subcommand("deps", "Fetch a project's dependencies, and pin them");
    addLoadOptions(deps, options);
    deps.add_flag("--update", updates, "Take the newest that the baselines allow");
    deps.add_option("FOLDER", project, "The project (default: this folder)");

    BundleOptions bundleOptions;
    CLI::App& bundle =
        *app.add_subcommand("bundle", "Make one executable of a script and its files");
    addLoadOptions(bundle, options);
    addBundleOptions(bundle, bundleOptions);

    ProfileOptions profileOptions;
    CLI::App& profile = *app.add_subcommand("profile", "Profile a script or a running VM");
    addProfileOptions(profile, profileOptions);
    addRunOptionsUnlessPid(profile, options);
    profile.add_option("FILE", operand, "The script");
    profile.add_option("ARG", options.session.arguments, "What `Smalltalk arguments` answers");

    std::string laterProfile;
    CLI::App& diff = *profile.add_subcommand("diff", "Show what got slower from one to another");
    diff.add_option("A", operand, "A profile, saved as pprof, collapsed or html")->required();
    diff.add_option("B", laterProfile, "A later one")->required();
    diff.add_option("-o,--output", profileOptions.outputFile,
                    "Write here. The extension .html gives a page")
        ->type_name("FILE");

    TraceOptions traceOptions;
    CLI::App& trace = *app.add_subcommand("trace", "Show the events of a script or a running VM");
    addRunOptions(trace, options);
    addTraceOptions(trace, traceOptions);
    trace.add_option("FILE", operand, "The script");
    trace.add_option("ARG", options.session.arguments, "What `Smalltalk arguments` answers");

    ValueOptions valueOptions;
    CLI::App& value = *app.add_subcommand("value", "Find the work that nobody uses");
    addValueOptions(value, valueOptions);
    addRunOptionsUnlessPid(value, options);
    value.add_option("FILE", operand, "The script");
    value.add_option("ARG", options.session.arguments, "What `Smalltalk arguments` answers");

    ModelOptions modelOptions;
    const ModelCommands modelCommands = addModelCommands(app, modelOptions);

    HeapCommandOptions heapOptions;
    CLI::App& heap = *app.add_subcommand("heap", "Show what is live in a running VM, and why");
    addHeapOptions(heap, heapOptions);

    PsOptions psOptions;
    CLI::App& ps = *app.add_subcommand("ps", "List the processes of a running VM");
    addPsOptions(ps, psOptions);

    TopOptions topOptions;
    CLI::App& top = *app.add_subcommand("top", "Watch the busiest processes of a running VM");
    addTopOptions(top, topOptions);

    int pid = 0;
    std::optional<std::string> code;
    CLI::App& attach = *app.add_subcommand("attach", "Open a shell inside a running VM");
    addPidOption(attach, pid, "The VM")->required();
    attach.add_option("--eval", code, "Only print the value of this")->type_name("CODE");

    CLI::App& debug = *app.add_subcommand("debug", "Debug a script or a running VM");
    CLI::Option* debugged = addPidOption(debug, pid, "A running VM, in place of FILE");
    addRunOptionsUnlessPid(debug, options);
    debug.add_option("FILE", operand, "The script")->excludes(debugged);
    debug.add_option("ARG", options.session.arguments, "What `Smalltalk arguments` answers");

    std::vector<std::string> checked;
    CLI::App& check = *app.add_subcommand("check", "Find mistakes in source, without running it");
    check
        .add_option("-l,--load", options.libraries,
                    "Source that it builds on, which is not checked")
        ->type_name("PATH")
        ->allow_extra_args(false);
    check.add_option("PATH", checked, "Files and folders")->required();

    const CLI::App& dap =
        *app.add_subcommand("dap", "Serve an editor's debugger, on standard streams");
    const CLI::App& lsp = *app.add_subcommand("lsp", "Serve an editor as a language server");

    CLI::App& disasm = *app.add_subcommand("disasm", "Show bytecode beside its source lines");
    addRunOptions(disasm, options);
    disasm.remove_option(disasm.get_option("--jit"));
    bool showsJit = false;
    disasm.add_flag("--jit", showsJit, "Run the script, and show what the JIT makes of it");
    disasm.add_option("FILE", operand, "A script or package")->required();
    disasm.add_option("ARG", options.session.arguments, "What `Smalltalk arguments` answers");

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
        if (app.exit(error) == 0) return 0;
        // On a wrong command line, what follows --junit may be no report.
        for (const std::string& path : test.get_option("--junit")->results()) {
            if (path.ends_with(".xml")) discardReport(path);
        }
        return kExitUsage;
    }
    options.session.arguments = std::move(arguments);

    for (const auto& [command, perform] : modelCommands) {
        if (*command) return perform(modelOptions);
    }
    const std::vector<std::pair<const CLI::App*, std::function<int()>>> commands{
        {&eval, [&] { return evalCommand(options, operand); }},
        {&test, [&] { return testCommand(options, testOptions); }},
        {&deps, [&] { return depsCommand(options, project, updates); }},
        {&bundle, [&] { return bundleCommand(options, bundleOptions); }},
        {&diff,
         [&] { return profileDiffCommand(operand, laterProfile, profileOptions.outputFile); }},
        {&profile, [&] { return profileCommand(options, profileOptions, operand); }},
        {&trace, [&] { return traceCommand(options, traceOptions, operand); }},
        {&value, [&] { return valueCommand(options, valueOptions, operand); }},
        {&heap, [&] { return heapCommand(heapOptions); }},
        {&ps, [&] { return psCommand(psOptions); }},
        {&top, [&] { return topCommand(topOptions); }},
        {&attach, [&] { return attachCommand(pid, code); }},
        {&debug,
         [&] { return pid == 0 ? debugCommand(options, operand) : debugRunningCommand(pid); }},
        {&check, [&] { return checkCommand(checked, options.libraries); }},
        {&dap, dapCommand},
        {&lsp, lspCommand},
        {&disasm, [&] { return (showsJit ? disasmJitCommand : disasmCommand)(options, operand); }},
        {&probes, [&] { return printReport(asJson ? probesAsJson() : probesAsText()); }}};
    for (const auto& [command, perform] : commands) {
        if (*command) return perform();
    }
    return run || !operand.empty() ? runCommand(options, operand) : shellCommand(options);
}

}  // namespace
}  // namespace spyglass

int main(int count, char** words) try {
    spyglass::keepMallocPrompt();
    spyglass::prepareSignals();
    spyglass::occupyClosedStandardStreams();
    return spyglass::runProgram(spyglass::commandLineFor({words + 1, words + count}));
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
