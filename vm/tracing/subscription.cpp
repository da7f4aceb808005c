#include "vm/tracing/subscription.h"

#include <algorithm>
#include <utility>

#include "probes/events/record.h"
#include "vm/vm.h"

namespace spyglass {

/// What all the subscriptions of a VM know, so that two readers cannot keep each other busy.
struct Readers {
    std::vector<Pid> hidden;
    bool areBeingWoken = false;
    std::shared_ptr<std::size_t> byteCount = std::make_shared<std::size_t>();
};

namespace {

using probes::Event;

// For the events of one subscription, and for those of all.
constexpr std::size_t kMostBytes = std::size_t{64} << 20;
constexpr std::size_t kMostBytesOfAll = 2 * kMostBytes;

/// What it takes to keep a record, beyond its own bytes.
constexpr std::size_t kBytesBesideRecord = sizeof(std::string) + 16;

/// The size charged for a subscription, so that forgotten ones soon cause a collection.
constexpr std::size_t kNominalBytes = std::size_t{1} << 20;

/// Each of these has the class as its first argument.
bool isOfCall(Event event) {
    using enum Event;
    return event == MethodEntry || event == MethodReturn || event == PrimitiveEntry ||
           event == PrimitiveReturn || event == PrimitiveFail || event == SendMiss;
}

}  // namespace

void setHiddenFromSubscriptions(Vm& vm, Pid pid, bool isHidden) {
    std::vector<Pid>& hidden = vm.extension<Readers>().hidden;
    if (isHidden) {
        hidden.push_back(pid);
    } else if (const auto found = std::ranges::find(hidden, pid); found != hidden.end()) {
        hidden.erase(found);
    }
}

Subscription::Subscription(Vm& vm, probes::EventSet events, std::size_t capacity)
    : vm_(vm),
      hub_(vm.probes),
      readers_(vm.extension<Readers>()),
      byteCountOfAll_(readers_.byteCount),
      capacity_(capacity) {
    vm.heap.noteExternal(kNominalBytes);
    hub_.subscribe(*this, events);
}

Subscription::~Subscription() {
    *byteCountOfAll_ -= byteCount_;
    hub_.unsubscribe(*this);
}

void Subscription::close() {
    isClosed_ = true;
    hub_.unsubscribe(*this);
    wakeWaiters();
}

std::string Subscription::take() {
    std::string record = std::move(records_.front());
    records_.pop_front();
    byteCount_ -= record.size() + kBytesBesideRecord;
    *byteCountOfAll_ -= record.size() + kBytesBesideRecord;
    return record;
}

void Subscription::addWaiter(Process& process) {
    std::erase_if(waiters_, std::mem_fn(&Waiter::hasLeft));
    waiters_.push_back({&process, process.pid, process.times.switches});
}

void Subscription::hear(const probes::Firing& firing) try {
    if (isEcho(firing)) return;
    const probes::RecordEncoder record(firing, kMostBytes / 8);
    const std::size_t size = record.size() + kBytesBesideRecord;
    if (records_.size() >= capacity_ || byteCount_ + size > kMostBytes ||
        *byteCountOfAll_ + size > kMostBytesOfAll) {
        dropCount_ += 1;
        return;
    }
    if (firing.event != Event::SchedulerIdle) wakeWaiters();
    std::string bytes;
    record.assignTo(bytes);
    records_.push_back(std::move(bytes));
    byteCount_ += size;
    *byteCountOfAll_ += size;
} catch (const std::bad_alloc&) {
    dropCount_ += 1;
}

bool Subscription::isEcho(const probes::Firing& firing) const {
    const Pid pid{firing.integer(0)};
    if (readers_.areBeingWoken) return true;
    if (std::ranges::find(readers_.hidden, pid) != readers_.hidden.end()) return true;
    if (firing.event == Event::ObjectAlloc) return pid == reader_;
    return isOfCall(firing.event) &&
           (pid == reader_ || firing.string(1) == LibraryName("TraceSubscription"));
}

/// An event may come in the middle of anything, so this is left to the next poll. VmCore::post()
/// would also cut the next sleep short, which is one more event.
void Subscription::wakeWaiters() {
    if (waiters_.empty()) return;
    vm_.chores.add([&vm = vm_, &readers = readers_, waiters = waiters_] {
        readers.areBeingWoken = true;
        for (const Waiter& waiter : waiters) {
            if (!waiter.hasLeft()) vm.scheduler.signal(waiter.process->awaited);
        }
        readers.areBeingWoken = false;
    });
    waiters_.clear();
    vm_.attention.request(Request::Chore);
}

}  // namespace spyglass
