// Gives each opcode its handler. See handlers/handler.h for the rules that they all follow.
#include "vm/interpreter/interpreter.h"

#include "vm/interpreter/handlers/arithmetic.h"
#include "vm/interpreter/handlers/control.h"
#include "vm/interpreter/handlers/data.h"
#include "vm/interpreter/handlers/sends.h"

namespace spyglass {
namespace handlers {
namespace {

// NOLINTBEGIN(readability-identifier-naming): the table finds each by its opcode's name.

#define ARITHMETIC(name, Operator)                                                 \
    constexpr Handler on##name = arithmetic<operators::Operator, Right::Register>; \
    constexpr Handler on##name##K = arithmetic<operators::Operator, Right::Constant>

ARITHMETIC(Add, Add);
ARITHMETIC(Subtract, Subtract);
ARITHMETIC(Multiply, Multiply);
ARITHMETIC(Divide, Divide);
ARITHMETIC(FloorDivide, FloorDivide);
ARITHMETIC(Modulo, Modulo);
ARITHMETIC(Percent, Modulo);
ARITHMETIC(BitAnd, BitAnd);
ARITHMETIC(BitOr, BitOr);
ARITHMETIC(BitXor, BitXor);
ARITHMETIC(BitShift, BitShift);
ARITHMETIC(And, And);
ARITHMETIC(Or, Or);
ARITHMETIC(ShiftLeft, ShiftLeft);
ARITHMETIC(ShiftRight, ShiftRight);

#define COMPARISON(name, Relation)                                                       \
    constexpr Handler on##name = comparison<Relation, Right::Register, Use::Answer>;     \
    constexpr Handler onTest##name = comparison<Relation, Right::Register, Use::Branch>; \
    constexpr Handler onTest##name##K = comparison<Relation, Right::Constant, Use::Branch>

COMPARISON(Less, std::less<>);
COMPARISON(Greater, std::greater<>);
COMPARISON(LessEqual, std::less_equal<>);
COMPARISON(GreaterEqual, std::greater_equal<>);
COMPARISON(Equal, std::equal_to<>);
COMPARISON(NotEqual, std::not_equal_to<>);

constexpr Handler onIdentical = identity<true, Right::Register, Use::Answer>;
constexpr Handler onNotIdentical = identity<false, Right::Register, Use::Answer>;
constexpr Handler onTestIdentical = identity<true, Right::Register, Use::Branch>;
constexpr Handler onTestIdenticalK = identity<true, Right::Constant, Use::Branch>;
constexpr Handler onIsNil = nilTest<true, Use::Answer>;
constexpr Handler onNotNil = nilTest<false, Use::Answer>;
constexpr Handler onTestIsNil = nilTest<true, Use::Branch>;
constexpr Handler onTestNotNil = nilTest<false, Use::Branch>;

constexpr Handler onJumpIfTrue = jumpIf<true>;
constexpr Handler onJumpIfFalse = jumpIf<false>;
constexpr Handler onJumpIfNil = jumpIfNil<true>;
constexpr Handler onJumpIfNotNil = jumpIfNil<false>;

constexpr Handler onLoadName = namedField;
constexpr Handler onStoreName = namedField;
constexpr Handler onStoreBox = store<BoxPlace>;
constexpr Handler onStoreElement = store<ElementPlace>;
constexpr Handler onMakeBox = allocate<NewBox>;
constexpr Handler onMakeArray = allocate<NewArray>;
constexpr Handler onMakeClosure = allocate<NewClosure>;

constexpr Handler onPrimitive = primitive<Tracing::Off>;
constexpr Handler onSend0 = send<0>;
constexpr Handler onSend1 = send<1>;
constexpr Handler onSend2 = send<2>;
constexpr Handler onSendN = send<0>;  // The arguments of these two are in place already.
constexpr Handler onSuperSend = send<0>;
constexpr Handler onValue0 = callBlock<0>;
constexpr Handler onValue1 = callBlock<1>;
constexpr Handler onValue2 = callBlock<2>;

// NOLINTEND(readability-identifier-naming)

constexpr DispatchTable kNormalTable{{
#define SPYGLASS_OPCODE_HANDLER(name, operands, selector, description) on##name,
    SPYGLASS_OPCODES(SPYGLASS_OPCODE_HANDLER)
#undef SPYGLASS_OPCODE_HANDLER
}};

/// Takes any sample that is due, and leaves the other requests to the next real poll. So a profile
/// never changes where processes switch.
template <Handler kHandler>
SLOW_PATH(sampleThen) {
    save(pc, fp, vm);
    sampleNow(vm);
    GOTO(kHandler);
}

template <Handler kHandler>
HANDLER(sampling) {
    if (vm.attention.isNeededAt(fp)) [[unlikely]] {
        GOTO(sampleThen<kHandler>);
    }
    GOTO(kHandler);
}

/// While a profile records, every instruction looks for ticks. Polls alone would never see a leaf
/// with no loop, and would charge a whole loop to its last line.
constexpr DispatchTable kProfilingTable{{
#define SPYGLASS_OPCODE_HANDLER(name, operands, selector, description) sampling<on##name>,
    SPYGLASS_OPCODES(SPYGLASS_OPCODE_HANDLER)
#undef SPYGLASS_OPCODE_HANDLER
}};

HANDLER(tracePrimitive) {
    if (pc != codeOf(fp).entry) GOTO(onPrimitive);  // The one that ends a process has no method.
    GOTO(primitive<Tracing::On>);
}

template <Handler kHandler>
HANDLER(traceReturn) {
    vm.instrumentation.noteExit(vm.process(), Frame::at(fp));
    GOTO(kHandler);
}

/// Each instruction that stands for a send makes it, so that no fast path hides a call. Only blocks
/// are still called directly, since `value` is no more than that.
constexpr DispatchTable kGeneralTable = [] {
    DispatchTable table = kProfilingTable;
    for (std::size_t opcode = 0; opcode < kOpcodeCount; ++opcode) {
        const OpcodeInfo& info = kOpcodes[opcode];
        const bool isNeverSent = info.selector == "==" || info.selector == "~~";
        if (!info.selector.empty() && !isNeverSent && info.operands != Operands::Send) {
            table.of.at(opcode) = sendOperator;
        }
    }
    table[Opcode::At] = send<1>;
    table[Opcode::AtPut] = send<2>;
    table[Opcode::Size] = send<0>;
    table[Opcode::Primitive] = tracePrimitive;
    table[Opcode::Return] = sampling<traceReturn<onReturn>>;
    table[Opcode::ReturnConstant] = sampling<traceReturn<onReturnConstant>>;
    return table;
}();

/// A method begins at its first instruction, or where its primitive has failed. Seeing it there
/// covers every way in which a frame can be pushed.
HANDLER(traceThenRun) {
    Frame& frame = Frame::at(fp);
    if (pc == frame.code->methodStart && !frame.has(Frame::Traced)) {
        vm.instrumentation.noteEntry(frame);
    }
    if (pc == frame.code->entry && !frame.has(Frame::Counted) && vm.profiler.countsCalls()) {
        vm.profiler.countCall(frame);
    }
    GOTO(kGeneralTable[pc->op]);
}

HANDLER(countThenRun) {
    if (vm.watcher.isDue(vm.clock.countInstruction())) [[unlikely]] {
        vm.watcher.serve(vm.clock.now());
    }
    if (vm.instrumentation.isOn()) GOTO(traceThenRun);
    GOTO(kProfilingTable[pc->op]);
}

constexpr DispatchTable everywhere(Handler handler) {
    DispatchTable table{};
    table.of.fill(handler);
    return table;
}

constexpr DispatchTable kTracingTable = everywhere(traceThenRun);

/// On a virtual clock, time passes as instructions run.
constexpr DispatchTable kCountingTable = everywhere(countThenRun);

}  // namespace

const DispatchTable* tableFor(const Vm& vm) {
    if (vm.clock.isVirtual()) return &kCountingTable;
    if (vm.instrumentation.isOn()) return &kTracingTable;
    return vm.profiler.isOn() ? &kProfilingTable : &kNormalTable;
}

}  // namespace handlers

void interpret(Vm& vm) {
    // With tail calls the first handler returns only to stop, and the loop goes round once.
    const Process* process = poll(vm, PollSite::Body);
    while (process != nullptr) {
        const handlers::DispatchTable* table = handlers::tableFor(vm);
        const Stack& stack = process->stack;
        const handlers::Flow flow =
            table->of[static_cast<std::size_t>(stack.pc->op)](stack.pc, stack.fp, table, vm);
        process = flow == handlers::Flow::Continue ? vm.scheduler.current() : nullptr;
    }
}

}  // namespace spyglass
