#include "runtime/session/session.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <set>
#include <system_error>

#include "runtime/loader/load_probes.h"
#include "runtime/loader/loader.h"
#include "runtime/primitives/host.h"
#include "runtime/primitives/registry.h"
#include "runtime/session/deadlock.h"
#include "runtime/session/isolate_sessions.h"
#include "stdlib/library.h"
#include "vm/code/backtrace.h"
#include "vm/heap/factory.h"
#include "vm/interpreter/interpreter.h"
#include "vm/lifecycle.h"
#include "vm/tracing/flight_recorder.h"

namespace spyglass {
namespace {

using Kind = Outcome::Kind;

constexpr std::string_view kMainName = "main";

/// How long a process that cannot be preempted may keep a shutdown waiting.
constexpr auto kLongestHoldUp = std::chrono::seconds(1);

/// The names of the classes that the packages subclass or extend, but do not define.
std::set<std::string> classesThatPackagesBuildOn(const std::vector<LoadedSource>& sources) {
    std::set<std::string> named;
    std::set<std::string> defined;
    for (const LoadedSource& source : sources) {
        if (source.isScript) continue;
        for (const SourceUnit& unit : source.units) {
            for (const ClassPointer& each : unit.definitions) {
                const bool extends = each->kind == ClassDefinition::Kind::Extension;
                named.insert(extends ? each->name : each->superclass);
                if (!extends) defined.insert(each->name);
            }
        }
    }
    std::erase_if(named, [&](const std::string& name) { return defined.contains(name); });
    return named;
}

/// No priority is above the highest, so processes at that one are lowered to let the shutdown run.
void makeWayForShutdown(Vm& vm) {
    vm.scheduler.processes().forEach([&](Process& process) {
        if (process.priority == Priority::Highest && process.state == ProcessState::Ready) {
            vm.scheduler.setPriority(process, Priority{static_cast<int>(Priority::Highest) - 1});
        }
    });
}

}  // namespace

std::vector<std::string> ProjectChoice::asOptions() const {
    std::vector<std::string> words;
    if (!baseline.empty()) words.push_back("--baseline=" + baseline);
    for (const std::string& each : groups) {
        words.push_back("--group=" + each);
    }
    return words;
}

Session::Session(const SessionOptions& options)
    : vm_(std::make_unique<Vm>(options.heap, options.time, LibraryImage(libraryImageBytes()),
                               findPrimitive)),
      reporter_(options.reporter),
      unwindsDeadlocks_(options.unwindsDeadlocks),
      project_(options.project) {
    vm_->jit.configure(options.jit);
    vm_->jit.onCompiled = std::bind_front(&Profiler::noteCompilation, &vm_->profiler);
    vm_->extension<ProgramArguments>().all = options.arguments;
    if (options.recordsFlight) setFlightRecorderSize(*vm_, kUsualFlightEvents);
    allowIsolates(*vm_, options);
}

Session::~Session() = default;

template <typename Read>
Outcome Session::readAndRun(const Read& read, ScriptRole role) {
    LoadedSource source;
    try {
        source = read();
    } catch (const CompileError& error) {
        vm_->output.writeError(error.what());
        return {Kind::Failed, kExitUsage};
    } catch (const UnreadableSource& error) {
        vm_->output.writeError(fmt::format("spyglass: {}\n", error.what()));
        return {Kind::Failed, kExitUsage};
    }
    if (source.isScript && role == ScriptRole::Main) return evaluate(source.units.front());
    Loader loader(*vm_);
    loader.load(source);
    return runMessage("runSteps:", std::array{vm_->libraryGlobal("Smalltalk"), loader.takeSteps()});
}

Outcome Session::load(const std::filesystem::path& path) {
    return readAndRun([&] { return readPath(path); });
}

Outcome Session::reload(const std::filesystem::path& path) {
    if (isProject(path)) return send("Project", "load:", std::array{path.string()});
    return readAndRun([&] { return readPath(path); }, ScriptRole::Loaded);
}

Outcome Session::sendAbout(const std::filesystem::path& project, LibraryName selector) {
    std::string groups;
    for (const std::string& each : project_.groups) {
        groups += each + '\n';
    }
    Outcome outcome =
        send("ProjectCommand", selector, std::array{project.string(), groups, project_.baseline});
    return outcome.finished() && answer().isFalse() ? Outcome{Kind::Failed, kExitUsage} : outcome;
}

Outcome Session::loadTogether(std::span<const std::string> paths, LibraryName forProject) {
    Outcome outcome;
    while (!paths.empty() && outcome.finished()) {
        const auto count =
            static_cast<std::size_t>(std::ranges::find_if(paths, isProject) - paths.begin());
        outcome =
            count > 0 ? loadPackages(paths.first(count)) : sendAbout(paths.front(), forProject);
        paths = paths.subspan(std::max<std::size_t>(count, 1));
    }
    return outcome;
}

Outcome Session::loadPackages(std::span<const std::string> paths) {
    return readAndRun([&] {
        std::vector<LoadedSource> sources;
        std::ranges::transform(paths, std::back_inserter(sources),
                               [](const std::string& path) { return readPath(path); });
        const std::set<std::string> needed = classesThatPackagesBuildOn(sources);
        const auto isNeeded = [&](const ClassPointer& each) {
            return each->kind != ClassDefinition::Kind::Extension && needed.contains(each->name);
        };
        LoadedSource all;
        for (LoadedSource& one : sources) {
            for (SourceUnit& unit : one.units) {
                // A script installs its own classes, too late for a package that needs one.
                if (one.isScript && std::ranges::none_of(unit.definitions, isNeeded)) {
                    unit.definitions.clear();
                }
                all.units.push_back(std::move(unit));
            }
            all.pathEnds.push_back(all.units.size());
        }
        return all;
    });
}

Outcome Session::evaluate(const SourcePointer& source) {
    return readAndRun([&] { return LoadedSource{{compileScript(source)}, true}; });
}

Outcome Session::evaluate(const SourceUnit& script) {
    Process& main = makeProcess(*vm_, makeProcessObject(*vm_, kMainName),
                                Loader(*vm_).prepareScript(script), Priority::User);
    reportSource(*vm_, script);
    return runMain(main);
}

Outcome Session::send(LibraryName global, LibraryName selector,
                      std::span<const std::string> arguments) {
    std::vector values{vm_->libraryGlobal(global)};
    for (const std::string& argument : arguments) {
        values.push_back(guestName(vm_->heap, argument).value());
    }
    return runMessage(selector, values);
}

Outcome Session::printAnswer() {
    return runMessage("printAnswer:", std::array{vm_->libraryGlobal("Smalltalk"), vm_->answer});
}

Value Session::answer() const {
    return vm_->answer;
}

void Session::interrupt() {
    isInterruptDue_ = true;
    vm_->interruptByUser();
}

void Session::shutDown(int signal) {
    signal_ = signal;
    signalCount_ += 1;
    vm_->interruptByUser();
}

/// Runs the VM, and sees a shutdown through. That ends like `Smalltalk exit:`.
Stop Session::run() {
    Vm& vm = *vm_;
    // A signal may have come as the last run was stopping for another reason.
    Stop stop = signal_ != 0 ? Stop::UserInterrupt : interpret(vm);
    while (stop == Stop::UserInterrupt && signalCount_ == 0 && !isInterruptDue_.exchange(false)) {
        stop = interpret(vm);
    }
    if (signalCount_ == 0 || stop != Stop::UserInterrupt) return stop;

    const int signal = signal_.exchange(0);
    const std::array values{vm.libraryGlobal("Shutdown"), Value::integer(signal)};
    Process& shutdown = makeProcess(vm, "shutdown", Priority::Highest, "onSignal:", values);
    const Pid pid = shutdown.pid;
    makeWayForShutdown(vm);
    vm.scheduler.resume(shutdown);
    vm.run.input.reset();  // A key, or the end of the input, must not stop this run.
    // A second signal may have come too, while the VM was blocked.
    while (signalCount_ == 1 && !isInterruptDue_) {
        vm.run.until = vm.clock.now() + kLongestHoldUp;
        stop = interpret(vm);
        const bool isHeldUp = shutdown.pid == pid && shutdown.state == ProcessState::Ready;
        if (stop != Stop::UserInterrupt && (stop != Stop::Late || isHeldUp)) break;
    }
    if (stop == Stop::Exit) return stop;

    vm.scheduler.processes().forEach([&](const Process& process) {
        if (&process == vm.scheduler.paused()) reportInterruption(process);
    });
    vm.run.exitStatus = kExitSignalBase + signal;
    return Stop::Exit;
}

void Session::wake() {
    if (signalCount_ != 0 || vm_->run.stop) return;
    vm_->run.stop = Stop::Woken;
    vm_->attention.trip();
}

std::pair<Stop, Outcome> Session::runBeside(std::optional<int> input) {
    vm_->run.input = input;
    const Stop stop = run();
    vm_->run.input.reset();
    if (stop == Stop::Exit) return {stop, conclude({Kind::Exited, vm_->run.exitStatus})};
    return {stop,
            conclude(stop == Stop::UserInterrupt ? Outcome{Kind::Interrupted, kExitInterrupted}
                                                 : Outcome{})};
}

Stop Session::runWithFront() {
    while (vm_->run.main != nullptr) {
        const Stop stop = run();
        const bool isForFront = front_ && (stop == Stop::UserInterrupt || stop == Stop::Deadlock);
        if (stop != Stop::Woken && !isForFront) return stop;
        if (stop == Stop::Deadlock) reportDeadlock();
        if (const std::optional<int> status = front_ ? front_(stop) : std::nullopt) {
            vm_->run.exitStatus = *status;
            return Stop::Exit;
        }
    }
    return Stop::MainEnded;
}

Outcome Session::runMessage(LibraryName selector, std::span<const Value> receiverAndArguments) {
    return runMain(makeMain(selector, receiverAndArguments));
}

Process& Session::makeMain(LibraryName selector, std::span<const Value> receiverAndArguments) {
    return makeProcess(*vm_, kMainName, Priority::User, selector, receiverAndArguments);
}

Outcome Session::runMain(Process& main) {
    Vm& vm = *vm_;
    vm.run = {.main = &main};
    vm.scheduler.resume(main);
    bool wasInterrupted = false;
    bool mayUnwind = unwindsDeadlocks_;
    Stop stop = runWithFront();
    while (stop == Stop::UserInterrupt ||
           (stop == Stop::Deadlock && std::exchange(mayUnwind, false))) {
        if (stop == Stop::Deadlock) {
            reportDeadlock();
            vm.run.main->exitReason = ExitReason::Error;
            vm.scheduler.interrupt(*vm.run.main, Interrupt::Terminate);
        } else {
            stopByUser(*vm.run.main, std::exchange(wasInterrupted, true));
        }
        stop = runWithFront();
    }
    if (stop == Stop::Exit) return conclude({Kind::Exited, vm.run.exitStatus});
    if (stop == Stop::Deadlock) {
        reportDeadlock();
        vm.run.main->exitReason = ExitReason::Error;
        endProcess(vm, *vm.run.main);
    }
    if (wasInterrupted) return conclude({Kind::Interrupted, kExitInterrupted});
    if (vm.run.exitReason == ExitReason::Error) return conclude({Kind::Failed, kExitFailure});
    return conclude({});
}

Outcome Session::conclude(Outcome outcome) {
    if (outcome.status == kExitFailure && flightRecorderSize(*vm_) > 0) report(flightReport(*vm_));
    const int failure = vm_->output.failure();
    if (failure == 0) return outcome;
    vm_->output.writeError(fmt::format("spyglass: cannot write to standard output: {}\n",
                                       std::generic_category().message(failure)));
    return {Kind::Exited, kExitFailure};
}

void Session::report(std::string_view text) {
    if (reporter_) {
        reporter_(text);
    } else {
        vm_->output.writeError(text);
    }
}

void Session::reportDeadlock() {
    report(describeDeadlock(*vm_));
}

void Session::reportInterruption(const Process& process) {
    report(Backtrace(process.stack.top()).report("interrupted " + process.description()));
}

/// The first time, the process unwinds. If it is still there the second time, it just ends. Any
/// process that keeps it from running goes the same way.
void Session::stopByUser(Process& main, bool isRepeated) {
    Vm& vm = *vm_;
    if (!reporter_ && isatty(STDERR_FILENO) != 0) report("\n");  // The terminal has echoed ^C.
    std::vector<Process*> stopped;
    vm.scheduler.processes().forEach([&](Process& process) {
        const bool isInTheWay = process.state == ProcessState::Ready &&
                                process.priority >= main.priority &&
                                main.state == ProcessState::Ready;
        if (&process == &main || (isInTheWay && &process == vm.scheduler.paused())) {
            stopped.push_back(&process);
        }
    });
    for (Process* process : stopped) {
        if (isRepeated) {
            endProcess(vm, *process);
            continue;
        }
        reportInterruption(*process);
        vm.scheduler.setPriority(*process, Priority::Highest);
        vm.scheduler.interrupt(*process, Interrupt::Terminate);
    }
}

}  // namespace spyglass
