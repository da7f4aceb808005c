#include "vm/profiler/guest_stacks.h"

#include <ranges>

#include "vm/bytecode/effects.h"
#include "vm/object/views.h"

namespace spyglass {
namespace {

using probes::FrameId;
using probes::FrameKind;
using probes::StackId;

/// Past this, a stack shows each method of a recursion only once more. Otherwise one that overflows
/// would cost seconds, and a gigabyte.
constexpr std::size_t kDeepestWholeBytes = std::size_t{8} << 20;
constexpr int kLongestCycle = 32;

bool isNearTop(const probes::StackTree& tree, StackId stack, FrameId frame) {
    for (int step = 0; step < kLongestCycle && tree.frameOf(stack) != frame; ++step) {
        stack = tree.parentOf(stack);
    }
    return tree.frameOf(stack) == frame;
}

/// The line of the instruction before that one, or of the code's heading if there is none.
probes::Line lineBefore(const Code& code, std::size_t index) {
    const auto& positions = code.function.positions;
    return (index - 1 < positions.size() ? positions[index - 1] : code.function.position).line;
}

std::vector<bool> jumpTargetsOf(const Function& function) {
    std::vector<bool> isTarget(function.instructions.size());
    for (std::size_t index = 0; index < isTarget.size(); ++index) {
        const Instruction& each = function.instructions[index];
        if (isJump(each)) isTarget[targetOf(each, index)] = true;
    }
    return isTarget;
}

std::optional<std::string> textIn(const Process& process, Process::Slot slot) {
    const Value* text = kernelSlot(process.object, slot);
    if (text == nullptr || !String::accepts(*text)) return std::nullopt;
    return String(*text).utf8();
}

}  // namespace

StackId GuestStacks::upTo(const Process& process, Activation call) {
    const probes::Line line = lineOf(call);
    const StackId below = beneath(process, call);
    return tree_.push(below, known(call.code()).frame, line);
}

StackId GuestStacks::sampled(const Process& process, Activation call, Precision lineIs) {
    const StackId below = beneath(process, call);
    const probes::Line line = lineOf(call);
    KnownCode& code = known(call.code());
    if (lineIs == Precision::Exact) code.lastExactLine = line;
    return tree_.push(below, code.frame, code.lastExactLine.value_or(line));
}

StackId GuestStacks::entering(const Process& process, Activation call) {
    const Code& code = call.code();
    const StackId below = beneath(process, call);
    return tree_.push(below, known(code).frame, code.function.position.line);
}

/// The instruction before a jump's target may not have run, so its line must not be charged.
probes::Line GuestStacks::lineOf(Activation call) {
    const std::size_t index = call.nextIndex();
    if (!call.isInnermost()) return lineBefore(call.code(), index);
    std::vector<bool>& isJumpedTo = known(call.code()).isJumpedTo;
    if (isJumpedTo.empty()) isJumpedTo = jumpTargetsOf(call.code().function);
    return lineBefore(call.code(),
                      index < isJumpedTo.size() && isJumpedTo[index] ? index + 1 : index);
}

StackId GuestStacks::beneath(const Process& process, Activation call) {
    unseen_.clear();
    Activation seen = call;
    for (; seen && StackId{seen.stackId()} == StackId::Root; ++seen) {
        unseen_.push_back(seen);
    }
    StackId stack = seen ? StackId{seen.stackId()} : rootOf(process);
    for (const Activation& each : unseen_ | std::views::reverse) {
        if (const Activation caller = each.caller(); caller && !caller.code().method.isHidden) {
            const FrameId frame = known(caller.code()).frame;
            const bool isRunaway = process.stack.offsetOf(each) > kDeepestWholeBytes;
            if (!isRunaway || !isNearTop(tree_, stack, frame)) {
                stack = tree_.push(stack, frame, lineBefore(caller.code(), caller.nextIndex()));
            }
        }
        each.setStackId(static_cast<std::uint32_t>(stack));
    }
    return stack;
}

StackId GuestStacks::rootOf(const Process& process) {
    const auto route = textIn(process, Process::Route);
    return tree_.push(StackId::Root, route ? named(FrameKind::Process, *route) : nameOf(process));
}

FrameId GuestStacks::nameOf(const Process& process) {
    if (const auto name = textIn(process, Process::Name)) return named(FrameKind::Process, *name);
    std::optional<FrameId>& label = known(*process.origin).asOrigin;
    if (!label) label = named(FrameKind::Process, process.label());
    return *label;
}

StackId GuestStacks::push(StackId stack, FrameKind kind, const std::string& name) {
    return tree_.push(stack, named(kind, name));
}

FrameId GuestStacks::named(FrameKind kind, const std::string& name) {
    return tree_.internFrame({kind, name});
}

GuestStacks::KnownCode& GuestStacks::known(const Code& code) {
    if (code.profilerKey < firstKey_) {
        const auto& file = code.method.definition->file;
        auto& source = sources_[file];
        if (source == nullptr) {
            source = std::make_shared<const probes::SourceText>(probes::SourceText{
                file->path(), std::string(file->text()), code.method.scope == Scope::Library});
        }
        code.profilerKey = firstKey_ + codes_.size();
        codes_.push_back({tree_.internFrame(
            {FrameKind::Method, code.name(), source, code.function.position.line})});
    }
    return codes_[code.profilerKey - firstKey_];
}

void GuestStacks::forgetLines() {
    for (KnownCode& each : codes_) {
        each.lastExactLine.reset();
    }
}

void GuestStacks::forget(const Process& process) {
    for (const Activation call : process.stack.top()) {
        call.setStackId(0);
    }
}

void GuestStacks::clear(ProcessTable& processes) {
    processes.forEach(forget);
    const std::uint64_t nextKey = firstKey_ + codes_.size();
    *this = {};
    firstKey_ = nextKey;
}

}  // namespace spyglass
