// How a user names a set of events.
#pragma once

#include <initializer_list>
#include <string_view>

#include "probes/events/hub.h"

namespace spyglass::probes {

/// The events that match `GLOB[,GLOB…]`. Throws std::invalid_argument, with a message for the user,
/// if one of the globs matches nothing.
EventSet selectEvents(std::string_view globs);

EventSet setOf(std::initializer_list<Event> events);

inline bool contains(const EventSet& events, Event event) {
    return events[static_cast<std::size_t>(event)];
}

/// All but those that slow the VM by being listened to: methods, primitives, allocations, samples.
EventSet usualEvents();

}  // namespace spyglass::probes
