// A profile's stacks as reports want them: merged, summed, and in an order that depends only on
// their contents. Stacks can be very deep, so nothing here or in its users recurses on them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "probes/reports/profile/profile.h"

namespace spyglass::probes {

/// What a node stands for: a frame's name, or in a tree by line one line of it.
struct Place {
    static constexpr std::int32_t kNoSource = -1;

    std::string_view name;
    FrameKind kind = FrameKind::Vm;
    std::int32_t source = kNoSource;  ///< Indexes CallTree::sources().
    Line firstLine = 0;
    Line line = 0;

    /// Whether it is a wait or a class, which only says more about what its caller did.
    [[nodiscard]] bool isDetail() const {
        return kind == FrameKind::Wait || kind == FrameKind::Class;
    }
    [[nodiscard]] bool usesProcessor() const {
        return kind != FrameKind::Vm || (name != kIdleFrame && name != kOffCpuFrame);
    }

    friend auto operator<=>(const Place&, const Place&) = default;
};

/// It points into its profile, which must outlive it.
class CallTree {
public:
    enum class Granularity : bool { ByName, ByLine };

    struct Node {
        std::size_t place = 0;
        std::size_t parent = 0;
        std::size_t end = 0;  ///< The node's descendants come right after it, up to here.
        std::size_t depth = 0;
        Weight own;  ///< Of the stack that ends here.
        std::int64_t total = 0;
        bool isRepeat = false;  ///< Its place is also further up, whose total includes this one.

        [[nodiscard]] bool endsStack() const { return own.amount != 0 || own.tallies != 0; }
    };

    /// About how many frames a format may hold that spells out every stack.
    static constexpr std::size_t kFrameBudget = 3'000'000;

    CallTree(const Profile& profile, Granularity granularity);
    CallTree(Profile&&, Granularity) = delete;

    /// If the stacks have more frames than the budget, drops the repeats past some depth. Each
    /// stack keeps its leaf and one of each place, so every place's self and total stay exact.
    void abridge(std::size_t frameBudget = kFrameBudget);

    /// Depth first, with siblings in the order of their places. Node 0 is the root, and no frame.
    [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
    /// All but the root.
    [[nodiscard]] std::span<const Node> frames() const { return nodes().subspan(1); }
    /// Sorted.
    [[nodiscard]] std::span<const Place> places() const { return places_; }
    /// Sorted by path, and all different.
    [[nodiscard]] std::span<const SourceText* const> sources() const { return sources_; }

    /// The node of one of the profile's stacks, or 0 if that has no weight. Not after abridge().
    [[nodiscard]] std::size_t nodeOf(StackId stack) const;

    [[nodiscard]] const Place& placeOf(const Node& node) const { return places_[node.place]; }
    /// Null if it has none.
    [[nodiscard]] const SourceText* sourceOf(const Place& place) const;
    /// The node whose self cost includes this one's own weight: itself, unless it is a detail.
    [[nodiscard]] const Node& ownerOf(const Node& node) const;
    /// The nodes from this one up to, but without, the root.
    [[nodiscard]] std::vector<const Node*> stackOf(const Node& leaf) const;

    [[nodiscard]] Weight whole() const { return whole_; }
    /// How many frames it takes to write each stack whole.
    [[nodiscard]] std::size_t spelledOutSize() const;

private:
    class Draft;

    std::vector<std::int32_t> numberSources(const StackTree& stacks);
    std::vector<std::size_t> layOut(const Draft& draft);
    void dropRepeatsPast(std::size_t exactDepth);

    std::vector<Node> nodes_;
    std::vector<std::size_t> nodeOfStack_;
    std::vector<Place> places_;
    std::vector<const SourceText*> sources_;
    Weight whole_;
};

struct PlaceCost {
    const Place* place = nullptr;
    std::int64_t self = 0;   ///< With its waits, or what it allocated.
    std::int64_t total = 0;  ///< Of the stacks that it is in, however many times.
    Weight running;          ///< Its self, without those.
};

/// For each place but the details, in their order.
std::vector<PlaceCost> costsOf(const CallTree& tree);

}  // namespace spyglass::probes
