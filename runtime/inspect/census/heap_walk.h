// Every live object, each with the reference that first led to it. It runs in batches on the VM's
// thread, and neither collects nor writes to any object.
//
// The walk is breadth first, and finishes with one kind of root before it starts on the next. So an
// object that a variable holds is put down to that, and not to some frame that is looking at it.
//
// Guest code runs between batches. Meanwhile the collector frees no old object, and the young ones
// that the walk has seen have roots. What is moved to a place that it has passed can be missed.
#pragma once

#include <cstdint>
#include <deque>
#include <map>

#include "vm/base/batched.h"
#include "vm/heap/root_set.h"
#include "vm/heap/side_tracer.h"

namespace spyglass {
class Vm;
}

namespace spyglass::census {

class HeapWalk final : private SideTracer {
public:
    struct Visit {
        static constexpr std::uint32_t kRoot = ~0U;

        Object* object;
        std::uint32_t holder;  ///< The number of an earlier visit, or kRoot.
        std::uint32_t place;   ///< The holder's slot, or else the number of the root's name.
    };

    /// Without paths, roots have no names and a visit is forgotten once it has been scanned.
    enum class Paths : bool { Dropped, Kept };
    enum class Pace : bool { InBatches, AtOnce };

    HeapWalk(Vm& vm, Paths paths, std::function<void(const Visit&)> observer);

    /// It gives up if a major collection has to be done at once meanwhile. So it does if the heap
    /// grows by half, since nothing is being freed, and it may be chasing a chain of the dead.
    Batched run(Pace pace);
    [[nodiscard]] bool isWhole() const { return isWhole_; }

    /// Frees its memory, which would take the destructor too long.
    Batched release();

    /// These are good from the end of run() until the next pause.
    [[nodiscard]] const Visit& visitAt(std::uint32_t number) const {
        return visits_[number - droppedCount_];
    }
    [[nodiscard]] const std::string& rootName(std::uint32_t number) const {
        return *names_[number];
    }

private:
    struct Young {
        std::uint32_t number;
        Value was;
        Root root;
    };

    void reachRoot(Value value, const RootName& name) override;
    bool scanSome(Budget& budget) override;
    void add(Value value, std::uint32_t holder, std::size_t place);
    std::span<const Value> beginScan(Object* object);
    void holdYoung();
    void followYoung();

    Vm& vm_;
    Paths paths_;
    std::function<void(const Visit&)> observer_;
    std::deque<Visit> visits_;
    std::uint32_t droppedCount_ = 0;
    std::uint32_t scannedCount_ = 0;
    std::size_t scannedSlots_ = 0;  ///< Of the next visit, if that is partly done.
    std::deque<Young> young_;
    std::size_t heldYoungCount_ = 0;
    std::map<std::string, std::uint32_t> numbers_;
    std::vector<const std::string*> names_;
    bool isWhole_ = false;
};

}  // namespace spyglass::census
