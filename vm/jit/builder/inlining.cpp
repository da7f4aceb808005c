// Which calls are worth inlining, and the doing of it.
#include <algorithm>

#include "vm/jit/builder/builder.h"

namespace spyglass::jit {
namespace {

// Sizes are in instructions.
constexpr std::size_t kTinySize = 8;  ///< About what a call takes.
constexpr std::size_t kLargestMethod = 70;
constexpr std::size_t kLargestWithBlock = 250;
constexpr std::size_t kLargestRecursion = 24;
constexpr std::size_t kDeepestInlining = 14;

/// A send is hot if it is made this often for each call of the outermost method, or has been made
/// this many times in all.
constexpr double kLeastFrequency = 0.1;
constexpr std::uint32_t kLeastCount = 16;

bool isAtomic(const Code& code) {
    return std::ranges::count(code.function.instructions, Opcode::EnterAtomic, &Instruction::op) >
           0;
}

}  // namespace

const char* Builder::obstacleTo(const Code& callee, const Message& message) const {
    const std::size_t size = callee.instructions().size();
    if (callee.role != Code::Role::None || isAtomic(callee)) return "it needs a frame of its own";
    if (compiled_.code.role != Code::Role::None) return "its caller needs a frame of its own";
    if (callee.method.mayHaveForeignSelf) return "it finds its variables by name";
    if (hasLostIn(&callee, Cause::Home)) return "a block returns to it from afar";
    if (scope_->depth >= kDeepestInlining) return "too deep";
    const bool isPrimitive = callee.entry->op == Opcode::Primitive;
    if (callee.calls.count == 0 && !isPrimitive && size > kTinySize) return "it has never run";

    // A block that is made here costs an allocation, unless all that uses it is inlined. So it may
    // go over the budget, as may what is no larger than its call.
    const bool takesBlock = std::ranges::any_of(
        message.values, [&](const Node* each) { return knownBlock(each) != nullptr; });
    const bool isCheap = takesBlock || size <= kTinySize;
    if (inlinedCount_ + size > options_.inliningBudget * (isCheap ? 3 : 2) / 2)
        return "over the budget";
    if (size > (takesBlock ? kLargestWithBlock : kLargestMethod)) return "too large";

    std::size_t repeats = 0;
    for (const Scope* each = scope_; each != nullptr; each = each->caller) {
        repeats += &each->code == &callee ? 1 : 0;
    }
    const bool isLoop = takesBlock && callee.method.scope == spyglass::Scope::Library;
    if (repeats > (isLoop ? 3 : size <= kLargestRecursion && !takesBlock ? 1 : 0))
        return "recursive";

    const bool hasRoom = inlinedCount_ < options_.inliningBudget / 2;
    const bool isHot =
        message.frequency >= kLeastFrequency ||
        (hasRoom && message.count >= kLeastCount && scope_->frequency >= kLeastFrequency);
    return isHot || isCheap ? nullptr : "rarely called";
}

bool Builder::decideOn(const Code& callee, const Message& message) {
    const char* obstacle = obstacleTo(callee, message);
    if (options_.notes != nullptr) {
        options_.notes->push_back({scope_->depth, scope_->line, callee.name(), obstacle});
    }
    return obstacle == nullptr;
}

void Builder::inlineOrCall(Code& callee, const Message& message, Node* anchor, Endings& endings) {
    if (decideOn(callee, message))
        return inlineCall(callee, message, message.values, anchor, endings);
    end(endings, call(Op::Call, std::bit_cast<std::int64_t>(&callee), message));
}

void Builder::inlineCall(Code& callee, const Message& message, const Values& registers,
                         Node* anchor, Endings& endings) {
    Scope* const caller = scope_;
    Scope scope{.code = callee,
                .caller = caller,
                .callerState = stateAt(caller->index + 1, instruction().a, message.window),
                .callerPosition = compiled_.positions[caller->position],
                .returns = &endings,
                .anchor = anchor,
                .frequency = message.frequency,
                .depth = caller->depth + 1,
                .registers = registers};
    scope.registers.resize(callee.function.registerCount);
    relyOn(callee);
    inlinedCount_ += callee.instructions().size();
    scope_ = &scope;
    run(0);
    scope_ = caller;
    position_ = caller->position;
}

Code* Builder::knownBlock(const Node* closure) const {
    if (closure->type != ClassIndex::BlockClosure) return nullptr;
    if (closure->isConstant()) return &Closure(closure->value()).code();
    return closure->is(Op::Allocate) ? std::bit_cast<Code*>(closure->input(0)->number) : nullptr;
}

void Builder::inlineBlock(Code& block, const Message& message, Node* anchor, Endings& endings) {
    Node* closure = message.values.front();
    const auto word = [&](std::size_t index) {
        if (closure->is(Op::Allocate)) return closure->input(index);
        if (closure->isConstant()) return constant(Value::nil());
        Node* node = add(Op::LoadFixed, {closure}, static_cast<std::int64_t>(index));
        node->anchor = anchor;
        return node;
    };
    Values registers = message.values;
    registers.front() = word(1);
    for (std::size_t index = 0; index < block.captureCount; ++index) {
        registers.push_back(word(Closure::kFixedSlots + index));
    }
    inlineCall(block, message, registers, anchor, endings);
}

}  // namespace spyglass::jit
