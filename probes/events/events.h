// What derives from the table of events. A new probe is one row there, and one call where the thing
// happens:
//
//   if (probes::isOn(Event::ProcessRun)) hub.fire<Event::ProcessRun>(pid, priority, waited);
#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

#include "probes/events/table.h"

// The kernel counts the attached tracers in the low half of a semaphore. The high half counts the
// VMs that have a built-in subscriber, so one test covers both.
#define SPYGLASS_EVENT(Name, name, ...) \
    extern "C" [[gnu::visibility("hidden")]] std::atomic<std::uint32_t> spyglass_##name##_semaphore;
SPYGLASS_EVENTS(SPYGLASS_EVENT, SPYGLASS_IGNORE_ARG)
#undef SPYGLASS_EVENT

namespace spyglass::probes {

enum class Event : std::uint8_t {
#define SPYGLASS_EVENT(Name, ...) Name,
    SPYGLASS_EVENTS(SPYGLASS_EVENT, SPYGLASS_IGNORE_ARG)
#undef SPYGLASS_EVENT
};

enum class ArgumentType : std::uint8_t { Integer, String, Bytes };

struct ArgumentInfo {
    std::string_view name;
    ArgumentType type;
};

struct EventInfo {
    Event event;
    std::string_view name;
    std::span<const ArgumentInfo> arguments;
    std::string_view description;
};

/// Every row of the table, in the order of Event.
std::span<const EventInfo> allEvents();

std::string_view nameOf(ArgumentType type);

namespace detail {

using Integer = std::int64_t;
using String = const char*;
using Bytes = const void*;

template <Event kEvent>
struct Arguments;

// The underscore lets an argument have the name of a keyword, such as `class`.
#define SPYGLASS_ARG(Type, name) Type name##_;
#define SPYGLASS_EVENT(Name, name, arguments, description) \
    template <>                                            \
    struct Arguments<Event::Name> {                        \
        Integer pid_;                                      \
        arguments                                          \
    };                                                     \
    [[gnu::cold]] void site(const Arguments<Event::Name>& values);
SPYGLASS_EVENTS(SPYGLASS_EVENT, SPYGLASS_ARG)
#undef SPYGLASS_EVENT
#undef SPYGLASS_ARG

#define SPYGLASS_EVENT(Name, name, ...) &spyglass_##name##_semaphore,
inline constexpr std::array kSemaphores{SPYGLASS_EVENTS(SPYGLASS_EVENT, SPYGLASS_IGNORE_ARG)};
#undef SPYGLASS_EVENT

inline constexpr std::uint32_t kOneSubscriber = 1U << 16;

inline std::uint32_t semaphoreOf(Event event) {
#ifdef SPYGLASS_NO_PROBES
    static_cast<void>(event);
    return 0;
#else
    return kSemaphores[static_cast<std::size_t>(event)]->load(std::memory_order_relaxed);
#endif
}

/// An argument as a tracer gets it.
template <typename Type>
auto plain(Type value) {
    if constexpr (std::same_as<Type, std::chrono::nanoseconds>) {
        return Integer{value.count()};
    } else if constexpr (std::is_pointer_v<Type>) {
        return value;
    } else {
        return static_cast<Integer>(value);
    }
}

}  // namespace detail

inline constexpr std::size_t kEventCount = detail::kSemaphores.size();

/// Whether anyone may be listening. Ask before computing the arguments of an event.
inline bool isOn(Event event) {
#ifdef SPYGLASS_NO_PROBES
    return detail::semaphoreOf(event) != 0;
#else
    // Compilers never fold an atomic load into a comparison. That would cost an instruction.
    bool isSet = false;
    asm volatile("cmpl $0, %1"
                 : "=@ccne"(isSet)
                 : "m"(*detail::kSemaphores[static_cast<std::size_t>(event)]));
    return __builtin_expect(static_cast<long>(isSet), 0) != 0;
#endif
}

/// How many tracers are attached to the USDT site.
inline std::size_t tracerCount(Event event) {
    return detail::semaphoreOf(event) % detail::kOneSubscriber;
}

template <Event kEvent, typename... Values>
concept ArgumentsOf =
    sizeof...(Values) * sizeof(detail::Integer) == sizeof(detail::Arguments<kEvent>) &&
    requires(Values... values) { detail::Arguments<kEvent>{detail::plain(values)...}; };

}  // namespace spyglass::probes
