#include "probes/events/hub.h"

#include <bit>
#include <utility>

namespace spyglass::probes {
namespace {

void countIn(std::size_t event) {
    detail::kSemaphores.at(event)->fetch_add(detail::kOneSubscriber, std::memory_order_relaxed);
}

void countOut(std::size_t event) {
    detail::kSemaphores.at(event)->fetch_sub(detail::kOneSubscriber, std::memory_order_relaxed);
}

}  // namespace

Hub::Hub(Clock clock, std::function<void()> onChange)
    : clock_(std::move(clock)), onChange_(std::move(onChange)) {}

Hub::~Hub() {
    for (std::size_t event = 0; event < kEventCount; ++event) {
        if (!subscribers_.at(event).empty()) countOut(event);
    }
}

void Hub::subscribe(Subscriber& subscriber, EventSet events) {
    // Room is made first, so that a failure leaves it with no event at all.
    for (std::size_t event = 0; event < kEventCount; ++event) {
        std::vector<Subscriber*>& subscribers = subscribers_.at(event);
        if (events[event]) subscribers.reserve(std::bit_ceil(subscribers.size() + 1));
    }
    for (std::size_t event = 0; event < kEventCount; ++event) {
        if (!events[event]) continue;
        if (subscribers_.at(event).empty()) countIn(event);
        subscribers_.at(event).push_back(&subscriber);
    }
    onChange_();
}

void Hub::unsubscribe(Subscriber& subscriber) {
    for (std::size_t event = 0; event < kEventCount; ++event) {
        std::vector<Subscriber*>& subscribers = subscribers_.at(event);
        if (std::erase(subscribers, &subscriber) > 0 && subscribers.empty()) countOut(event);
    }
    onChange_();
}

void Hub::publish(Event event, std::span<const std::int64_t> words) const {
    const std::vector<Subscriber*>& subscribers = subscribers_[static_cast<std::size_t>(event)];
    if (subscribers.empty()) return;
    const Firing firing{event, clock_(), words};
    for (Subscriber* subscriber : subscribers) {
        subscriber->hear(firing);
    }
}

}  // namespace spyglass::probes
