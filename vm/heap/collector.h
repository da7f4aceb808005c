// Decides which collection is due, runs it and accounts for it. Everything here may move or free
// objects, so every value in use must be where the Roots can see it.
//
// A minor collection is one pause. A major one is a cycle of many, its slices:
//
//   Resting -> Marking -> Clearing -> Sweeping -> Trimming -> Resting
//
// Marking finds what is alive (marker.h). Clearing lets go of the weak references to the rest, and
// of what the VM keeps for it. Sweeping frees it, and trimming gives empty pages to the kernel.
// The process that makes the heap grow pays for the slices, so that it cannot outrun them. They
// also run when the VM is idle, and now and then when it is busy, so that each cycle ends.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "probes/events/hub.h"
#include "vm/base/clock.h"
#include "vm/heap/heap.h"
#include "vm/heap/pacer.h"
#include "vm/heap/roots.h"

namespace spyglass {

class MajorCycle;

enum class CollectionKind : bool { Minor, Major };

/// How far the live data is past the heap's limit.
enum class Exhaustion : std::uint8_t { None, Past, Twice, StillTwice };

struct Replacement {
    Object* from;
    Value to;
};

class Collector {
public:
    static constexpr Nanoseconds kSlice = std::chrono::microseconds(300);

    /// Of major collections, the count is of whole cycles.
    struct Totals {
        std::int64_t count = 0;
        Nanoseconds time{};
    };

    using Observer = std::function<void(CollectionKind, Nanoseconds pause)>;

    Collector(Heap& heap, Roots& roots, const VmClock& clock, const probes::Hub& hub,
              Observer observer);
    Collector(const Collector&) = delete;
    Collector& operator=(const Collector&) = delete;
    ~Collector();

    /// Answers the heap's request for attention. The running process may owe slices afterwards.
    void collectWhatIsDue();
    [[nodiscard]] bool isOwedBy(std::int64_t pid) const { return pid == debtor_; }

    /// Whether slice() has anything to do.
    [[nodiscard]] bool hasWork() const { return isCycleWanted_ || (isInCycle() && !isHeldUp()); }
    void slice(Nanoseconds longest = kSlice);

    /// A whole collection in one pause.
    void collect(CollectionKind kind);

    /// The count of major collections by which all that is garbage now will have been freed. Ask
    /// for cycles until then.
    [[nodiscard]] std::int64_t countAfterWholeCycle() const {
        return major_.count + (isInCycle() ? 2 : 1);
    }
    void wantCycle();

    /// When a slice should run that nobody owes. If no cycle is under way by then, it is to begin
    /// one, which finds out whether a large heap that has stopped growing is still needed.
    [[nodiscard]] std::optional<Instant> nextUnpaidSlice() const;

    /// While the answer lives, no old object is freed that is reachable now or later, unless a
    /// major collection has to be done at once. markingCount() then changes.
    [[nodiscard]] std::shared_ptr<void> hold();
    [[nodiscard]] std::int64_t markingCount() const { return markingCount_; }

    /// Rewrites every reference to each `from`. It scans the nursery if all of them are young, and
    /// otherwise the whole heap.
    void replace(std::span<const Replacement> replacements);

    /// Visits dead objects too, unless a major collection has just run. It must not allocate.
    void forEachObject(const std::function<void(Object*)>& visit);

    [[nodiscard]] bool hasMourners() const { return !mourners_.empty() && !isFiring(); }

    /// Some of the ephemerons that have fired.
    std::vector<Value> takeMourners();

    /// What a major collection has found since the last call.
    [[nodiscard]] bool isExhausted() const { return exhaustion_ != Exhaustion::None; }
    Exhaustion takeExhaustion() { return std::exchange(exhaustion_, Exhaustion::None); }

    [[nodiscard]] const Totals& totals(CollectionKind kind) const {
        return kind == CollectionKind::Minor ? minor_ : major_;
    }

private:
    static constexpr std::int64_t kNobody = -1;

    [[nodiscard]] bool isInCycle() const { return cycle_ != nullptr; }
    [[nodiscard]] bool isHeldUp() const;
    [[nodiscard]] bool isFiring() const;
    template <typename Work>
    void pause(CollectionKind kind, const Work& work);
    void scavenge();
    void fitNurseryTo(std::size_t copiedBytes);
    void checkUnderStress();
    void advance(Budget& budget);
    void planNextCycle(std::size_t lastingBytes);
    void judgeExhaustion();

    Heap& heap_;
    Roots& roots_;
    const VmClock& clock_;
    const probes::Hub& probes_;
    Observer observer_;
    Pacer pacer_;
    std::unique_ptr<MajorCycle> cycle_;
    std::weak_ptr<void> hold_;
    std::deque<Value> mourners_;
    Totals minor_;
    Totals major_;
    std::int64_t debtor_ = kNobody;
    std::int64_t markingCount_ = 0;
    Instant lastSlice_;
    Nanoseconds timeBeforeCycle_{};     ///< The major total when the last cycle began.
    std::size_t allocatedAtCycle_ = 0;  ///< And all that had been allocated by then.
    std::size_t nurseryRoom_;
    std::size_t stressCountdown_ = 0;
    Exhaustion exhaustion_ = Exhaustion::None;
    bool isBuilding_ = false;
    bool isCycleWanted_ = false;
    bool wasTwiceTheLimit_ = false;
};

}  // namespace spyglass
