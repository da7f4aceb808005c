#include "vm/profiler/guest_stacks.h"

#include <ranges>

#include "vm/bytecode/effects.h"
#include "vm/object/views.h"

namespace spyglass {
namespace {

using probes::FrameId;
using probes::FrameKind;
using probes::StackId;

// Each source adds this many stacks freely. After that, every so many halve its chances.
constexpr std::size_t kFreeStacks = 100'000;
constexpr std::size_t kStacksPerHalving = 2'000;
constexpr std::size_t kMostHalvings = 30;

/// Past this, only a stack for each frame can be added.
constexpr std::size_t kMostStacks = 350'000;

/// A folded stack keeps those of its outermost calls that are among this many oldest stacks.
constexpr auto kFirstFoldedStack = StackId{4096};

constexpr std::size_t kMostCodes = 30'000;
constexpr std::size_t kMostNames = 5'000;  ///< Of processes, routes and classes.
constexpr std::size_t kLongestName = 1'000;
constexpr std::size_t kMostSourceBytes = std::size_t{16} << 20;
constexpr std::size_t kTreeCapacity = kMostStacks + kMostCodes + (2 * kMostNames) + 100;

/// Past this, a stack shows each method of a recursion only once more.
constexpr std::size_t kDeepestWholeBytes = std::size_t{512} << 10;
constexpr int kLongestCycle = 32;

// One event walks no more frames than this, and adds no more. `(deeper calls)` stands for the rest.
constexpr std::size_t kLongestWalk = 20'000;
constexpr std::size_t kMostAddedAtOnce = 12'000;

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
    return String(*text).size() > kLongestName ? "(a long name)" : String(*text).utf8();
}

}  // namespace

void GuestStacks::makeTree() {
    tree_ = std::make_shared<probes::StackTree>();
    tree_->reserve(kTreeCapacity);
    codes_.reserve(kMostCodes);
    unseen_.reserve(kLongestWalk);
    codes_.push_back({tree_->internFrame({FrameKind::Method, "(other methods)"})});
    rare_ = tree_->internFrame({FrameKind::Method, std::string(probes::kRareFrame)});
    deeper_ = tree_->internFrame({FrameKind::Method, "(deeper calls)"});
    rareOfAll_ = StackId::Root;
}

bool GuestStacks::isWorn() const {
    return hasTree() && (tree_->size() > kFreeStacks / 2 || codes_.size() > kMostCodes / 2 ||
                         nameCount_ > kMostNames / 2 || sourceBytes_ > kMostSourceBytes / 2);
}

StackId GuestStacks::upTo(const Process& process, Activation call) {
    const probes::Line line = lineOf(call);
    const StackId below = beneath(process, call, Source::Samples);
    return pushLeaf(below, known(call.code()).frame, line);
}

StackId GuestStacks::sampled(const Process& process, Activation call, Precision lineIs) {
    for (; call.code().method.isPiece && call.caller(); ++call) {
        lineIs = Precision::Exact;
    }
    const StackId below = beneath(process, call, Source::Samples);
    const probes::Line line = lineOf(call);
    KnownCode& code = known(call.code());
    if (lineIs == Precision::Exact) code.lastExactLine = line;
    return pushLeaf(below, code.frame, code.lastExactLine.value_or(line));
}

StackId GuestStacks::entering(const Process& process, Activation call) {
    const Code& code = call.code();
    const StackId below = beneath(process, call, Source::Calls);
    return pushLeaf(below, known(code).frame, code.function.position.line);
}

/// The instruction before a jump's target may not have run, so its line must not be charged.
probes::Line GuestStacks::lineOf(Activation call) {
    const std::size_t index = call.nextIndex();
    if (!call.isInnermost()) return lineBefore(call.code(), index);
    KnownCode& code = known(call.code());
    if (&code == codes_.data()) return 0;
    std::vector<bool>& isJumpedTo = code.isJumpedTo;
    if (isJumpedTo.empty()) isJumpedTo = jumpTargetsOf(call.code().function);
    return lineBefore(call.code(),
                      index < isJumpedTo.size() && isJumpedTo[index] ? index + 1 : index);
}

void GuestStacks::decideOnNewStacks(Source source) {
    source_ = source;
    const std::size_t added = addedBy_[static_cast<std::size_t>(source)];
    admitsStacks_ = added < kFreeStacks;
    if (admitsStacks_) return;
    const std::size_t halvings = 1 + ((added - kFreeStacks) / kStacksPerHalving);
    admitsStacks_ = halvings <= kMostHalvings && random_() <= std::minstd_rand::max() >> halvings;
}

/// Root if the frame has yet to be seen. An event that may add stacks gives a folded one its turn.
StackId GuestStacks::rememberedBy(Activation call) const {
    if (call.stackId() <= idBase_) return StackId::Root;
    const StackId stack{call.stackId() - idBase_};
    return admitsStacks_ && tree_->frameOf(stack) == rare_ ? StackId::Root : stack;
}

StackId GuestStacks::beneath(const Process& process, Activation call, Source source) {
    if (std::exchange(process.stackIdLap, lap_) != lap_) forget(process);
    decideOnNewStacks(source);
    unseen_.clear();
    StackId stack = StackId::Root;
    for (Activation each = call; each && (stack = rememberedBy(each)) == StackId::Root; ++each) {
        if (unseen_.size() == kLongestWalk) {
            stack = pushCaller(rootOf(process), deeper_, 0);
            break;
        }
        unseen_.push_back(each);
    }
    if (stack == StackId::Root) stack = rootOf(process);
    const std::size_t sizeLimit = tree_->size() + kMostAddedAtOnce;
    mayHoldIds_[process.tableIndex] = true;
    for (const Activation& each : unseen_ | std::views::reverse) {
        if (const Activation caller = each.caller(); caller && !caller.code().method.isHidden) {
            const FrameId frame = known(caller.code()).frame;
            const bool isRunaway = process.stack.offsetOf(each) > kDeepestWholeBytes;
            if (tree_->size() >= sizeLimit) {
                if (tree_->frameOf(stack) != deeper_) stack = pushCaller(stack, deeper_, 0);
            } else if (!isRunaway || !isNearTop(*tree_, stack, frame)) {
                stack = pushCaller(stack, frame, lineBefore(caller.code(), caller.nextIndex()));
            }
        }
        each.setStackId(idBase_ + static_cast<std::uint32_t>(stack));
    }
    return stack;
}

StackId GuestStacks::pushCaller(StackId stack, FrameId frame, probes::Line line) {
    if (tree_->frameOf(stack) == rare_) return stack;
    if (const StackId known = tree_->find(stack, frame, line); known != StackId::Root) return known;
    if (!admitsStacks_ || tree_->size() >= kMostStacks) return fold(stack);
    addedBy_[static_cast<std::size_t>(source_)] += 1;
    return tree_->push(stack, frame, line);
}

StackId GuestStacks::pushLeaf(StackId stack, FrameId frame, probes::Line line) {
    stack = pushCaller(stack, frame, line);
    return tree_->frameOf(stack) == rare_ ? pushIfRoom(stack, frame, line) : stack;
}

StackId GuestStacks::fold(StackId stack) {
    while (stack >= kFirstFoldedStack && tree_->parentOf(stack) != StackId::Root) {
        stack = tree_->parentOf(stack);
    }
    return pushIfRoom(stack, rare_, 0);
}

/// With no room left, a stack keeps only that frame.
StackId GuestStacks::pushIfRoom(StackId stack, FrameId frame, probes::Line line) {
    if (tree_->size() < kMostStacks) return tree_->push(stack, frame, line);
    if (const StackId known = tree_->find(stack, frame, line); known != StackId::Root) return known;
    if (rareOfAll_ == StackId::Root) {
        const FrameId all = tree_->internFrame({FrameKind::Process, "(other processes)"});
        rareOfAll_ = tree_->push(tree_->push(StackId::Root, all), rare_);
    }
    return frame == rare_ ? rareOfAll_ : tree_->push(rareOfAll_, frame);
}

StackId GuestStacks::rootOf(const Process& process) {
    const auto route = textIn(process, Process::Route);
    if (!route) return tree_->push(StackId::Root, nameOf(process));
    if (!lastRoute_ || tree_->infoOf(*lastRoute_).name != *route)
        lastRoute_ = named(FrameKind::Process, *route);
    return tree_->push(StackId::Root, *lastRoute_);
}

FrameId GuestStacks::nameOf(const Process& process) {
    if (const auto name = textIn(process, Process::Name)) return named(FrameKind::Process, *name);
    KnownCode& origin = known(*process.origin);
    if (&origin == codes_.data()) return named(FrameKind::Process, process.label());
    std::optional<FrameId>& label = origin.asOrigin;
    if (!label) label = named(FrameKind::Process, process.label());
    return *label;
}

StackId GuestStacks::push(StackId stack, FrameKind kind, const std::string& name) {
    const FrameId frame = named(kind, name);
    return stack == StackId::Root ? tree_->push(stack, frame) : pushIfRoom(stack, frame, 0);
}

FrameId GuestStacks::named(FrameKind kind, const std::string& name) {
    const probes::FrameInfo frame{kind, name};
    if (const auto known = tree_->findFrame(frame)) return *known;
    const bool isClass = kind == FrameKind::Class;
    if ((isClass || kind == FrameKind::Process) && ++nameCount_ > kMostNames) {
        return tree_->internFrame({kind, isClass ? "(other classes)" : "(other processes)"});
    }
    return tree_->internFrame(frame);
}

GuestStacks::KnownCode& GuestStacks::known(const Code& code) {
    return code.profilerKey < firstKey_ ? learn(code) : codes_[code.profilerKey - firstKey_];
}

GuestStacks::KnownCode& GuestStacks::learn(const Code& code) {
    if (codes_.size() == kMostCodes) return codes_.front();
    codes_.push_back({tree_->internFrame(
        {FrameKind::Method, code.name(), sourceOf(code), code.function.position.line})});
    code.profilerKey = firstKey_ + codes_.size() - 1;
    return codes_.back();
}

/// A file that there is no room for is known only by its path.
std::shared_ptr<const probes::SourceText> GuestStacks::sourceOf(const Code& code) {
    const auto& file = code.method.definition->file;
    auto& source = sources_[file];
    if (source == nullptr) {
        const bool fits = sourceBytes_ + file->text().size() <= kMostSourceBytes;
        source = std::make_shared<const probes::SourceText>(
            probes::SourceText{file->path(), fits ? std::string(file->text()) : "",
                               code.method.scope == Scope::Library});
        sourceBytes_ += source->text.size();
    }
    return source;
}

void GuestStacks::forgetLines() {
    for (KnownCode& each : codes_) {
        each.lastExactLine.reset();
    }
}

/// At a low rate few requests are sampled, and the others are spared the walk.
void GuestStacks::noteNewLabel(const Process& process) {
    const bool* mayHoldIds = mayHoldIds_.find(process.tableIndex);
    if (mayHoldIds == nullptr || !*mayHoldIds) return;
    mayHoldIds_[process.tableIndex] = false;
    forget(process);
}

void GuestStacks::forget(const Process& process) {
    for (const Activation call : process.stack.top()) {
        call.setStackId(0);
    }
}

void GuestStacks::clear() {
    if (!hasTree()) return;
    const std::size_t nextBase = idBase_ + tree_->size();
    const bool fits = nextBase + (2 * kTreeCapacity) < std::size_t{1} << Activation::kStackIdBits;
    const std::uint64_t nextKey = firstKey_ + codes_.size();
    const auto lap = static_cast<std::uint16_t>(fits ? lap_ : lap_ + 1);
    *this = {};
    firstKey_ = nextKey;
    idBase_ = fits ? static_cast<std::uint32_t>(nextBase) : 0;
    lap_ = lap;
}

}  // namespace spyglass
