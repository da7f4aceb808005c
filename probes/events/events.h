// The one table of events. The enumeration, the descriptions, the semaphores and the USDT sites
// all derive from it, so a new probe is one row here and one call where the thing happens:
//
//   if (probes::isOn(Event::ProcessRun)) probes::fire<Event::ProcessRun>(pid, priority, waitedNs);
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

// Every event's first argument is the guest's pid, or 0 for the VM itself. A row lists the others.
// clang-format off
#define SPYGLASS_EVENTS(EVENT, ARG)                                                               \
    EVENT(Dtrace, dtrace, ARG(Bytes, data) ARG(Integer, size),                                    \
          "A process called dtrace() with the bytes of a ByteArray, or a String as UTF-8")        \
    EVENT(DtraceEvent, dtrace_event, ARG(String, tag) ARG(Integer, number) ARG(String, text),     \
          "A process sent event:with:with: to DTrace")                                            \
    EVENT(ProcessSpawn, process_spawn,                                                            \
          ARG(Integer, parent) ARG(Integer, priority) ARG(String, name),                          \
          "A process was created")                                                                \
    EVENT(ProcessReady, process_ready, ARG(Integer, waker),                                       \
          "A process became ready to run")                                                        \
    EVENT(ProcessRun, process_run, ARG(Integer, priority) ARG(Integer, waited_ns),                \
          "A process got the processor")                                                          \
    EVENT(ProcessStop, process_stop, ARG(String, reason) ARG(Integer, ran_ns),                    \
          "A process left the processor")                                                         \
    EVENT(ProcessExit, process_exit, ARG(String, reason) ARG(Integer, cpu_ns),                    \
          "A process ended")                                                                      \
    EVENT(GcStart, gc_start, ARG(String, kind) ARG(Integer, used_bytes),                          \
          "A garbage collection began")                                                           \
    EVENT(GcDone, gc_done, ARG(String, kind) ARG(Integer, used_bytes) ARG(Integer, pause_ns),     \
          "A garbage collection ended")
// clang-format on

#define SPYGLASS_IGNORE_ARG(Type, name)

// A tracer counts itself into a probe's semaphore for as long as it is attached.
#define SPYGLASS_EVENT(Name, name, ...) \
    extern "C" [[gnu::visibility("hidden")]] volatile std::uint16_t spyglass_##name##_semaphore;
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

}  // namespace detail

/// Whether a tracer listens. Ask before computing the arguments for fire().
inline bool isOn(Event event) {
    return *detail::kSemaphores[static_cast<std::size_t>(event)] != 0;
}

/// Takes the pid and then exactly the arguments of the event's row.
template <Event kEvent, typename... Values>
    requires(sizeof...(Values) * sizeof(detail::Integer) == sizeof(detail::Arguments<kEvent>)) &&
            requires(Values... values) { detail::Arguments<kEvent>{values...}; }
void fire(Values... values) {
    detail::site(detail::Arguments<kEvent>{values...});
}

}  // namespace spyglass::probes
