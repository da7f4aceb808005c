// Turns the frames of a process into one number, in a tree outside the guest's heap.
//
// Each frame remembers the id of the stack beneath it, which cannot change while the frame lasts.
// So a stack costs only the frames pushed since it was last seen, however deep it is.
//
// The tree is bounded. Once it is large, only a random few of the events may add stacks, and ever
// fewer as it grows. A stack that is common soon gets its turn. The others are folded: they keep
// their outermost calls and their innermost, with kRareFrame between.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "probes/reports/profile/stack_tree.h"
#include "vm/base/paged_table.h"
#include "vm/scheduler/process_table.h"

namespace spyglass {

enum class Precision : bool { Sampled, Exact };

class GuestStacks {
public:
    /// Nothing but clear() may be called while there is no tree.
    [[nodiscard]] bool hasTree() const { return tree_ != nullptr; }
    void makeTree();
    [[nodiscard]] const probes::StackTree& tree() const { return *tree_; }
    [[nodiscard]] std::shared_ptr<const probes::StackTree> shareTree() const { return tree_; }

    /// Whether the tree has used so much of its room that the next profile should get a new one.
    [[nodiscard]] bool isWorn() const;

    /// How many frames the last stack took to walk.
    [[nodiscard]] std::size_t lastWalkLength() const { return unseen_.size(); }

    /// The stack as far as `call`, which is one of the process's, at the instruction that it last
    /// ran. Plumbing such as ensure: shows only where it is itself on top.
    probes::StackId upTo(const Process& process, Activation call);

    /// As upTo(), for a tick. Most ticks are noticed only at a call, a loop or a return, which
    /// hides their line. Those get the line of the last exact sample in the same code.
    probes::StackId sampled(const Process& process, Activation call, Precision lineIs);

    /// A new profile must not inherit the lines of what ran before it.
    void forgetLines();

    /// The same as upTo(), for a top frame that has yet to run.
    probes::StackId entering(const Process& process, Activation call);

    /// The stack of the process's label alone: the route that it is serving, or else its name.
    probes::StackId rootOf(const Process& process);
    probes::FrameId nameOf(const Process& process);

    /// One more frame, of a kind that has no code.
    probes::StackId push(probes::StackId stack, probes::FrameKind kind, const std::string& name);

    /// Call this when the process's label changes.
    void noteNewLabel(const Process& process);

    /// Drops the tree. No earlier id means anything in the next. It cannot fail.
    void clear();

private:
    struct KnownCode {
        probes::FrameId frame;
        std::optional<probes::FrameId> asOrigin;  ///< The label of a process that starts here.
        std::optional<probes::Line> lastExactLine;
        std::vector<bool> isJumpedTo;  ///< Empty until the code is seen on top.
    };

    /// Each has room of its own, or counting calls would leave none for a profile beside it.
    enum class Source : std::uint8_t { Samples, Calls };

    probes::StackId beneath(const Process& process, Activation call, Source source);
    static void forget(const Process& process);
    void decideOnNewStacks(Source source);
    [[nodiscard]] probes::StackId rememberedBy(Activation call) const;
    probes::StackId pushCaller(probes::StackId stack, probes::FrameId frame, probes::Line line);
    probes::StackId pushLeaf(probes::StackId stack, probes::FrameId frame, probes::Line line);
    probes::StackId pushIfRoom(probes::StackId stack, probes::FrameId frame, probes::Line line);
    probes::StackId fold(probes::StackId stack);
    probes::Line lineOf(Activation call);
    KnownCode& known(const Code& code);
    KnownCode& learn(const Code& code);
    std::shared_ptr<const probes::SourceText> sourceOf(const Code& code);
    probes::FrameId named(probes::FrameKind kind, const std::string& name);

    std::shared_ptr<probes::StackTree> tree_;
    std::vector<KnownCode> codes_;  ///< The first stands for all that there is no room for.
    std::uint64_t firstKey_ = 1;    ///< The Code::profilerKey of the first of them.
    std::map<std::shared_ptr<const SourceFile>, std::shared_ptr<const probes::SourceText>> sources_;
    std::size_t sourceBytes_ = 0;
    std::size_t nameCount_ = 0;
    std::vector<Activation> unseen_;
    PagedTable<bool> mayHoldIds_;  ///< By the processes' places in their table.
    std::optional<probes::FrameId> lastRoute_;

    /// A frame holds its stack's id plus this, so those of earlier trees are less. When frames have
    /// no bits for more a new lap begins, and each process forgets its ids when it is next seen.
    std::uint32_t idBase_ = 0;
    std::uint16_t lap_ = 0;

    probes::FrameId rare_{};
    probes::FrameId deeper_{};
    probes::StackId rareOfAll_{};
    std::array<std::size_t, 2> addedBy_{};
    Source source_ = Source::Samples;
    bool admitsStacks_ = true;
    std::minstd_rand random_;
};

}  // namespace spyglass
