#pragma once

#include <algorithm>
#include <cstddef>

#include "vm/base/clock.h"

namespace spyglass {

/// How much of a long job may be done before it gives way. A unit of work is about what it takes to
/// look at one slot. The clock is read only now and then, so some work is always allowed.
class Budget {
public:
    static constexpr std::size_t kEndless = ~std::size_t{0};

    /// The work of looking at something that is unlikely to be in the cache.
    static constexpr std::size_t kWorkOfAMiss = 16;

    /// It is never spent.
    Budget() = default;

    explicit Budget(std::size_t mostWork, Instant deadline = Instant::max())
        : mostWork_(mostWork), nextLook_(std::min(mostWork, kWorkPerLook)), deadline_(deadline) {}

    /// A virtual clock stands still meanwhile, so there it is the work that usually takes so long.
    static Budget lasting(Nanoseconds time, const VmClock& clock) {
        if (!clock.isVirtual()) return Budget(kEndless - 1, clock.now() + time);
        return Budget(static_cast<std::size_t>(std::max(time, kLeastTime) / kUsualUnit));
    }

    void spend(std::size_t work) { spent_ += work; }
    [[nodiscard]] bool isSpent() { return spent_ >= nextLook_ && look(); }

    [[nodiscard]] std::size_t spent() const { return spent_; }
    [[nodiscard]] bool isEndless() const { return mostWork_ == kEndless; }

private:
    static constexpr std::size_t kWorkPerLook = 512;
    static constexpr Nanoseconds kUsualUnit{4};
    static constexpr Nanoseconds kLeastTime = kWorkPerLook * kUsualUnit;

    bool look() {
        if (deadline_ != Instant::max() && Clock::now() >= deadline_) mostWork_ = 0;
        nextLook_ = std::min(mostWork_, spent_ + kWorkPerLook);
        return spent_ >= mostWork_;
    }

    std::size_t spent_ = 0;
    std::size_t mostWork_ = kEndless;
    std::size_t nextLook_ = kEndless;
    Instant deadline_ = Instant::max();
};

/// Goes on through a sequence from `cursor`, and takes out what `isUnwanted` says, without keeping
/// the order. Answers whether it has reached the end. Items may be added between two calls.
template <typename Sequence, typename Test>
bool eraseSome(Sequence& items, std::size_t& cursor, Budget& budget, const Test& isUnwanted) {
    while (cursor < items.size()) {
        if (budget.isSpent()) return false;
        if (isUnwanted(items[cursor])) {
            std::swap(items[cursor], items.back());
            items.pop_back();
        } else {
            cursor += 1;
        }
    }
    return true;
}

}  // namespace spyglass
