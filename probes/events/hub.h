// Where one VM fires its events. Each goes to its USDT site while a tracer is attached there, and
// to the built-in subscribers that have asked for it.
//
// All of this belongs to the VM's thread.
#pragma once

#include <array>
#include <bit>
#include <bitset>
#include <chrono>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "probes/events/events.h"

namespace spyglass::probes {

using EventSet = std::bitset<kEventCount>;

/// One firing. Its strings and bytes last only as long as the call that shows it. The arguments are
/// numbered as the event's row has them, from the pid at 0.
struct Firing {
    Event event;
    std::chrono::nanoseconds time;
    std::span<const std::int64_t> words;

    [[nodiscard]] std::int64_t integer(std::size_t index) const { return words[index]; }
    [[nodiscard]] std::string_view string(std::size_t index) const {
        return std::bit_cast<const char*>(words[index]);
    }
    /// The argument that follows is their size.
    [[nodiscard]] std::string_view bytes(std::size_t index) const {
        return {std::bit_cast<const char*>(words[index]),
                static_cast<std::size_t>(words[index + 1])};
    }
};

class Subscriber {
public:
    Subscriber() = default;
    Subscriber(const Subscriber&) = delete;
    Subscriber& operator=(const Subscriber&) = delete;
    virtual ~Subscriber() = default;

    /// This may come in the middle of anything, a collection included. So it must not touch the
    /// VM, nor subscribe or unsubscribe.
    virtual void hear(const Firing& firing) = 0;
};

class Hub {
public:
    using Clock = std::function<std::chrono::nanoseconds()>;

    /// `onChange` is called after each subscribe() and unsubscribe().
    Hub(Clock clock, std::function<void()> onChange);
    Hub(const Hub&) = delete;
    Hub& operator=(const Hub&) = delete;
    ~Hub();

    void subscribe(Subscriber& subscriber, EventSet events);
    void unsubscribe(Subscriber& subscriber);

    /// Unlike isOn(), this is not misled by the subscribers of another VM in the same program.
    [[nodiscard]] bool isHeard(Event event) const {
        return isOn(event) && listenerCount(event) > 0;
    }
    [[nodiscard]] std::size_t listenerCount(Event event) const {
        return tracerCount(event) + subscribers_[static_cast<std::size_t>(event)].size();
    }

    /// Takes the pid and then exactly the arguments of the event's row. Ask isOn() first.
    template <Event kEvent, typename... Values>
        requires ArgumentsOf<kEvent, Values...>
    [[gnu::noinline]] void fire(Values... values) const {
        detail::Arguments<kEvent> arguments{detail::plain(values)...};
        arguments.pid_ |= pidBase;
        if (tracerCount(kEvent) > 0) detail::site(arguments);
        publish(kEvent, std::bit_cast<std::array<std::int64_t, sizeof...(Values)>>(arguments));
    }

    /// The pid of the VM itself, which says which isolate this is. See pid_text.h.
    std::int64_t pidBase = 0;

private:
    void publish(Event event, std::span<const std::int64_t> words) const;

    Clock clock_;
    std::function<void()> onChange_;
    std::array<std::vector<Subscriber*>, kEventCount> subscribers_;
};

}  // namespace spyglass::probes
