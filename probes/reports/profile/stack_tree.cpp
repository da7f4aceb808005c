#include "probes/reports/profile/stack_tree.h"

#include <bit>
#include <utility>

namespace spyglass::probes {

StackTree::StackTree() {
    nodes_.push_back({StackId::Root, internFrame({FrameKind::Vm, "(root)"}), 0});
}

FrameId StackTree::internFrame(const FrameInfo& frame) {
    const auto [entry, isNew] = frameIds_.try_emplace(frame, static_cast<FrameId>(frames_.size()));
    if (isNew) frames_.push_back(frame);
    return entry->second;
}

std::optional<FrameId> StackTree::findFrame(const FrameInfo& frame) const {
    const auto found = frameIds_.find(frame);
    return found == frameIds_.end() ? std::nullopt : std::optional(found->second);
}

StackId& StackTree::bucketFor(StackId parent, FrameId frame, Line line) {
    constexpr std::uint64_t kGoldenRatio = 0x9E37'79B9'7F4A'7C15;
    const std::uint64_t place = (static_cast<std::uint64_t>(frame) << 32) | line;
    const std::uint64_t hash =
        ((place * kGoldenRatio) + static_cast<std::uint64_t>(parent)) * kGoldenRatio;
    const std::size_t half = std::bit_floor(nodes_.size());
    const std::size_t index = (hash >> 32) & ((2 * half) - 1);
    return nodes_[index < nodes_.size() ? index : index - half].firstInBucket;
}

StackId StackTree::lookUp(StackId parent, FrameId frame, Line line) {
    StackId each = bucketFor(parent, frame, line);
    while (each != StackId::Root && !nodeOf(each).is(parent, frame, line)) {
        each = nodeOf(each).nextInBucket;
    }
    if (each != StackId::Root) nodeOf(parent).latestChild = each;
    return each;
}

void StackTree::link(StackId stack) {
    Node& node = nodeOf(stack);
    node.nextInBucket = std::exchange(bucketFor(node.parent, node.frame, node.line), stack);
}

/// This is linear hashing: each new bucket takes a share of one old one, so no step rehashes all.
StackId StackTree::add(StackId parent, FrameId frame, Line line) {
    const std::size_t index = nodes_.size();
    nodes_.push_back({parent, frame, line});
    StackId& split = nodes_[index - std::bit_floor(index)].firstInBucket;
    for (StackId each = std::exchange(split, StackId::Root); each != StackId::Root;) {
        link(std::exchange(each, nodeOf(each).nextInBucket));
    }
    link(static_cast<StackId>(index));
    return nodeOf(parent).latestChild = static_cast<StackId>(index);
}

}  // namespace spyglass::probes
