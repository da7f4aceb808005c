// Sends, block calls, primitives and returns.
#pragma once

#include <vector>

#include "vm/interpreter/exhaustion.h"
#include "vm/interpreter/handlers/handler.h"
#include "vm/interpreter/unwinder.h"

namespace spyglass::handlers {

inline void pushFrame(const Instruction* pc, Value* window, Code* code) {
    // The instruction's a and b are the frame's result and window, in the same order.
    const std::uint64_t link = *reinterpret_cast<const std::uint32_t*>(&pc->a);
    Frame& frame = Frame::at(window);
    frame.returnPc = pc + 1;
    frame.code = code;
    *reinterpret_cast<std::uint64_t*>(&frame.result) = link;
}

inline Class* lookupStart(const Instruction* pc, Registers fp, Vm& vm) {
    Class& receiverClass = vm.classes.classOf(fp[pc->b]);
    const Class* owner = codeOf(fp).method.owner;
    // Self may have been replaced by an object of a class to which these methods do not apply.
    const bool isSuper =
        pc->op == Opcode::SuperSend && owner != nullptr && receiverClass.isOrInheritsFrom(*owner);
    return isSuper ? owner->superclass : &receiverClass;
}

[[gnu::noinline]] inline void pushUncached(const Instruction* pc, Registers fp, Vm& vm) try {
    std::array<Value, kMaxArguments + 1> values;
    std::copy_n(fp + pc->b, pc->n + 1, values.begin());
    pushSend(vm, save(pc, fp, vm), lookupStart(pc, fp, vm), atDistance<SendSite>(pc)->selector,
             {values.data(), pc->n + std::size_t{1}}, {pc + 1, pc->a});
} catch (const std::bad_alloc&) {
    endClientsProcessOrThrow(vm);
}

// From here on, a send's receiver and arguments are in its window.

SLOW_PATH(sendUncached) {
    pushUncached(pc, fp, vm);
    GOTO(resume);
}

/// Pushes the target's frame, and moves pc and fp into it.
[[gnu::always_inline]] inline void enter(const CallTarget& target, const Instruction*& pc,
                                         Registers& fp, Value* window) {
    pushFrame(pc, window, target.code);
    fp = window;
    pc = target.entry;
}

/// Null if the nursery is full.
[[gnu::always_inline]] inline Object* tryInstantiate(Shape shape, Vm& vm) {
    const std::size_t slotCount = shape.slotCount();
    Object* made = vm.heap.tryAllocate(shape, (slotCount + 1) * sizeof(Value));
    if (made == nullptr) return nullptr;
    forEachBelow(slotCount, [&](std::size_t slot) { made->slot(slot) = Value::nil(); });
    return made;
}

/// Fails for a read-only object, and for a store that needs the write barrier.
[[gnu::always_inline]] inline bool trySet(Object* holder, std::size_t slot, Value value, Vm& vm) {
    if (holder->has(Object::ReadOnly) || vm.heap.needsRemembering(holder, value)) return false;
    holder->slot(slot) = value;
    return true;
}

#define ANSWER(value)    \
    fp[pc->a] = (value); \
    NEXT(pc + 1)

#define ANSWER_THEN(value) \
    fp[pc->a] = (value);   \
    THEN(pc + 1)

#define ENTER(target, window)                                       \
    enter(target, pc, fp, window);                                  \
    if (entryNeedsPoll(fp, (target).frameBytes, vm)) [[unlikely]] { \
        GOTO(pollHere<PollSite::Entry>);                            \
    }                                                               \
    BEGIN(*(target).code)

/// Goes on with the method of a primitive that has failed.
HANDLER(fallBack) {
    pc += 2;
    if (codeOf(fp).turns.rise()) GOTO(fallBackHot);
    NEXT(pc);
}

/// Finishes a quick primitive that has needed a frame after all: it failed, or a poll is due and a
/// sample must be charged to it. Its result is in its first instruction's register.
SLOW_PATH(concludeQuickPrimitive) {
    const Value result = fp[pc->a];
    if (result == Value::failed()) {
        Frame& frame = Frame::at(fp);
        frame.caller()->code->feedbackAt(frame.returnPc - 1).flags |= Feedback::FailedPrimitive;
        GOTO(fallBack);
    }
    if (result == Value::exhausted()) NEXT(pc);
    pc += 1;
    GOTO(pollHere<>);
}

// These are macros because only a handler itself can make a tail call. Like NEXT and GOTO, they use
// the handler's parameters: pc, fp, table, vm and carry. Any other name they need is an argument.

/// Tries the target's primitive, provided that there is room to give it a frame after all.
#define TRY_QUICKLY(target, window, link)                                                  \
    if (!entryNeedsPoll(window, (target).frameBytes, vm)) [[likely]] {                     \
        Code* const code = (target).code;                                                  \
        const Value result = linkedOperand<PrimitiveFunction>((target).entry)(vm, window); \
        carry = 0; /* Or it would be saved across the call. */                             \
        if (!result.isSentinel() && !vm.attention.isNeededAt(fp)) [[likely]] {             \
            ANSWER(result);                                                                \
        }                                                                                  \
        Frame::at(window) = {pc + 1, code, pc->a, link, 0};                                \
        fp = window;                                                                       \
        pc = code->entry;                                                                  \
        fp[pc->a] = result;                                                                \
        GOTO(concludeQuickPrimitive);                                                      \
    }

/// Does what a target says.
#define INVOKE(target, receiver, window)                                     \
    using Kind = CallTarget::Kind;                                           \
    const Kind kind = (target).kind;                                         \
    if (kind == Kind::Quick) {                                               \
        TRY_QUICKLY(target, window, pc->b)                                   \
    } else if (kind >= Kind::Instantiate) {                                  \
        const Object* made = tryInstantiate((target).shape, vm);             \
        if (made == nullptr) GOTO(sendUncached);                             \
        if (kind == Kind::Instantiate) {                                     \
            ANSWER(made->value());                                           \
        }                                                                    \
        (window)[0] = made->value();                                         \
    } else if (kind == Kind::Setter) {                                       \
        if (trySet((receiver).asObject(), (target).slot, (window)[1], vm)) { \
            ANSWER(receiver);                                                \
        }                                                                    \
    } else if (kind == Kind::Constant) {                                     \
        ANSWER(constantOf((target).entry));                                  \
    } else if (kind == Kind::Self) {                                         \
        ANSWER(receiver);                                                    \
    }                                                                        \
    ENTER(target, window)

/// As INVOKE, but only for the two commonest kinds of target.
#define INVOKE_IF_COMMON(target, receiver, window, then)        \
    if ((target).kind == CallTarget::Kind::Call) [[likely]] {   \
        ENTER(target, window);                                  \
    }                                                           \
    if ((target).kind == CallTarget::Kind::Getter) [[likely]] { \
        fp[pc->a] = (receiver).asObject()->slot((target).slot); \
        pc += 1;                                                \
        GOTO(then);                                             \
    }

/// The site's first target matches, but is not of a kind that INVOKE_IF_COMMON handles.
SLOW_PATH(sendUncommon) {
    const CallTarget& target = atDistance<SendSite>(pc)->targets[0];
    Value* const window = fp + pc->b;
    INVOKE(target, window[0], window);
}

SPYGLASS_HANDLER_CONVENTION void sendPolymorphic(SPYGLASS_HANDLER_PARAMETERS);

[[gnu::noinline]] inline void reportMiss(Value receiver, Value selector, Vm& vm) try {
    vm.probes.fire<probes::Event::SendMiss>(vm.process().pid,
                                            vm.classes.classOf(receiver).fullName().c_str(),
                                            String(selector).utf8().c_str());
} catch (const std::bad_alloc&) {
    return;  // A tracer loses the event, and the program nothing.
}

/// In the place of what the instruction would have answered.
[[gnu::noinline]] inline void signalExhaustion(const Instruction* pc, Registers fp, Vm& vm) try {
    save(pc + 1, fp, vm);
    callOut(pc + 1, fp, vm, pc->a, symbol(vm, "heapExhausted"), vm.process().object);
} catch (const std::bad_alloc&) {
    endClientsProcessOrThrow(vm);
}

/// A method's first call links it, which takes memory, and profiles must yield theirs. Answers
/// nothing if there is still none.
[[gnu::noinline]] inline std::optional<bool> tryFill(const Instruction* pc, Registers fp, Vm& vm) {
    for (int attempt = 0; attempt < 2; ++attempt) {
        try {
            return vm.sendCache.fill(codeOf(fp), *atDistance<SendSite>(pc), classIndexOf(fp[pc->b]),
                                     lookupStart(pc, fp, vm));
        } catch (const std::bad_alloc&) {
            vm.profiler.dropAll();
        }
    }
    signalExhaustion(pc, fp, vm);
    return std::nullopt;
}

SLOW_PATH(sendMiss) {
    SendSite& site = *atDistance<SendSite>(pc);
    if (probes::isOn(probes::Event::SendMiss)) reportMiss(fp[pc->b], site.selector, vm);
    const std::optional<bool> isFound = tryFill(pc, fp, vm);
    if (!isFound) GOTO(resume);
    if (!*isFound) GOTO(sendUncached);
    GOTO(sendPolymorphic);
}

/// Null if neither the site nor, once that is full, the VM's table has one.
[[gnu::always_inline]] inline const CallTarget* knownTarget(const Instruction* pc, Registers fp,
                                                            ClassIndex receiverClass,
                                                            const Vm& vm) {
    const SendSite& site = *atDistance<SendSite>(pc);
    for (const CallTarget& each : site.targets) {
        if (each.receiverClass == receiverClass) return &each;
    }
    Feedback& feedback = codeOf(fp).feedbackAt(pc);
    if (!feedback.has(Feedback::ManyClasses)) feedback.noteReceiver(receiverClass);
    const bool isFull = site.targets.back().receiverClass != ClassIndex::None;
    return isFull && pc->op != Opcode::SuperSend ? vm.sendCache.peek(receiverClass, site.selector)
                                                 : nullptr;
}

SLOW_PATH(sendPolymorphic) {
    Value* const window = fp + pc->b;
    const CallTarget* target = knownTarget(pc, fp, classIndexOf(window[0]), vm);
    if (target == nullptr) GOTO(sendMiss);
    INVOKE_IF_COMMON(*target, window[0], window, dispatch)
    INVOKE(*target, window[0], window);
}

/// Copies the arguments that the instruction names to its window. They may overlap it.
template <int kCount>
[[gnu::always_inline]] inline void placeArguments(const Instruction* pc, Registers fp,
                                                  Value* window) {
    if constexpr (kCount == 1) {
        window[1] = fp[pc->d];
    } else if constexpr (kCount == 2) {
        const Value second = fp[pc->e];
        window[1] = fp[pc->d];
        window[2] = second;
    }
}

template <int kNamedArguments, Handler kThen = dispatch>
HANDLER(send) {
    const Value receiver = fp[pc->c];
    SendSite& site = *atDistance<SendSite>(pc);
    const CallTarget& target = site.targets[0];
    Value* const window = fp + pc->b;
    site.count += 1;
    placeArguments<kNamedArguments>(pc, fp, window);
    window[0] = receiver;
    if (target.receiverClass != classIndexOf(receiver)) [[unlikely]] {
        GOTO(sendPolymorphic);
    }
    INVOKE_IF_COMMON(target, receiver, window, kThen)
    GOTO(sendUncommon);
}

/// The fallback of an instruction that has a site: `at:`, `size`, `value`.
template <int kNamedArguments>
SLOW_PATH(sendAfterAll) {
    GOTO(send<kNamedArguments>);
}

/// The fallback of an instruction that has no site and no window: arithmetic, `=`, `not`.
SLOW_PATH(sendOperator) {
    const Opcode opcode = plain(pc->op);
    const Operands operands = infoOf(opcode).operands;
    const Value selector = vm.opcodeSelectors[static_cast<std::size_t>(opcode)];
    const Value receiver = fp[pc->b];
    const Value argument = operands == Operands::BinaryK ? constantOf(pc) : fp[pc->c];
    const CallTarget* target = vm.sendCache.peek(classIndexOf(receiver), selector);
    if (target == nullptr) [[unlikely]] {
        if (operands == Operands::Unary) {
            callOut(pc + 1, fp, vm, pc->a, selector, receiver);
        } else {
            callOut(pc + 1, fp, vm, pc->a, selector, receiver, argument);
        }
        GOTO(resume);
    }
    const Register link = codeOf(fp).spareWindow();
    Value* const window = fp + link;
    window[0] = receiver;
    window[1] = argument;
    if (target->kind == CallTarget::Kind::Quick) TRY_QUICKLY(*target, window, link)
    Frame::at(window) = {pc + 1, target->code, pc->a, link, 0};
    fp = window;
    pc = target->entry;
    if (entryNeedsPoll(fp, target->frameBytes, vm)) GOTO(pollHere<PollSite::Entry>);
    BEGIN(*target->code);
}

inline void noteOperatorSend(const Instruction* pc, Registers fp) {
    Feedback& feedback = codeOf(fp).feedbackAt(pc);
    feedback.noteReceiver(classIndexOf(fp[pc->b]));
    if (feedback.sendCount < UINT16_MAX) feedback.sendCount += 1;
}

/// The same, after a fast path that did not apply.
SLOW_PATH(sendOperatorAfterAll) {
    noteOperatorSend(pc, fp);
    GOTO(sendOperator);
}

[[gnu::noinline]] inline void unpackWithRoom(Stack& stack, Vm& vm) try {
    stack.reserve(stack.neededBytes());
    Closure(stack.fp[0]).unpack(stack.fp, stack.top().code().argumentCount);
} catch (const std::bad_alloc&) {
    endClientsProcessOrThrow(vm);
}

/// The block's frame is pushed, with the closure in register 0, but there may be no room to unpack.
SLOW_PATH(enterBlockSlowly) {
    unpackWithRoom(save(pc, fp, vm).stack, vm);
    GOTO(pollSaved<PollSite::Entry>);
}

template <Handler kThen>
SLOW_PATH(noteBlock) {
    vm.sendCache.noteBlock(codeOf(fp), *atDistance<SendSite>(pc), Closure(fp[pc->c]).code());
    GOTO(kThen);
}

template <int kCount>
HANDLER(callBlock) {
    const Value receiver = fp[pc->c];
    if (!Closure::accepts(receiver)) [[unlikely]] {
        GOTO(sendAfterAll<kCount>);
    }
    const Closure block(receiver);
    Code& code = block.code();
    if (code.argumentCount != kCount) [[unlikely]] {
        GOTO(sendAfterAll<kCount>);
    }
    SendSite& site = *atDistance<SendSite>(pc);
    if (!site.hasManyBlocks && site.block != &code) [[unlikely]] {
        GOTO(noteBlock<callBlock<kCount>>);
    }
    site.count += 1;
    Value* const window = fp + pc->b;
    placeArguments<kCount>(pc, fp, window);
    pushFrame(pc, window, &code);
    fp = window;
    pc = code.entry;
    if (entryNeedsPoll(fp, code.frameBytes, vm)) [[unlikely]] {
        fp[0] = receiver;
        GOTO(enterBlockSlowly);
    }
    block.unpack(fp, kCount);
    BEGIN(code);
}

/// Answers the caller's next instruction.
[[gnu::always_inline]] inline const Instruction* popFrame(Registers& fp, Value answer) {
    const Frame& frame = Frame::at(fp);
    const Instruction* returnPc = frame.returnPc;
    const Register result = frame.result;
    fp = fp - frame.window;
    fp.first[result] = answer;  // A compiled frame has more slots than its code has registers.
    return returnPc;
}

HANDLER(returnRegister) {
    NEXT(popFrame(fp, fp[pc->a]));
}

HANDLER(returnConstant) {
    NEXT(popFrame(fp, constantOf(pc)));
}

SLOW_PATH(unwindToHome) {
    save(pc, fp, vm);
    const Search search = returnFromHome(vm, fp[pc->c], fp[pc->b]);
    const Value blocks = vm.classes.at(ClassIndex::BlockClosure).object;
    if (search == Search::NotFound) {
        callOut(pc + 1, fp, vm, pc->a, symbol(vm, "cannotReturn:"), blocks, fp[pc->b]);
    } else if (search == Search::TooDeep) {
        callOut(pc + 1, fp, vm, pc->a, symbol(vm, "return:toFarHome:"), blocks, fp[pc->b],
                fp[pc->c]);
    }
    GOTO(resume);
}

/// Most such returns pass only a loop and its block, and leave nothing for the unwinder to do.
HANDLER(returnNonLocally) {
    Frame* home = findPlainHome(&Frame::at(fp), pc, fp[pc->c], Stack::kCallsInPiece);
    if (home == nullptr || vm.process().stack.hasOverflowed) GOTO(unwindToHome);
    const Value answer = fp[pc->b];
    fp = home->registers();
    NEXT(popFrame(fp, answer));
}

/// Runs a primitive again after a full collection, and raises OutOfMemory if that is no help.
[[gnu::noinline]] inline Value retryWithRoom(const Instruction* pc, Registers fp, Vm& vm) {
    collectNow(vm, MayCollect{}, CollectionKind::Major);
    const Value result = linkedOperand<PrimitiveFunction>(pc)(vm, fp);
    if (result != Value::exhausted()) return result;
    vm.collector.takeExhaustion();  // One OutOfMemory is enough.
    signalExhaustion(pc, fp, vm);
    return Value::transferred();
}

enum class Tracing : bool { Off, On };

template <Tracing kTracing, bool kIsAnalyzed = false>
HANDLER(primitive) {
    if constexpr (kIsAnalyzed) vm.values.notePrimitive({fp, pc});
    fp[pc->a] = Value::nil();  // The collector treats it as live.
    save(pc + 1, fp, vm);
    Value result = kTracing == Tracing::On ? vm.instrumentation.runPrimitive(codeOf(fp), fp)
                                           : linkedOperand<PrimitiveFunction>(pc)(vm, fp);
    carry = 0;
    if (result.isSentinel()) [[unlikely]] {
        if (result == Value::exhausted()) result = retryWithRoom(pc, fp, vm);
        if (result == Value::transferred()) GOTO(resume);
        if (result == Value::failed()) GOTO(fallBack);
    }
    if constexpr (kIsAnalyzed) vm.values.notePrimitiveDone({fp, pc}, result);
    if (vm.attention.isNeededAt(fp)) [[unlikely]] {
        fp[pc->a] = result;  // The frame stays through the poll, so a sample charges the primitive.
        GOTO(pollSaved<PollSite::Body>);
    }
    if constexpr (kIsAnalyzed) vm.values.noteExit({fp, pc}, result);
    NEXT(popFrame(fp, result));
}

}  // namespace spyglass::handlers
