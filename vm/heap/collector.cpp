#include "vm/heap/collector.h"

#include <algorithm>
#include <unordered_map>

#include "vm/heap/heap_verifier.h"
#include "vm/heap/marker.h"
#include "vm/heap/old_space.h"
#include "vm/heap/scavenger.h"
#include "vm/object/views.h"

namespace spyglass {
namespace {

using probes::Event;

constexpr std::int64_t kVmPid = 0;

constexpr auto kWantedMinorPause = std::chrono::microseconds(300);
constexpr double kNurseryRegrowth = 1.05;

class Rewriter final : public RootVisitor {
public:
    Rewriter(Roots& roots, std::span<const Replacement> replacements) : roots_(roots) {
        for (const auto& [from, to] : replacements) {
            from->set(Object::Replaced);
            targets_[from] = to;
        }
    }
    Rewriter(const Rewriter&) = delete;
    Rewriter& operator=(const Rewriter&) = delete;

    ~Rewriter() override {
        for (const auto& [from, to] : targets_) {
            from->clear(Object::Replaced);
        }
    }

    void visit(Value& slot) override {
        if (slot.isObject() && slot.asObject()->has(Object::Replaced)) {
            slot = targets_.at(slot.asObject());
        }
    }

    void noteActivation(Code& code, Value self) override { roots_.checkSelf(code, self); }

    void rewrite(Object* object) {
        for (Value& slot : object->references()) {
            visit(slot);
        }
        if (object->format() == Format::Closure) {
            noteActivation(*std::bit_cast<Code*>(object->slot(0).bits()), object->slot(1));
        }
    }

private:
    Roots& roots_;
    std::unordered_map<Object*, Value> targets_;
};

}  // namespace

void Collector::collectWhatIsDue() {
    if (heap_.options_.stress && isThoroughStressDue()) {
        HeapVerifier(heap_).run(roots_);
        collect(CollectionKind::Major);
        return;
    }
    collect(CollectionKind::Minor);
    if (heap_.isMajorDue()) collect(CollectionKind::Major);
}

/// Verifying and marking cost time in proportion to the heap, so they get rarer as it grows.
bool Collector::isThoroughStressDue() {
    if (stressCountdown_-- > 0) return false;
    stressCountdown_ = 16 + (heap_.usedBytes() / 512);
    return true;
}

void Collector::collect(CollectionKind kind) {
    assert(heap_.mayCollect && "a primitive that collects must take MayCollect");
    const bool isMajor = kind == CollectionKind::Major;
    const char* const name = isMajor ? "major" : "minor";
    const std::size_t before = heap_.usedBytes();
    if (probes::isOn(Event::GcStart)) {
        probes_.fire<Event::GcStart>(kVmPid, name, before);
    }
    const Instant start = clock_.now();

    using enum Scavenger::Promotion;
    Scavenger(heap_, isMajor ? Everything : SecondTime).run(roots_);
    if (isMajor) markAndSweep();

    const Nanoseconds pause = clock_.now() - start;
    const std::size_t after = heap_.usedBytes();
    heap_.freedBytes_ += before - std::min(before, after);
    Totals& totals = isMajor ? major_ : minor_;
    totals.count += 1;
    totals.time += pause;
    if (!isMajor) fitNurseryTo(pause);
    observer_(kind, pause);
    if (probes::isOn(Event::GcDone)) {
        probes_.fire<Event::GcDone>(kVmPid, name, after, pause);
    }
}

/// A minor pause grows with the survivors, and so with the nursery. A smaller nursery shortens it,
/// but promotes objects that would have died. That price is worth paying only in a large heap.
void Collector::fitNurseryTo(Nanoseconds pause) {
    Nursery& nursery = heap_.nursery_;
    const bool isHeapLarge = heap_.old_->usedBytes() >= OldSpace::kLargeBytes;
    const double excess = std::chrono::duration<double>(pause) / kWantedMinorPause;
    const double factor = isHeapLarge && excess > 1 ? 1 / excess : kNurseryRegrowth;
    const auto room = static_cast<std::size_t>(static_cast<double>(nursery.roomBytes()) * factor);
    nursery.setRoom(std::max(room, Nursery::kMaxObjectBytes));
}

void Collector::markAndSweep() {
    Marker marker(roots_);
    for (Value& mourner : mourners_) {
        marker.visit(mourner);
    }
    roots_.trace(marker);
    std::ranges::copy(marker.finish(), std::back_inserter(mourners_));
    roots_.dropUnmarked();
    std::erase_if(heap_.handles_,
                  [](const Heap::Handle& handle) { return !handle.object->has(Object::Marked); });
    heap_.old_->sweep();

    // Past the limit the guest gets OutOfMemory, and a little more room in which to handle it.
    heap_.externalBytes_ = roots_.heldBytes();
    const std::size_t live = heap_.old_->usedBytes() + heap_.externalBytes_;
    const std::size_t limit = heap_.options_.maxBytes;
    const std::size_t wanted = std::max(Heap::kLeastMajorThreshold, 2 * live);
    judgeExhaustion(live);
    const std::size_t threshold = std::max(std::min(wanted, limit), live + (live / 16));
    if (probes::isOn(Event::HeapResize) && threshold != heap_.majorThreshold_) {
        probes_.fire<Event::HeapResize>(kVmPid, heap_.majorThreshold_, threshold);
    }
    heap_.majorThreshold_ = threshold;
    heap_.old_->trim(heap_.majorThreshold_ - live);
}

void Collector::judgeExhaustion(std::size_t liveBytes) {
    const HeapOptions& options = heap_.options_;
    const bool isTwice = liveBytes / 2 > options.maxBytes + options.nurseryBytes;
    const bool wasTwice = std::exchange(wasTwiceTheLimit_, isTwice);
    if (isTwice) {
        exhaustion_ = wasTwice ? Exhaustion::StillTwice : Exhaustion::Twice;
    } else {
        exhaustion_ = liveBytes > options.maxBytes ? Exhaustion::Past : Exhaustion::None;
    }
}

void Collector::replace(std::span<const Replacement> replacements) {
    Rewriter rewriter(roots_, replacements);
    const auto rewrite = [&](Object* object) { rewriter.rewrite(object); };
    heap_.nursery_.forEachObject(rewrite);
    if (std::ranges::none_of(replacements,
                             [](const Replacement& each) { return each.from->has(Object::Old); })) {
        std::ranges::for_each(heap_.remembered_, rewrite);
        roots_.visitYoung(rewriter);
        return;
    }
    heap_.old_->forEachObject([&](Object* object) {
        rewrite(object);
        heap_.noteStores(object, object->references());
    });
    roots_.visitAll(rewriter);
}

void Collector::forEachObject(const std::function<void(Object*)>& visit) {
    heap_.nursery_.forEachObject(visit);
    heap_.old_->forEachObject(visit);
}

}  // namespace spyglass
