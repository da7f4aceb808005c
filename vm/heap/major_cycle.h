// One major collection, from its first mark to its last sweep. collector.h describes the phases.
#pragma once

#include <cstdint>
#include <deque>

#include "vm/heap/heap.h"
#include "vm/heap/marker.h"

namespace spyglass {

class MajorCycle {
public:
    enum class Phase : std::uint8_t { Marking, Clearing, Sweeping, Trimming };

    /// It empties the nursery, since a minor collection would keep what is held only weakly.
    MajorCycle(Heap& heap, Roots& roots, std::deque<Value>& mourners);
    MajorCycle(const MajorCycle&) = delete;
    MajorCycle& operator=(const MajorCycle&) = delete;
    ~MajorCycle();

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] bool isFiring() const { return marker_.isFiring(); }

    /// Each goes on with its phase, and answers whether that has ended.
    bool mark(Budget& budget);
    bool clear(Budget& budget);
    bool sweep(Budget& budget);

    /// Once it has swept: the bytes that are left, but for those added since it began.
    [[nodiscard]] std::size_t lastingBytes() const;

private:
    bool dropHandles(Budget& budget);

    Heap& heap_;
    Roots& roots_;
    std::deque<Value>& mourners_;
    Marker marker_;
    Phase phase_ = Phase::Marking;
    bool hasRunDry_ = false;  ///< The last slice left nothing grey.
    std::size_t addedBefore_ = 0;
    std::size_t handleCursor_ = 0;
    std::size_t sampleCursor_ = 0;
    std::size_t resourceBytes_ = 0;
};

}  // namespace spyglass
