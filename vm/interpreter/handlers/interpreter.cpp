// The dispatch tables, all made from the same handlers. See handler.h for their rules.
#include "vm/interpreter/interpreter.h"

#include <utility>

#include "vm/interpreter/handlers/by_opcode.h"
#include "vm/interpreter/handlers/value_analysis.h"

namespace spyglass {
namespace handlers {
namespace {

/// Takes any sample that is due, and leaves the other requests to the next real poll, so that
/// profiling never changes where processes switch.
SPYGLASS_HANDLER_CONVENTION void sampleThenRun(SPYGLASS_HANDLER_PARAMETERS);

template <Handler kHandler>
HANDLER(sampling) {
    if (vm.attention.isNeededAt(fp)) [[unlikely]] {
        GOTO(sampleThenRun);
    }
    GOTO(kHandler);
}

/// Which instructions look for the profiler's ticks, besides the polls. With returns, even a leaf
/// with no loop is seen. With all, so is the very line, but the program runs a tenth slower.
enum class TickChecks : std::uint8_t { None, Returns, All };

template <TickChecks kTickChecks, Opcode kOpcode, Handler kThen = dispatch>
constexpr Handler handlerOf() {
    constexpr bool kReturns = kOpcode == Opcode::Return || kOpcode == Opcode::ReturnConstant ||
                              kOpcode == Opcode::ReturnFromHome;
    if constexpr (kTickChecks == TickChecks::All ||
                  (kTickChecks == TickChecks::Returns && kReturns)) {
        return sampling<kHandlerOf<kOpcode, kThen>>;
    } else {
        return kHandlerOf<kOpcode, kThen>;
    }
}

/// The handler for a linked opcode, starting at one instruction of its fused run.
template <TickChecks kTickChecks, std::size_t kNumber, std::size_t kPart = 0>
constexpr Handler runOf() {
    if constexpr (kNumber < kOpcodeCount) {
        return handlerOf<kTickChecks, static_cast<Opcode>(kNumber)>();
    } else if constexpr (kPart == kFusions[kNumber - kOpcodeCount].length) {
        return dispatch;
    } else {
        return handlerOf<kTickChecks, kFusions[kNumber - kOpcodeCount].opcodes[kPart],
                         runOf<kTickChecks, kNumber, kPart + 1>()>();
    }
}

template <TickChecks kTickChecks>
constexpr DispatchTable kTableWith = []<std::size_t... kNumbers>(std::index_sequence<kNumbers...>) {
    return DispatchTable{{runOf<kTickChecks, kNumbers>()...}};
}(std::make_index_sequence<kLinkedOpcodeCount>());

/// A return does not poll, but millions in a row take milliseconds. The library's callers are left
/// alone, since it may rely on that.
template <bool kIsConstant>
HANDLER(returnThenPoll) {
    const bool hasCaller = Frame::at(fp).window != 0;
    pc = popFrame(fp, kIsConstant ? constantOf(pc) : fp[pc->a]);
    if (hasCaller && vm.attention.isNeeded() && codeOf(fp).method.scope == Scope::User) {
        GOTO(pollHere<>);
    }
    NEXT(pc);
}

/// For a process whose stack is very deep. No return is fused with what comes before it.
constexpr DispatchTable kDeepTable = [] {
    DispatchTable table = kTableWith<TickChecks::None>;
    table[Opcode::Return] = returnThenPoll<false>;
    table[Opcode::ReturnConstant] = returnThenPoll<true>;
    for (std::size_t index = 0; index < kFusions.size(); ++index) {
        const Fusion& run = kFusions.at(index);
        const Opcode last = run.opcodes.at(run.length - 1);
        if (last == Opcode::Return || last == Opcode::ReturnConstant) {
            table.of.at(kOpcodeCount + index) = table[run.opcodes.front()];
        }
    }
    return table;
}();

HANDLER(tracePrimitive) {
    if (pc != codeOf(fp).entry)
        GOTO(primitive<Tracing::Off>);  // The one that ends a process has no method.
    if (vm.values.isOn()) GOTO((primitive<Tracing::On, true>));
    GOTO(primitive<Tracing::On>);
}

template <Handler kHandler>
HANDLER(traceReturn) {
    vm.instrumentation.noteExit(vm.process(), {fp, pc});
    GOTO(kHandler);
}

/// Each instruction that stands for a send makes it, so that no fast path hides a call. Only blocks
/// are still called directly, since `value` is no more than that.
constexpr DispatchTable kGeneralTable = [] {
    DispatchTable table = kTableWith<TickChecks::None>;
    for (std::size_t opcode = 0; opcode < kOpcodeCount; ++opcode) {
        const OpcodeInfo& info = kOpcodes[opcode];
        const bool isNeverSent = info.selector == "==" || info.selector == "~~";
        if (!info.selector.empty() && !isNeverSent && info.operands != Operands::Send) {
            table.of.at(opcode) = sendOperator;
        }
    }
    table[Opcode::At] = send<1>;
    table[Opcode::ReturnFromHome] = unwindToHome;
    table[Opcode::AtPut] = send<2>;
    table[Opcode::Size] = send<0>;
    table[Opcode::Primitive] = tracePrimitive;
    table[Opcode::Return] = traceReturn<returnRegister>;
    table[Opcode::ReturnConstant] = traceReturn<returnConstant>;
    return table;
}();

/// A method begins at its first instruction, or where its primitive has failed. Seeing it there
/// covers every way in which a frame can be pushed.
SLOW_PATH(traceThenRun) {
    const Frame& frame = Frame::at(fp);
    if (pc == frame.code->methodStart && !frame.has(Frame::Traced)) {
        vm.instrumentation.noteEntry({fp, pc});
    }
    if (pc == frame.code->entry && !frame.has(Frame::Counted) && vm.profiler.countsCalls()) {
        vm.profiler.countCall({fp, pc});
    }
    GOTO(kGeneralTable[plain(pc->op)]);
}

/// The normal table, with other handlers where the value analysis must see the effects.
constexpr DispatchTable kEffectsTable = [] {
    DispatchTable table = kTableWith<TickChecks::None>;
    table[Opcode::AtPut] = analyzedAtPut;
    table[Opcode::Primitive] = analyzedPrimitive;
    table[Opcode::ReturnFromHome] = unwindToHome;
    return table;
}();

template <Opcode kOpcode>
SLOW_PATH(analyzeThenRun) {
    // The Return after a primitive runs only if a poll is due, which is no cost of the program's.
    const bool endsPrimitive = kOpcode == Opcode::Return && pc == codeOf(fp).entry + 1 &&
                               plain(pc[-1].op) == Opcode::Primitive;
    if (!endsPrimitive) vm.values.countInstruction();
    if (pc == codeOf(fp).entry) vm.values.noteEntry({fp, pc});
    reportBeforeRunning<kOpcode>(pc, fp, vm.values);
    if (vm.instrumentation.isOn()) GOTO(traceThenRun);
    constexpr Handler kHandler = kEffectsTable[kOpcode];
    GOTO(kHandler);
}

constexpr DispatchTable kAnalysisTable =
    []<std::size_t... kNumbers>(std::index_sequence<kNumbers...>) {
        return DispatchTable{{analyzeThenRun<plain(static_cast<Opcode>(kNumbers))>...}};
    }(std::make_index_sequence<kLinkedOpcodeCount>());

HANDLER(runUnwatched) {
    if (vm.values.isOn()) GOTO(kAnalysisTable[pc->op]);
    if (vm.instrumentation.isOn()) GOTO(traceThenRun);
    GOTO(kTableWith<TickChecks::None>[plain(pc->op)]);
}

[[gnu::noinline]] bool callsDebugger(const Instruction* pc, Registers fp, Vm& vm) try {
    const Code& code = codeOf(fp);
    if (code.indexOf(pc) >= code.instructions().size()) return false;  // A stub of the VM's own.
    const Value reason = vm.instrumentation.watcher()->before(save(pc, fp, vm).stack.top());
    if (reason.isNil()) return false;
    callOut(pc, fp, vm, code.spareRegister(), symbol(vm, "reached:"), vm.libraryGlobal("Debugger"),
            reason);
    return true;
} catch (const std::bad_alloc&) {
    return false;  // The debugger misses a stop, and the program nothing.
}

SLOW_PATH(watchThenRun) {
    if (callsDebugger(pc, fp, vm)) GOTO(resume);
    GOTO(runUnwatched);
}

/// One instruction, even if it starts a run.
HANDLER(runAlone) {
    const CodeWatcher* watcher = vm.instrumentation.watcher();
    if (watcher != nullptr && codeOf(fp).quietEpoch != watcher->epoch) GOTO(watchThenRun);
    GOTO(runUnwatched);
}

SLOW_PATH(sampleThenRun) {
    save(pc, fp, vm);
    sampleNow(vm);
    GOTO(runAlone);
}

HANDLER(countThenRun) {
    if (vm.watcher.isDue(vm.clock.countInstruction())) [[unlikely]] {
        vm.watcher.serve(vm.clock.now());
    }
    GOTO(sampling<runAlone>);
}

constexpr DispatchTable everywhere(Handler handler) {
    DispatchTable table{};
    table.of.fill(handler);
    return table;
}

constexpr DispatchTable kTracingTable = everywhere(sampling<runAlone>);

/// On a virtual clock, time passes as instructions run.
constexpr DispatchTable kCountingTable = everywhere(countThenRun);

}  // namespace

const DispatchTable* tableFor(const Vm& vm) {
    if (vm.clock.isVirtual()) return &kCountingTable;
    if (vm.instrumentation.isUnfused()) return &kTracingTable;
    if (vm.values.isOn()) return vm.profiler.isOn() ? &kTracingTable : &kAnalysisTable;
    if (!vm.profiler.isOn()) {
        const bool isVeryDeep = vm.process().stack.capacityBytes() >= kVeryDeepBytes;
        return isVeryDeep ? &kDeepTable : &kTableWith<TickChecks::None>;
    }
    return vm.profiler.seeksLine() ? &kTableWith<TickChecks::All>
                                   : &kTableWith<TickChecks::Returns>;
}

}  // namespace handlers

Stop interpret(Vm& vm) {
    vm.run.stop.reset();
    vm.attention.request(Request::Alarm);
    vm.attention.request(Request::Beat);
    vm.stalls.restart();
    vm.watcher.setIdle(false);
    vm.watcher.start();
    vm.profiler.noteResumption();
    // Each handler jumps to the next, and the last returns once a poll has said to stop.
    handlers::pollSaved<PollSite::Body>(nullptr, nullptr, nullptr, vm, 0);
    if (vm.run.stop == Stop::UserInterrupt) {
        vm.output.pass();  // The guest is about to be told, even if nobody reads what it prints.
    } else {
        vm.output.flush();
    }
    vm.profiler.notePause();
    vm.watcher.setIdle(true);
    return vm.run.stop.value_or(Stop::Exit);
}

}  // namespace spyglass
