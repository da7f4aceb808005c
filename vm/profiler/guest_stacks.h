// Turns the frames of a process into one number, in a tree outside the guest's heap.
//
// Each frame remembers the id of the stack beneath it, which cannot change while the frame lasts.
// So a stack costs only the frames pushed since it was last seen, however deep it is.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "probes/reports/profile/stack_tree.h"
#include "vm/scheduler/process_table.h"

namespace spyglass {

enum class Precision : bool { Sampled, Exact };

class GuestStacks {
public:
    [[nodiscard]] const probes::StackTree& tree() const { return tree_; }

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
    static void forget(const Process& process);

    /// Starts a new tree, in which no earlier id means anything.
    void clear(ProcessTable& processes);

private:
    struct KnownCode {
        probes::FrameId frame;
        std::optional<probes::FrameId> asOrigin;  ///< The label of a process that starts here.
        std::optional<probes::Line> lastExactLine;
        std::vector<bool> isJumpedTo;  ///< Empty until the code is seen on top.
    };

    probes::StackId beneath(const Process& process, Activation call);
    probes::Line lineOf(Activation call);
    KnownCode& known(const Code& code);
    probes::FrameId named(probes::FrameKind kind, const std::string& name);

    probes::StackTree tree_;
    std::vector<KnownCode> codes_;
    std::uint64_t firstKey_ = 1;  ///< The Code::profilerKey of the first of them.
    std::map<std::shared_ptr<const SourceFile>, std::shared_ptr<const probes::SourceText>> sources_;
    std::vector<Activation> unseen_;
};

}  // namespace spyglass
