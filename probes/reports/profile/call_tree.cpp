#include "probes/reports/profile/call_tree.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace spyglass::probes {
namespace {

/// However many the stacks are, this much of each is never abridged.
constexpr std::size_t kLeastExactDepth = 16;

template <typename Id>
std::size_t indexOf(Id id) {
    return static_cast<std::size_t>(id);
}

bool comesBefore(const SourceText* left, const SourceText* right) {
    return left != right && std::tie(left->path, left->text, left->isLibrary) <
                                std::tie(right->path, right->text, right->isLibrary);
}

}  // namespace

/// Merges stacks of places, whose numbers stand in for frames.
class CallTree::Draft {
public:
    StackId push(StackId parent, std::size_t place) {
        const StackId stack = stacks_.push(parent, static_cast<FrameId>(place));
        weights_.resize(stacks_.size());
        return stack;
    }

    void add(StackId stack, Weight weight) { weights_[indexOf(stack)] += weight; }

    [[nodiscard]] std::size_t placeOf(StackId stack) const {
        return indexOf(stacks_.frameOf(stack));
    }
    [[nodiscard]] Weight weightOf(StackId stack) const { return weights_[indexOf(stack)]; }

    /// By stack, its callees that lead to some weight, the last place first.
    [[nodiscard]] std::vector<std::vector<StackId>> callees() const {
        std::vector<std::vector<StackId>> all(stacks_.size());
        // Callees have the greater ids, so each list is complete when its turn comes.
        for (std::size_t index = all.size(); index-- > 0;) {
            std::ranges::sort(all[index], std::greater(),
                              [&](StackId each) { return placeOf(each); });
            const auto stack = static_cast<StackId>(index);
            const bool isUsed = !all[index].empty() || Node{.own = weightOf(stack)}.endsStack();
            if (isUsed && index > 0) all[indexOf(stacks_.parentOf(stack))].push_back(stack);
        }
        return all;
    }

private:
    StackTree stacks_;
    std::vector<Weight> weights_{1};
};

CallTree::CallTree(const Profile& profile, Granularity granularity) {
    const StackTree& stacks = profile.stacks;
    const std::vector<std::int32_t> sourceOfFrame =
        granularity == Granularity::ByLine ? numberSources(stacks) : std::vector<std::int32_t>();
    const auto placeAtTopOf = [&](StackId stack) {
        const FrameInfo& frame = stacks.topOf(stack);
        if (granularity == Granularity::ByName) return Place{frame.name, frame.kind};
        // A primitive is at no line of its own.
        const Line line = stacks.lineOf(stack) != 0 ? stacks.lineOf(stack) : frame.firstLine;
        return Place{frame.name, frame.kind, sourceOfFrame[indexOf(stacks.frameOf(stack))],
                     frame.firstLine, line};
    };

    const std::size_t count = std::min(stacks.size(), profile.weights.size());
    std::map<Place, std::size_t> numbers;
    std::vector<const std::size_t*> numberOfStack(count);
    for (std::size_t index = 0; index < count; ++index) {
        numberOfStack[index] = &numbers[placeAtTopOf(static_cast<StackId>(index))];
    }
    for (auto& [place, number] : numbers) {
        number = places_.size();
        places_.push_back(place);
    }

    Draft draft;
    std::vector<StackId> merged(count);
    for (std::size_t index = 1; index < count; ++index) {
        const StackId parent = stacks.parentOf(static_cast<StackId>(index));
        merged[index] = draft.push(merged[indexOf(parent)], *numberOfStack[index]);
        draft.add(merged[index], profile.weights[index]);
        whole_ += profile.weights[index];
    }
    const std::vector<std::size_t> nodeOfMerged = layOut(draft);
    nodeOfStack_.reserve(count);
    for (const StackId each : merged) {
        nodeOfStack_.push_back(nodeOfMerged[indexOf(each)]);
    }
}

std::size_t CallTree::nodeOf(StackId stack) const {
    return indexOf(stack) < nodeOfStack_.size() ? nodeOfStack_[indexOf(stack)] : 0;
}

/// Answers each frame's source, by its number.
std::vector<std::int32_t> CallTree::numberSources(const StackTree& stacks) {
    std::vector<std::pair<const SourceText*, std::size_t>> uses;
    for (std::size_t frame = 0; frame < stacks.frameCount(); ++frame) {
        const SourceText* source = stacks.infoOf(static_cast<FrameId>(frame)).source.get();
        if (source != nullptr) uses.emplace_back(source, frame);
    }
    std::ranges::sort(uses, comesBefore, [](const auto& use) { return use.first; });

    std::vector<std::int32_t> numbers(stacks.frameCount(), Place::kNoSource);
    for (const auto& [source, frame] : uses) {
        if (sources_.empty() || comesBefore(sources_.back(), source)) sources_.push_back(source);
        numbers[frame] = static_cast<std::int32_t>(sources_.size() - 1);
    }
    return numbers;
}

/// Answers the node of each of the draft's stacks.
std::vector<std::size_t> CallTree::layOut(const Draft& draft) {
    std::vector<std::vector<StackId>> unvisited = draft.callees();
    std::vector<std::size_t> nodeOfDraft(unvisited.size());
    std::vector<std::size_t> timesOnPath(places_.size());
    std::vector<StackId> path{StackId::Root};
    nodes_.assign(1, {});
    std::size_t current = 0;
    while (true) {
        if (std::vector<StackId>& callees = unvisited[indexOf(path.back())]; !callees.empty()) {
            const StackId stack = callees.back();
            callees.pop_back();
            const std::size_t place = draft.placeOf(stack);
            nodes_.push_back({.place = place,
                              .parent = std::exchange(current, nodes_.size()),
                              .depth = path.size(),
                              .own = draft.weightOf(stack),
                              .total = draft.weightOf(stack).amount,
                              .isRepeat = timesOnPath[place]++ > 0});
            nodeOfDraft[indexOf(stack)] = current;
            path.push_back(stack);
            continue;
        }
        Node& done = nodes_[current];
        done.end = nodes_.size();
        if (current == 0) return nodeOfDraft;
        --timesOnPath[done.place];
        nodes_[done.parent].total += done.total;
        current = done.parent;
        path.pop_back();
    }
}

std::size_t CallTree::spelledOutSize() const {
    std::size_t frameCount = 0;
    for (const Node& node : nodes_) {
        if (node.endsStack()) frameCount += node.depth;
    }
    return frameCount;
}

void CallTree::abridge(std::size_t frameBudget) {
    std::size_t exactDepth = std::ranges::max(nodes_, {}, &Node::depth).depth;
    while (exactDepth > kLeastExactDepth && spelledOutSize() > frameBudget) {
        exactDepth = std::max(exactDepth / 2, kLeastExactDepth);
        dropRepeatsPast(exactDepth);
    }
}

void CallTree::dropRepeatsPast(std::size_t exactDepth) {
    // What each node's stack becomes where it ends, and where it goes on to a callee.
    std::vector<StackId> asLeaf(nodes_.size());
    std::vector<StackId> asCaller(nodes_.size());
    Draft draft;
    for (std::size_t index = 1; index < nodes_.size(); ++index) {
        const Node& node = nodes_[index];
        const StackId caller = (placeOf(node).isDetail() ? asLeaf : asCaller)[node.parent];
        asLeaf[index] = draft.push(caller, node.place);
        asCaller[index] = node.depth <= exactDepth || !node.isRepeat ? asLeaf[index] : caller;
        draft.add(asLeaf[index], node.own);
    }
    layOut(draft);
}

const SourceText* CallTree::sourceOf(const Place& place) const {
    return place.source == Place::kNoSource ? nullptr : sources_[indexOf(place.source)];
}

const CallTree::Node& CallTree::ownerOf(const Node& node) const {
    const auto own = static_cast<std::size_t>(&node - nodes_.data());
    return nodes_[placeOf(node).isDetail() && node.parent != 0 ? node.parent : own];
}

std::vector<const CallTree::Node*> CallTree::stackOf(const Node& leaf) const {
    std::vector<const Node*> stack;
    stack.reserve(leaf.depth);
    for (const Node* node = &leaf; node->depth > 0; node = &nodes_[node->parent]) {
        stack.push_back(node);
    }
    return stack;
}

std::vector<PlaceCost> costsOf(const CallTree& tree) {
    std::vector<PlaceCost> costs(tree.places().size());
    for (const CallTree::Node& node : tree.frames()) {
        const CallTree::Node& owner = tree.ownerOf(node);
        PlaceCost& cost = costs[owner.place];
        cost.place = &tree.placeOf(owner);
        cost.self += node.own.amount;
        if (&owner == &node) cost.running += node.own;
        if (&owner == &node && !node.isRepeat) cost.total += node.total;
    }
    std::erase_if(costs, [](const PlaceCost& cost) { return cost.place == nullptr; });
    return costs;
}

}  // namespace spyglass::probes
