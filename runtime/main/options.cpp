#include "runtime/main/options.h"

#include <fmt/core.h>

#include "probes/model/solver/solver.h"
#include "vm/profiler/profile_request.h"

namespace spyglass {
namespace {

constexpr std::size_t kLeastHeapBytes = std::size_t{1} << 20;

const std::map<std::string, JitOptions::Mode> kJitModes{{"on", JitOptions::Mode::On},
                                                        {"off", JitOptions::Mode::Off},
                                                        {"eager", JitOptions::Mode::Eager},
                                                        {"stress", JitOptions::Mode::Stress}};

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

template <typename Seconds>
void addSecondsOption(CLI::App& command, const std::string& name, Seconds& seconds,
                      const std::string& description) {
    const auto complaint = [](const std::string& text) -> std::string {
        const double number = std::strtod(text.c_str(), nullptr);
        if (number >= 0.001 && number <= 1e6) return "";
        return fmt::format("expected 0.001 to 1000000 seconds, but found '{}'", text);
    };
    command.add_option(name, seconds, description)->check(complaint)->type_name("SECONDS");
}

/// Unlike CLI::Range, this refuses `nan`.
CLI::Validator numberBetween(double least, double most) {
    const auto complaint = [=](const std::string& text) -> std::string {
        const double number = std::strtod(text.c_str(), nullptr);
        if (number >= least && number <= most) return "";
        return fmt::format("expected a number from {} to {}, but found '{}'", least, most, text);
    };
    return {complaint, ""};
}

CLI::App& addWhatIf(CLI::App& group, const std::string& name, const std::string& description,
                    ModelOptions& options) {
    using model::SolverOptions;
    CLI::App& command = *group.add_subcommand(name, description);
    command.add_option("FILE", options.file, "A model")->required();
    command.add_option("--set", options.settings, "Change a field, such as workload.0.rate=120")
        ->type_name("PATH=JSON")
        ->allow_extra_args(false);
    command.add_option("--load", options.load, "Multiply the load")
        ->check(numberBetween(0.001, 1e6))
        ->type_name("FACTOR");
    command.add_option("--requests", options.requests, "How many a simulation measures")
        ->check(numberBetween(SolverOptions::kFewestRequests, SolverOptions::kMostRequests))
        ->type_name("COUNT");
    command.add_option("--seed", options.seed, "For the simulation (default: 1)")->type_name("N");
    command
        .add_option("-o,--output", options.outputFile,
                    name == "plan" ? "Save the planned model here" : "Write here")
        ->type_name("FILE");
    if (name != "show") command.add_flag("--json", options.asJson, "As JSON");
    return command;
}

void addObjectiveOptions(CLI::App& command, ModelOptions& options) {
    CLI::Option* p95 =
        command.add_option("--p95", options.p95, "The objective (default: the model's)")
            ->check(numberBetween(1e-6, 1e9))
            ->type_name("MS");
    command
        .add_option("--operation", options.operations,
                    "What --p95 is for (default: all that the load enters by); repeatable")
        ->type_name("NAME")
        ->allow_extra_args(false)
        ->needs(p95);
}

}  // namespace

void addLoadOptions(CLI::App& command, RunOptions& options) {
    command.add_option("-l,--load", options.libraries, "Load a file, a folder or a project first")
        ->type_name("PATH")
        ->allow_extra_args(false);
    command
        .add_option("--group", options.session.project.groups,
                    "What to load of a project, in place of its default; repeatable")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command
        .add_option("--baseline", options.session.project.baseline,
                    "Which, if a project has several")
        ->type_name("NAME");
}

void addBundleOptions(CLI::App& command, BundleOptions& options) {
    command.add_option("-o,--output", options.outputFile, "The executable")
        ->type_name("APP")
        ->required();
    command.add_option("SCRIPT", options.script, "What it runs")->required();
    command.add_option("PATH", options.paths, "Files and folders that the script needs");
}

void addRunOptions(CLI::App& command, RunOptions& options) {
    addLoadOptions(command, options);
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
    command
        .add_option_function<std::string>(
            "--jit",
            [&](const std::string& name) { options.session.jit.mode = kJitModes.at(name); },
            "on (the default) or off. For tests: eager compiles at once, and stress also "
            "deoptimises")
        ->check(CLI::IsMember(kJitModes).description(""))
        ->type_name("MODE");
    command.add_flag("--perf-map", options.session.jit.writesPerfMap,
                     "Name the machine code for Linux perf, in /tmp/perf-PID.map");
    command.add_flag("--no-attach", options.refusesAttach, "Refuse the commands that take --pid");
    command.add_option("--observe", options.observe, "Serve profiles and metrics over HTTP")
        ->type_name("[HOST:]PORT");
    command
        .add_flag("--keep-profile", options.keepsProfile,
                  "With --observe, keep a profile of the last five minutes")
        ->needs("--observe");
    command.add_flag("--flight-recorder", options.session.recordsFlight,
                     "Keep the scheduler's last events, and print them if the program fails");
    command.add_flag("--gc-stress", options.session.heap.stress,
                     "Collect after every allocation, and verify the heap");
}

void addTestOptions(CLI::App& command, TestOptions& options) {
    command.add_option("PATH", options.paths, "Files, package folders or projects")->required();
    command.add_option("--filter", options.filter, "Only a class, selector or Class>>selector")
        ->type_name("GLOB");
    command.add_option("--junit", options.junitFile, "Also write a JUnit XML report")
        ->type_name("FILE");
    command
        .add_option("--coverage", options.coverageFile, "Also write line coverage, as lcov does")
        ->type_name("FILE");
    command.add_flag("--debug", options.debugs, "Open the debugger where a test fails or halts");
    command.add_option("--time-limit", options.timeLimitSeconds, "For each test (default: 10)")
        ->check(CLI::Range(0.001, 1e6).description(""))
        ->type_name("SECONDS");
}

void addTraceOptions(CLI::App& command, TraceOptions& options) {
    command
        .add_option("--probes", options.probes,
                    "Which ones (default: all but methods, primitives, allocations and samples)")
        ->type_name("GLOB[,GLOB...]")
        ->allow_extra_args(false);
    command.add_flag("--count", options.counts, "Only count each probe's events");
    CLI::Option* calls = command
                             .add_option("--calls", options.calls,
                                         "Show calls instead, such as 'Billing>>*'; repeatable")
                             ->type_name("GLOB")
                             ->allow_extra_args(false)
                             ->excludes("--probes", "--count");
    command.add_flag("--values", options.showsValues, "With their arguments and results")
        ->needs(calls);
    command
        .add_option("--limit", options.limit,
                    "The most calls, or 0 for all (default with --pid: 1000)")
        ->check(CLI::Range(0, std::numeric_limits<int>::max()).description(""))
        ->type_name("COUNT")
        ->needs(calls);
    command.add_option("--format", options.format, "text, jsonl or perfetto")->type_name("FORMAT");
    command
        .add_option("-o,--output", options.outputFile,
                    "Write here. The extensions .jsonl and .json (Perfetto) pick the format")
        ->type_name("FILE");
    addPidOption(command, options.pids, "A running VM, in place of FILE; repeatable")
        ->allow_extra_args(false);
    addSecondsOption(command, "--seconds", options.seconds, "With --pid (default: until Ctrl-C)");
}

void addProfileOptions(CLI::App& command, ProfileOptions& options) {
    command.add_option("--mode", options.mode, "cpu (the default), wall, alloc or calls")
        ->type_name("MODE");
    command
        .add_option("--rate", options.rate,
                    "Samples a second (default: 10000 with a spare core, and else 1000)")
        ->check(CLI::Range(std::int64_t{1}, ProfileRequest::kHighestRate).description(""))
        ->type_name("HZ");
    command.add_option("--format", options.format, "tally (the default), collapsed, pprof or html")
        ->type_name("FORMAT");
    command
        .add_option("-o,--output", options.outputFile,
                    "Write here. The extensions .collapsed, .pprof and .html pick the format")
        ->type_name("FILE");
    addPidOption(command, options.pid, "A running VM, in place of FILE");
    addSecondsOption(command, "--seconds", options.seconds, "With --pid (default: until Ctrl-C)");
}

/// Nothing can change how a running VM was started, so `--pid` refuses the options that would.
void addRunOptionsUnlessPid(CLI::App& command, RunOptions& options) {
    const std::size_t others = command.get_options().size();
    addRunOptions(command, options);
    const std::vector<CLI::Option*> all = command.get_options();
    for (CLI::Option* each : std::span(all).subspan(others)) {
        each->excludes("--pid");
    }
}

void addValueOptions(CLI::App& command, ValueOptions& options) {
    command.add_option("--format", options.format, "text (the default) or json")
        ->type_name("FORMAT");
    command
        .add_option("-o,--output", options.outputFile,
                    "Write here. The extension .json picks that format")
        ->type_name("FILE");
    command.add_flag("--library", options.showsLibrary,
                     "Rank the library's methods too, instead of showing their waste at yours");
    addPidOption(command, options.pid, "A running VM, in place of FILE");
    addSecondsOption(command, "--seconds", options.seconds, "With --pid (default: until Ctrl-C)");
}

void addHeapOptions(CLI::App& command, HeapCommandOptions& options) {
    addPidOption(command, options.pid, "The VM")->required();
    addSecondsOption(command, "--seconds", options.seconds, "Show what grows in this time");
    command.add_option("--limit", options.limit, "The most classes to show (default: 40)")
        ->check(CLI::Range(0, std::numeric_limits<int>::max()).description(""))
        ->type_name("COUNT");
    command.add_flag("--json", options.asJson, "As JSON");
    command.add_option("--why", options.why, "Show what holds the instances of a class")
        ->type_name("CLASS")
        ->excludes("--seconds", "--limit", "--json");
}

void addPsOptions(CLI::App& command, PsOptions& options) {
    CLI::Option* pid = addPidOption(command, options.pid, "The VM. With none, it lists the VMs");
    command.add_option("--sort", options.order, "The order (default: pid)")
        ->check(CLI::IsMember({"pid", "cpu", "mailbox"}))
        ->needs(pid);
    command.add_option("--limit", options.limit, "The most processes to show (default: 1000)")
        ->check(CLI::Range(0, std::numeric_limits<int>::max()).description(""))
        ->type_name("COUNT")
        ->needs(pid);
    command.add_flag("--json", options.asJson, "As JSON")->needs(pid);
}

void addTopOptions(CLI::App& command, TopOptions& options) {
    addPidOption(command, options.pid, "The VM")->required();
    addSecondsOption(command, "--interval", options.intervalSeconds, "Between views (default: 1)");
    addSecondsOption(command, "--seconds", options.seconds,
                     "For how long (default: until q on a terminal, and else one view)");
}

ModelCommands addModelCommands(CLI::App& app, ModelOptions& options) {
    CLI::App& group = *app.add_subcommand("model", "Predict response times, and plan for a load");
    group.require_subcommand(1);

    CLI::App& extract = *group.add_subcommand("extract", "Take the model of a running VM");
    CLI::Option* pid =
        addPidOption(extract, options.pids, "The VM; repeatable")->allow_extra_args(false);
    extract.add_option("--nats", options.broker, "Every VM at this broker, in place of --pid")
        ->type_name("URL")
        ->excludes(pid);
    addSecondsOption(extract, "--seconds", options.seconds, "To watch (default: until Ctrl-C)");
    extract.add_option("-o,--output", options.outputFile, "Write here")->type_name("FILE");

    CLI::App& show = addWhatIf(group, "show", "Draw a model as an HTML page", options);
    CLI::App& predict = addWhatIf(group, "predict", "Predict response times", options);
    CLI::App& capacity = addWhatIf(group, "capacity", "Find the highest load", options);
    addObjectiveOptions(capacity, options);
    CLI::App& plan = addWhatIf(group, "plan", "Find the cheapest workers and hosts", options);
    addObjectiveOptions(plan, options);

    CLI::App& forecast = *group.add_subcommand("forecast", "Forecast a series");
    forecast.add_option("FILE", options.file, "A CSV file, or an extracted model")->required();
    forecast.add_option("--horizon", options.horizon, "How many steps ahead (default: 1)")
        ->check(numberBetween(1, 100'000))
        ->type_name("COUNT");
    forecast.add_flag("--backtest", options.backtests,
                      "Give the one-step error on the second half");
    forecast.add_option("--column", options.column, "The values' heading, or number from 1")
        ->type_name("COLUMN");
    forecast.add_option("--dates", options.dateOrder, "How to read 01/07/2014")
        ->check(CLI::IsMember({"day-first", "month-first"}));
    forecast.add_option("--decimal", options.decimalMark, "How to read 1,234")
        ->check(CLI::IsMember({"point", "comma"}));
    forecast.add_option("--limit", options.limit, "Say when the forecast passes this")
        ->check(numberBetween(-1e100, 1e100))
        ->type_name("VALUE");
    forecast.add_flag("--json", options.asJson, "As JSON");
    forecast.add_option("-o,--output", options.outputFile, "Write here")->type_name("FILE");

    return {{&extract, modelExtractCommand}, {&show, modelShowCommand},
            {&predict, modelPredictCommand}, {&capacity, modelCapacityCommand},
            {&plan, modelPlanCommand},       {&forecast, modelForecastCommand}};
}

}  // namespace spyglass
