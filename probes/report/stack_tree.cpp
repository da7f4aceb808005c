#include "probes/report/stack_tree.h"

namespace spyglass::probes {

StackTree::StackTree() {
    nodes_.push_back({.parent = StackId::Root, .frame = internFrame("(root)")});
}

FrameId StackTree::internFrame(std::string_view name) {
    if (const auto found = framesByName_.find(name); found != framesByName_.end()) {
        return found->second;
    }
    const auto frame = static_cast<FrameId>(names_.size());
    framesByName_.emplace(names_.emplace_back(name), frame);
    return frame;
}

StackId StackTree::findOrAdd(StackId parent, FrameId frame) {
    const auto key = (static_cast<std::uint64_t>(parent) << 32) | static_cast<std::uint64_t>(frame);
    const auto [entry, isNew] =
        stacksByParentAndFrame_.try_emplace(key, static_cast<StackId>(nodes_.size()));
    if (isNew) nodes_.push_back({.parent = parent, .frame = frame});
    nodes_[static_cast<std::size_t>(parent)].latestChild = entry->second;
    return entry->second;
}

}  // namespace spyglass::probes
