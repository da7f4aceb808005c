// Call stacks, interned. A stack is its caller's stack and one more frame, so stacks that begin
// alike share their nodes, and a sample is a single number however deep it is.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace spyglass::probes {

enum class FrameId : std::uint32_t {};

/// Ids count up from the empty stack, Root, so a stack's id is always greater than its parent's.
enum class StackId : std::uint32_t { Root };

class StackTree {
public:
    StackTree();
    StackTree(const StackTree&) = delete;
    StackTree& operator=(const StackTree&) = delete;
    StackTree(StackTree&&) = default;
    StackTree& operator=(StackTree&&) = default;
    ~StackTree() = default;

    FrameId internFrame(std::string_view name);

    /// The stack in which the top of `parent` has called `frame`.
    StackId push(StackId parent, FrameId frame) {
        const StackId guess = nodeOf(parent).latestChild;
        return guess != StackId::Root && frameOf(guess) == frame ? guess : findOrAdd(parent, frame);
    }

    [[nodiscard]] StackId parentOf(StackId stack) const { return nodeOf(stack).parent; }
    [[nodiscard]] FrameId frameOf(StackId stack) const { return nodeOf(stack).frame; }
    [[nodiscard]] const std::string& nameOf(FrameId frame) const {
        return names_[static_cast<std::size_t>(frame)];
    }

    /// The number of distinct stacks, Root included.
    [[nodiscard]] std::size_t size() const { return nodes_.size(); }

private:
    struct Node {
        StackId parent;
        FrameId frame;
        /// One sample is much like the one before, so this spares most pushes their hashing.
        StackId latestChild = StackId::Root;
    };

    [[nodiscard]] const Node& nodeOf(StackId stack) const {
        return nodes_[static_cast<std::size_t>(stack)];
    }
    StackId findOrAdd(StackId parent, FrameId frame);

    std::vector<Node> nodes_;
    std::unordered_map<std::uint64_t, StackId> stacksByParentAndFrame_;
    /// A deque never moves its elements, which the keys of framesByName_ point into.
    std::deque<std::string> names_;
    std::unordered_map<std::string_view, FrameId> framesByName_;
};

}  // namespace spyglass::probes
