#include "vm/profiler/guest_stacks.h"

#include <ranges>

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

StackId rememberedIn(const Frame& frame) {
    return StackId{frame.marks >> Frame::kMarkBits};
}

/// The line of the instruction before pc, or of the code's heading if there is none.
probes::Line lineBefore(const Code& code, const Instruction* pc) {
    const Function& function = code.function;
    const std::size_t index = code.indexOf(pc) - 1;
    return (index < function.positions.size() ? function.positions[index] : function.position).line;
}

std::vector<bool> jumpTargetsOf(const Function& function) {
    std::vector<bool> isTarget(function.instructions.size());
    std::ptrdiff_t index = 0;
    for (const Instruction& each : function.instructions) {
        const Operands operands = infoOf(each.op).operands;
        if (operands == Operands::Jump || operands == Operands::Branch ||
            operands == Operands::Step) {
            isTarget[static_cast<std::size_t>(index + each.x)] = true;
        }
        index += 1;
    }
    return isTarget;
}

std::optional<std::string> textIn(const Process& process, Process::Slot slot) {
    const Value* text = kernelSlot(process.object, slot);
    if (text == nullptr || !String::accepts(*text)) return std::nullopt;
    return String(*text).utf8();
}

}  // namespace

StackId GuestStacks::upTo(const Process& process, Frame& frame) {
    const probes::Line line = lineOf(process, frame);
    const StackId below = beneath(process, frame);
    return tree_.push(below, known(*frame.code).frame, line);
}

StackId GuestStacks::sampled(const Process& process, Frame& frame, Precision lineIs) {
    const StackId below = beneath(process, frame);
    const probes::Line line = lineOf(process, frame);
    KnownCode& code = known(*frame.code);
    if (lineIs == Precision::Exact) code.lastExactLine = line;
    return tree_.push(below, code.frame, code.lastExactLine.value_or(line));
}

probes::Line GuestStacks::lineOf(const Process& process, Frame& frame) {
    const Frame* callee = nullptr;
    for (Frame* each = &process.stack.top(); each != &frame; each = each->caller()) {
        callee = each;
    }
    return callee != nullptr ? lineBefore(*frame.code, callee->returnPc)
                             : lineOnTop(*frame.code, process.stack.pc);
}

StackId GuestStacks::entering(const Process& process, Frame& frame) {
    const Code& code = *frame.code;
    const StackId below = beneath(process, frame);
    return tree_.push(below, known(code).frame, code.function.position.line);
}

/// What precedes the target of a jump may not have run at all, and must not take the blame.
probes::Line GuestStacks::lineOnTop(Code& code, const Instruction* pc) {
    std::vector<bool>& isJumpedTo = known(code).isJumpedTo;
    if (isJumpedTo.empty()) isJumpedTo = jumpTargetsOf(code.function);
    const std::size_t index = code.indexOf(pc);
    return lineBefore(code, index < isJumpedTo.size() && isJumpedTo[index] ? pc + 1 : pc);
}

StackId GuestStacks::beneath(const Process& process, Frame& frame) {
    unseen_.clear();
    for (Frame* each = &frame; each != nullptr && rememberedIn(*each) == StackId::Root;
         each = each->caller()) {
        unseen_.push_back(each);
    }
    // A recursion makes the same call over and over.
    const Instruction* lastCall = nullptr;
    FrameId callerFrame{};
    probes::Line callerLine = 0;
    StackId stack{};
    for (Frame* each : unseen_ | std::views::reverse) {
        const Frame* caller = each->caller();
        if (each == unseen_.back()) {
            stack = caller == nullptr ? rootOf(process) : rememberedIn(*caller);
        }
        if (caller != nullptr && !caller->code->method.isHidden) {
            if (std::exchange(lastCall, each->returnPc) != each->returnPc) {
                callerFrame = known(*caller->code).frame;
                callerLine = lineBefore(*caller->code, each->returnPc);
            }
            const bool isRunaway = process.stack.offsetOf(*each) > kDeepestWholeBytes;
            if (!isRunaway || !isNearTop(tree_, stack, callerFrame)) {
                stack = tree_.push(stack, callerFrame, callerLine);
            }
        }
        each->marks |= static_cast<std::uint32_t>(stack) << Frame::kMarkBits;
    }
    return rememberedIn(frame);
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
    process.stack.forEachFrame([](Frame& frame) { frame.marks &= (1U << Frame::kMarkBits) - 1; });
}

void GuestStacks::clear(ProcessTable& processes) {
    processes.forEach(forget);
    const std::uint64_t nextKey = firstKey_ + codes_.size();
    *this = {};
    firstKey_ = nextKey;
}

}  // namespace spyglass
