// How the library's Debugger says where processes are to stop, and takes in changed source.
#include "runtime/inspect/debug/stops.h"

#include <algorithm>
#include <set>

#include "probes/events/event_buffer.h"
#include "probes/events/selection.h"
#include "runtime/inspect/debug/coverage.h"
#include "runtime/inspect/debug/notes.h"
#include "runtime/loader/loader.h"
#include "runtime/primitives/families.h"
#include "runtime/primitives/host.h"
#include "runtime/primitives/reflection/mirrors.h"

namespace spyglass {
namespace {

/// Each row has a number, a place, and a line or 0.
Done setBreakpoints(Vm& vm, Unused /*self*/, Array rows, Value onlyPid) {
    std::vector<debug::Breakpoint> breakpoints;
    for (const Value row : rows.elements()) {
        if (!Array::accepts(row) || Array(row).size() != 3) return Done::No;
        const std::span<Value> parts = Array(row).elements();
        if (!Value::bothIntegers(parts[0], parts[2]) || !HostPath::accepts(parts[1]))
            return Done::No;
        breakpoints.push_back({parts[0].asInteger(), HostPath(parts[1]).bytes(),
                               static_cast<std::uint32_t>(parts[2].asInteger())});
    }
    vm.extension<debug::Stops>().setBreakpoints(
        std::move(breakpoints),
        onlyPid.isInteger() ? std::optional(Pid{onlyPid.asInteger()}) : std::nullopt);
    return Done::Yes;
}

/// The library tells of each signal while anyone listens to that probe. This does, and keeps
/// nothing.
class SignalListener {
public:
    explicit SignalListener(Vm& vm) : vm_(vm) {}
    SignalListener(const SignalListener&) = delete;
    SignalListener& operator=(const SignalListener&) = delete;
    ~SignalListener() { set(false); }

    void set(bool isOn) {
        if (isOn == isOn_) return;
        if (isOn) {
            vm_.probes.subscribe(buffer_, probes::setOf({probes::Event::ExceptionSignal}));
        } else {
            vm_.probes.unsubscribe(buffer_);
        }
        isOn_ = isOn;
    }

private:
    Vm& vm_;
    probes::EventBuffer buffer_{probes::WhenFull::Drop, 0};
    bool isOn_ = false;
};

void hearSignals(Vm& vm, Unused /*self*/, bool isOn) {
    vm.extension<SignalListener>().set(isOn);
}

void stepToFirstStatement(Vm& vm, Unused /*self*/) {
    vm.extension<debug::Stops>().beginStep(debug::Stops::Step::Into, {});
}

void cancelStep(Vm& vm, Unused /*self*/, std::int64_t pid) {
    vm.extension<debug::Stops>().cancelStep(Pid{pid});
}

void passStoppedCall(Vm& vm, Unused /*self*/) {
    const Activation reached = debug::findUnwatched(vm.process().stack.top());
    if (reached && reached.caller()) vm.extension<debug::Watch>().passOnce(reached.caller());
}

bool canStop(Vm& vm, Unused /*self*/) {
    return debug::canStop(vm, vm.process().stack.top());
}

/// Whether anything would have to hear of the end of the process: a cleanup, a link or a name.
bool hasLooseEnds(Vm& vm, Unused /*self*/) {
    std::size_t depth = 0;
    for (const Activation call : vm.process().stack.top()) {
        if (call.code().role == Code::Role::Protect || ++depth > Stack::kCallsInPiece) return true;
    }
    return vm.process().hasTies();
}

/// Answers what to give noteResumption().
std::int64_t noteStop(Vm& vm, Unused /*self*/, String reason, String file, std::int64_t line) {
    Process& process = vm.process();
    if (probes::isOn(probes::Event::DebuggerStop)) {
        vm.probes.fire<probes::Event::DebuggerStop>(process.pid, reason.utf8().c_str(),
                                                    file.utf8().c_str(), line);
    }
    return static_cast<std::int64_t>(std::exchange(process.outsideCall, OutsideCall::Debugger));
}

void noteResumption(Vm& vm, Unused /*self*/, std::int64_t outsideCall, std::int64_t stoppedNs) {
    Process& process = vm.process();
    process.outsideCall = static_cast<OutsideCall>(
        std::clamp<std::int64_t>(outsideCall, 0, static_cast<int>(OutsideCall::Debugger)));
    if (probes::isOn(probes::Event::DebuggerResume))
        vm.probes.fire<probes::Event::DebuggerResume>(process.pid, stoppedNs);
}

Array loadedFiles(Vm& vm, Unused /*self*/) {
    std::set<std::string> paths;
    debug::forEachLoadedMethod(vm, [&](const std::string& /*name*/, const MethodDefinition& each) {
        paths.insert(debug::fullPathOf(vm, each.file->path()));
    });
    return arrayOf(vm.heap, paths,
                   [&](const std::string& path) { return guestName(vm.heap, path).value(); });
}

void forEachMethodOnDisk(const std::string& path, const debug::MethodVisitor& visit) {
    if (!isFile(path)) throw UnreadableSource("there is no file " + path);
    for (const SourceUnit& unit : readPath(path).units) {
        if (unit.script != nullptr) visit("", *unit.script);
        for (const ClassPointer& each : unit.definitions) {
            debug::forEachMethod(*each, visit);
        }
    }
}

/// The file's full path, and then the lines on which statements start: in what is loaded of it, or
/// else in the file. Or a complaint.
Value statementLines(Vm& vm, Unused /*self*/, HostPath file) try {
    const std::string path = debug::fullPathOf(vm, file.bytes());
    std::set<std::uint32_t> lines;
    const auto add = [&](const std::string& /*name*/, const MethodDefinition& method) {
        if (debug::fullPathOf(vm, method.file->path()) != path) return;
        debug::forEachFunction(method.function, [&](const Function& function) {
            for (const StatementNote& each : function.statements) {
                lines.insert(each.position.line);
            }
        });
    };
    debug::forEachLoadedMethod(vm, add);
    if (lines.empty()) forEachMethodOnDisk(path, add);
    const Array numbers = arrayOf(vm.heap, lines, [](auto line) { return Value::integer(line); });
    return makeArray(vm.heap, std::array{guestName(vm.heap, path).value(), numbers.value()})
        .value();
} catch (const std::runtime_error& error) {
    return makeString(vm.heap, error.what()).value();
}

/// The loader's steps for a file's definitions, without its statements, or a complaint.
Value stepsToRedefine(Vm& vm, Unused /*self*/, HostPath path) try {
    LoadedSource source = readPath(path.bytes());
    source.isScript = false;
    for (SourceUnit& unit : source.units) {
        unit = {.definitions = std::move(unit.definitions)};
    }
    Loader loader(vm);
    loader.load(source);
    return loader.takeSteps();
} catch (const std::runtime_error& error) {
    return makeString(vm.heap, error.what()).value();
}

/// A block that runs the code, if that defines something, a complaint if it is malformed, or nil.
Value blockToDefine(Vm& vm, Unused /*self*/, String code) try {
    const SourceUnit unit = compileScript(decodeSource("debugger", code.utf8()));
    return unit.definitions.empty() ? Value::nil() : Loader(vm).prepareScript(unit).value();
} catch (const CompileError& error) {
    return makeString(vm.heap, error.what()).value();
}

/// Nil unless coverage is being counted.
Value coverageWithout(Vm& vm, Unused /*self*/, Array foreignFolders) {
    auto* coverage = vm.findExtension<debug::Coverage>();
    if (coverage == nullptr) return Value::nil();
    for (const Value each : foreignFolders.elements()) {
        if (HostPath::accepts(each)) coverage->leaveOut(HostPath(each).bytes());
    }
    return makeString(vm.heap, coverage->summary()).value();
}

}  // namespace

PrimitiveRows debugStopPrimitives() {
    static constexpr std::array kRows{
        primitive<setBreakpoints>("debugSetBreakpoints"),
        primitive<hearSignals>("debugHearSignals"),
        primitive<stepToFirstStatement>("debugStepToFirstStatement"),
        primitive<cancelStep>("debugCancelStep"),
        primitive<passStoppedCall>("debugPass"),
        primitive<canStop>("debugCanStop"),
        primitive<hasLooseEnds>("debugHasLooseEnds"),
        primitive<noteStop>("debugNoteStop"),
        primitive<noteResumption>("debugNoteResumption"),
        primitive<loadedFiles>("debugLoadedFiles"),
        primitive<statementLines>("debugStatementLines"),
        primitive<stepsToRedefine>("debugStepsToRedefine"),
        primitive<blockToDefine>("debugBlockToDefine"),
        primitive<coverageWithout>("debugCoverage"),
    };
    return kRows;
}

}  // namespace spyglass
