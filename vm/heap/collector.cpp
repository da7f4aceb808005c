#include "vm/heap/collector.h"

#include <algorithm>

#include "vm/base/attention.h"
#include "vm/heap/heap_verifier.h"
#include "vm/heap/major_cycle.h"
#include "vm/heap/old_space.h"
#include "vm/heap/rewriter.h"
#include "vm/heap/scavenger.h"

namespace spyglass {
namespace {

using probes::Event;
using Phase = MajorCycle::Phase;

constexpr std::int64_t kVmPid = 0;

/// How much a minor collection should copy: in a large heap, and where throughput comes first.
constexpr double kCopiedInLargeHeap = 192 << 10;
constexpr double kCopiedInSmallHeap = 512 << 10;
constexpr double kNurseryRegrowth = 1.05;

/// During a cycle, old and external bytes are paid for in steps of this size.
constexpr std::size_t kBytesPerCharge = std::size_t{64} << 10;

/// So that a debt is paid off even by slices that find little to do.
constexpr std::size_t kLeastPayment = 4096;
constexpr std::size_t kWorkOfAStressSlice = 400;

constexpr std::ptrdiff_t kMostMournersAtOnce = 4096;

constexpr Nanoseconds kBetweenUnpaidSlices = std::chrono::milliseconds(3);
constexpr Nanoseconds kLeastRest = std::chrono::seconds(10);
constexpr int kRestPerCycleTime = 50;

}  // namespace

Collector::Collector(Heap& heap, Roots& roots, const VmClock& clock, const probes::Hub& hub,
                     Observer observer)
    : heap_(heap),
      roots_(roots),
      clock_(clock),
      probes_(hub),
      observer_(std::move(observer)),
      lastSlice_(clock.now()),
      nurseryRoom_(heap.nursery_.roomBytes() / 2) {
    heap.nursery_.setRoom(nurseryRoom_);  // The first minor collection touches memory that is new.
    pacer_.plan(0, 0, heap.options_.maxBytes);
    heap.requestCollectionAfter(pacer_.triggerBytes());
}

Collector::~Collector() = default;

template <typename Work>
void Collector::pause(CollectionKind kind, const Work& work) {
    assert(heap_.mayCollect && "a primitive that collects must take MayCollect");
    const char* const name = kind == CollectionKind::Major ? "major" : "minor";
    if (probes::isOn(Event::GcStart)) {
        probes_.fire<Event::GcStart>(kVmPid, name, heap_.usedBytes());
    }
    const Instant start = clock_.now();
    work();
    const Nanoseconds time = clock_.now() - start;
    if (kind == CollectionKind::Major) {
        major_.time += time;
        lastSlice_ = start + time;
    } else {
        minor_.time += time;
        minor_.count += 1;
    }
    observer_(kind, time);
    if (probes::isOn(Event::GcDone)) {
        probes_.fire<Event::GcDone>(kVmPid, name, heap_.usedBytes(), time);
    }
}

void Collector::collectWhatIsDue() {
    const bool isStressed = heap_.options_.stress;
    if (isStressed) checkUnderStress();
    if (heap_.isMinorDue_ || isStressed) collect(CollectionKind::Minor);
    if (heap_.isMajorDue()) wantCycle();
    if (!isInCycle() && !isCycleWanted_) return;

    // Whoever owes slices may have been kept from paying. The limit does not wait for it.
    const std::size_t limit = heap_.options_.maxBytes;
    if (heap_.heldBytes() > limit + (limit / 8)) return collect(CollectionKind::Major);
    pacer_.charge(heap_.grownBytes());
    heap_.requestCollectionAfter(kBytesPerCharge);
    if (hasWork() && (pacer_.isOwed() || isCycleWanted_)) debtor_ = heap_.currentPid();
    if (isStressed && hasWork()) slice();
}

/// Verifying costs time in proportion to the heap, so it gets rarer as that grows. It comes before
/// each cycle, and then early in the marking.
void Collector::checkUnderStress() {
    if (stressCountdown_-- > 0) return;
    stressCountdown_ = 16 + (heap_.usedBytes() / 512);
    if (isInCycle()) return HeapVerifier(heap_).checkObjects();
    HeapVerifier(heap_).run(roots_);
    stressCountdown_ /= 16;
    wantCycle();
}

void Collector::wantCycle() {
    if (isInCycle() || std::exchange(isCycleWanted_, true)) return;
    pacer_.begin(heap_.heldBytes(), heap_.grownBytes());
}

std::optional<Instant> Collector::nextUnpaidSlice() const {
    if (hasWork()) return lastSlice_ + kBetweenUnpaidSlices;
    if (isInCycle() || heap_.heldBytes() < OldSpace::kLargeBytes ||
        heap_.allocatedBytes() == allocatedAtCycle_) {
        return std::nullopt;
    }
    return lastSlice_ + std::max(kLeastRest, kRestPerCycleTime * (major_.time - timeBeforeCycle_));
}

bool Collector::isHeldUp() const {
    return cycle_->phase() == Phase::Marking && !hold_.expired();
}

bool Collector::isFiring() const {
    return isInCycle() && cycle_->isFiring();
}

std::vector<Value> Collector::takeMourners() {
    const auto end = mourners_.begin() + std::min(std::ssize(mourners_), kMostMournersAtOnce);
    std::vector<Value> taken(mourners_.begin(), end);
    mourners_.erase(mourners_.begin(), end);
    if (!mourners_.empty()) heap_.attention_.request(Request::Collect);
    return taken;
}

std::shared_ptr<void> Collector::hold() {
    std::shared_ptr<void> held = hold_.lock();
    if (held == nullptr) hold_ = held = std::make_shared<bool>();
    debtor_ = kNobody;
    return held;
}

void Collector::slice(Nanoseconds longest) {
    if (!hasWork()) return;
    const std::int64_t countBefore = major_.count;
    pause(CollectionKind::Major, [&] {
        Budget budget =
            heap_.options_.stress ? Budget(kWorkOfAStressSlice) : Budget::lasting(longest, clock_);
        advance(budget);
        pacer_.pay(std::max(budget.spent(), kLeastPayment));
    });
    if (!pacer_.isOwed() || !hasWork()) debtor_ = kNobody;

    // A cycle keeps some garbage, so only a collection in one pause can tell that the heap is full.
    if (major_.count == countBefore) return;
    if (heap_.heldBytes() > heap_.options_.maxBytes) return collect(CollectionKind::Major);
    judgeExhaustion();
}

void Collector::collect(CollectionKind kind) {
    pause(kind, [&] {
        if (kind == CollectionKind::Minor) return scavenge();
        Budget endless;
        if (isInCycle()) advance(endless);
        advance(endless);
        debtor_ = kNobody;
        judgeExhaustion();
    });
}

/// While nearly all survives, the program is building something. Its objects are then promoted at
/// once, rather than copied twice.
void Collector::scavenge() {
    using enum Scavenger::Promotion;
    const std::size_t usedBytes = heap_.nursery_.usedBytes();
    const std::size_t copiedBytes =
        Scavenger(heap_, isBuilding_ ? Everything : SecondTime).run(roots_);
    isBuilding_ = copiedBytes >= std::max(usedBytes * 2 / 3, Nursery::kMaxObjectBytes);
    fitNurseryTo(copiedBytes);
}

/// A minor pause grows with the survivors, and so with the nursery. A smaller nursery shortens it,
/// but promotes objects that would have died. The room also varies a little, or in a regular
/// program the same allocation would always be the one that fills it, and so be the sample.
void Collector::fitNurseryTo(std::size_t copiedBytes) {
    constexpr std::size_t kPrime = 1'000'003;
    const bool isHeapLarge = heap_.old_->usedBytes() >= OldSpace::kLargeBytes;
    const double wanted = isHeapLarge ? kCopiedInLargeHeap : kCopiedInSmallHeap;
    const double factor = std::min(wanted / static_cast<double>(copiedBytes + 1), kNurseryRegrowth);
    const auto room = static_cast<std::size_t>(static_cast<double>(nurseryRoom_) * factor);
    nurseryRoom_ =
        std::min(std::max(room, Nursery::kMaxObjectBytes), heap_.nursery_.mostRoomBytes());
    const std::size_t jitter = static_cast<std::size_t>(minor_.count) * kPrime;
    heap_.nursery_.setRoom(nurseryRoom_ - (jitter % ((nurseryRoom_ / 64) + 1)));
}

/// Goes on with the cycle, or begins one.
void Collector::advance(Budget& budget) {
    if (!isInCycle()) {
        isCycleWanted_ = false;
        timeBeforeCycle_ = major_.time;
        allocatedAtCycle_ = heap_.allocatedBytes();
        cycle_ = std::make_unique<MajorCycle>(heap_, roots_, mourners_);
    }
    if (cycle_->phase() == Phase::Marking) {
        if (!cycle_->mark(budget)) return;
        markingCount_ += 1;
    }
    if (cycle_->phase() == Phase::Clearing && !cycle_->clear(budget)) return;
    if (cycle_->phase() == Phase::Sweeping) {
        if (!cycle_->sweep(budget)) return;
        planNextCycle(cycle_->lastingBytes());
    }
    const auto roomBelow = [&](std::size_t bytes) {
        return bytes - std::min(bytes, heap_.heldBytes());
    };
    if (!heap_.old_->trim(roomBelow(pacer_.goalBytes()), budget)) return;
    cycle_.reset();
    major_.count += 1;
    heap_.requestCollectionAfter(roomBelow(pacer_.triggerBytes()));
}

void Collector::planNextCycle(std::size_t lastingBytes) {
    const std::size_t before = pacer_.goalBytes();
    pacer_.plan(heap_.heldBytes(), lastingBytes, heap_.options_.maxBytes);
    if (probes::isOn(Event::HeapResize) && pacer_.goalBytes() != before) {
        probes_.fire<Event::HeapResize>(kVmPid, before, pacer_.goalBytes());
    }
}

void Collector::judgeExhaustion() {
    const HeapOptions& options = heap_.options_;
    const std::size_t liveBytes = heap_.heldBytes();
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
    if (std::ranges::none_of(replacements,
                             [](const Replacement& each) { return each.from->has(Object::Old); })) {
        const auto rewrite = [&](Object* object) { rewriter.rewrite(object); };
        heap_.nursery_.forEachObject(rewrite);
        std::ranges::for_each(heap_.remembered_, rewrite);
        heap_.visitYoungRoots(roots_, rewriter);
    } else {
        forEachObject([&](Object* object) {
            if (rewriter.rewrite(object)) heap_.noteStores(object, object->references());
        });
        roots_.visitAll(rewriter);
    }
    for (const Replacement& each : replacements) {
        heap_.keepAlive(each.to);
    }
}

/// Until clearing has ended, an object may lead to one that is dead.
void Collector::forEachObject(const std::function<void(Object*)>& visit) {
    if (Budget endless; heap_.isClearing_) cycle_->clear(endless);
    heap_.nursery_.forEachObject(visit);
    heap_.old_->forEachObject(visit);
}

}  // namespace spyglass
