#include "probes/reports/profile/stack_tree.h"

namespace spyglass::probes {

StackTree::StackTree() : buckets_(16) {
    nodes_.push_back({StackId::Root, internFrame({FrameKind::Vm, "(root)"}), 0});
}

FrameId StackTree::internFrame(const FrameInfo& frame) {
    const auto [entry, isNew] = frameIds_.try_emplace(frame, static_cast<FrameId>(frames_.size()));
    if (isNew) frames_.push_back(frame);
    return entry->second;
}

StackId& StackTree::bucketFor(StackId parent, FrameId frame, Line line) {
    constexpr std::uint64_t kGoldenRatio = 0x9E37'79B9'7F4A'7C15;
    const std::uint64_t place = (static_cast<std::uint64_t>(frame) << 32) | line;
    const std::uint64_t hash =
        ((place * kGoldenRatio) + static_cast<std::uint64_t>(parent)) * kGoldenRatio;
    for (std::size_t index = hash >> 32;; ++index) {
        StackId& bucket = buckets_[index & (buckets_.size() - 1)];
        if (bucket == StackId::Root || nodeOf(bucket).is(parent, frame, line)) return bucket;
    }
}

StackId StackTree::findOrAdd(StackId parent, FrameId frame, Line line) {
    if (2 * nodes_.size() > buckets_.size()) {
        buckets_.assign(2 * buckets_.size(), StackId::Root);
        for (std::size_t index = 1; index < nodes_.size(); ++index) {
            const Node& node = nodes_[index];
            bucketFor(node.parent, node.frame, node.line) = static_cast<StackId>(index);
        }
    }
    StackId& bucket = bucketFor(parent, frame, line);
    if (bucket == StackId::Root) {
        bucket = static_cast<StackId>(nodes_.size());
        nodes_.push_back({parent, frame, line});
    }
    return nodes_[static_cast<std::size_t>(parent)].latestChild = bucket;
}

}  // namespace spyglass::probes
