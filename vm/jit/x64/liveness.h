// Which values are still needed where, for the register allocator. A point is the number of a node,
// counting through the blocks in their order.
#pragma once

#include <bit>
#include <limits>
#include <vector>

#include "vm/jit/graph/graph.h"

namespace spyglass::jit {

/// Whether it needs a register or a slot.
inline bool isVariable(const Node* node) {
    return !node->isConstant() && !node->isRemoved;
}

class ValueSet {
public:
    explicit ValueSet(std::size_t size = 0) : words_((size + 63) / 64) {}

    [[nodiscard]] bool has(const Node* value) const {
        return (words_[value->id / 64] & bitOf(value)) != 0;
    }
    void add(const Node* value) { words_[value->id / 64] |= bitOf(value); }
    void remove(const Node* value) { words_[value->id / 64] &= ~bitOf(value); }
    void addAll(const ValueSet& other) {
        for (std::size_t index = 0; index < words_.size(); ++index) {
            words_[index] |= other.words_[index];
        }
    }

    template <typename Visitor>
    void forEachId(const Visitor& visit) const {
        for (std::size_t index = 0; index < words_.size(); ++index) {
            for (std::uint64_t word = words_[index]; word != 0; word &= word - 1) {
                visit((index * 64) + static_cast<std::size_t>(std::countr_zero(word)));
            }
        }
    }

private:
    static std::uint64_t bitOf(const Node* value) { return std::uint64_t{1} << (value->id % 64); }

    std::vector<std::uint64_t> words_;
};

class Liveness {
public:
    using Point = std::uint32_t;
    static constexpr Point kNever = std::numeric_limits<Point>::max();

    struct Span {
        Point first = kNever;
        Point last = 0;
    };

    /// It gives the values new ids, from 0, in their order.
    explicit Liveness(const Graph& graph);

    [[nodiscard]] std::span<Node* const> values() const { return values_; }

    /// Without its own Phis.
    [[nodiscard]] const ValueSet& into(const Block* block) const { return into_[block->index]; }
    [[nodiscard]] const ValueSet& outOf(const Block* block) const { return outOf_[block->index]; }

    /// The point of its Phis. Its nodes follow.
    [[nodiscard]] Point startOf(const Block* block) const { return starts_[block->index]; }
    [[nodiscard]] Span spanOf(const Loop& loop) const {
        return {startOf(loop.header), starts_[loop.lastIndex + 1] - 1};
    }
    [[nodiscard]] Span spanOf(const Node* value) const { return spans_[value->id]; }

    /// The points at which it would best be in a register, which are not in cold blocks.
    [[nodiscard]] std::span<const Point> usesOf(const Node* value) const {
        return std::span(uses_).first(firstUses_[value->id + 1]).subspan(firstUses_[value->id]);
    }

    /// How far it is from there to the next such point, going round the loop if that is nearer.
    [[nodiscard]] Point distanceToUse(const Node* value, Point from, const Loop* loop) const;

    /// Whether a call of C++ lies between its first point and its last use.
    [[nodiscard]] bool outlastsC(const Node* value) const;

private:
    void scan(const Block* block);
    void noteUse(const Node* value, Point point, bool wantsRegister, ValueSet& live);
    void sortUses();

    std::vector<Node*> values_;
    std::vector<Point> starts_;
    std::vector<ValueSet> into_;
    std::vector<ValueSet> outOf_;
    std::vector<Span> spans_;
    std::vector<std::pair<std::uint32_t, Point>> foundUses_;  ///< The last comes first.
    std::vector<Point> uses_;
    std::vector<std::size_t> firstUses_;
    std::vector<Point> callsOfC_;
};

}  // namespace spyglass::jit
