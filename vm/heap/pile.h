#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace spyglass {

/// A stack that grows in pieces, where a vector would now and then copy all that it holds.
template <typename Item>
class Pile {
public:
    [[nodiscard]] bool isEmpty() const { return top_.empty() && below_.empty(); }

    [[gnu::always_inline]] void push(Item item) {
        if (top_.size() == kPieceSize) [[unlikely]] {
            spill();
        }
        top_.push_back(item);
    }

    [[gnu::always_inline]] Item pop() {
        if (top_.empty()) [[unlikely]] {
            refill();
        }
        const Item item = top_.back();
        top_.pop_back();
        return item;
    }

    template <typename Visitor>
    void forEach(const Visitor& visit) const {
        for (const std::vector<Item>& piece : below_) {
            std::ranges::for_each(piece, visit);
        }
        std::ranges::for_each(top_, visit);
    }

private:
    static constexpr std::size_t kPieceSize = 8192;

    /// Half stays, so that pushing and popping at the boundary does not move pieces to and fro.
    [[gnu::noinline]] void spill() {
        const auto middle = top_.begin() + (kPieceSize / 2);
        below_.emplace_back(top_.begin(), middle);
        top_.erase(top_.begin(), middle);
    }

    [[gnu::noinline]] void refill() {
        top_.assign(below_.back().begin(), below_.back().end());
        below_.pop_back();
    }

    std::vector<Item> top_;
    std::vector<std::vector<Item>> below_;
};

}  // namespace spyglass
