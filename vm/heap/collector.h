// Decides which collection is due, runs it and accounts for it. Everything here may move or free
// objects, so every value in use must be where the Roots can see it.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "probes/events/hub.h"
#include "vm/base/clock.h"
#include "vm/heap/heap.h"
#include "vm/heap/roots.h"

namespace spyglass {

enum class CollectionKind : bool { Minor, Major };

/// How far the live data is past the heap's limit.
enum class Exhaustion : std::uint8_t { None, Past, Twice, StillTwice };

struct Replacement {
    Object* from;
    Value to;
};

class Collector {
public:
    struct Totals {
        std::int64_t count = 0;
        Nanoseconds time{};
    };

    using Observer = std::function<void(CollectionKind, Nanoseconds pause)>;

    Collector(Heap& heap, Roots& roots, const VmClock& clock, const probes::Hub& hub,
              Observer observer)
        : heap_(heap), roots_(roots), clock_(clock), probes_(hub), observer_(std::move(observer)) {}

    /// Answers the heap's request for attention.
    void collectWhatIsDue();
    void collect(CollectionKind kind);

    /// Rewrites every reference to each `from`. It scans the nursery if all of them are young, and
    /// otherwise the whole heap.
    void replace(std::span<const Replacement> replacements);

    /// Visits dead objects too, unless a major collection has just run. It must not allocate.
    void forEachObject(const std::function<void(Object*)>& visit);

    [[nodiscard]] bool hasMourners() const { return !mourners_.empty(); }

    /// The ephemerons that have fired since the last call.
    std::vector<Value> takeMourners() { return std::exchange(mourners_, {}); }

    /// What a major collection has found since the last call.
    [[nodiscard]] bool isExhausted() const { return exhaustion_ != Exhaustion::None; }
    Exhaustion takeExhaustion() { return std::exchange(exhaustion_, Exhaustion::None); }

    [[nodiscard]] const Totals& totals(CollectionKind kind) const {
        return kind == CollectionKind::Minor ? minor_ : major_;
    }

private:
    void markAndSweep();
    void judgeExhaustion(std::size_t liveBytes);
    void fitNurseryTo(Nanoseconds pause);
    bool isThoroughStressDue();

    Heap& heap_;
    Roots& roots_;
    const VmClock& clock_;
    const probes::Hub& probes_;
    Observer observer_;
    std::vector<Value> mourners_;
    Totals minor_;
    Totals major_;
    std::size_t stressCountdown_ = 0;
    Exhaustion exhaustion_ = Exhaustion::None;
    bool wasTwiceTheLimit_ = false;
};

}  // namespace spyglass
