#include "probes/events/selection.h"

#include <fmt/core.h>
#include <fnmatch.h>

#include <stdexcept>
#include <string>

#include "probes/support/report_text.h"

namespace spyglass::probes {
namespace {

EventSet matchesOf(const std::string& glob) {
    EventSet events;
    for (const EventInfo& each : allEvents()) {
        events[static_cast<std::size_t>(each.event)] =
            fnmatch(glob.c_str(), std::string(each.name).c_str(), 0) == 0;
    }
    if (events.none() || glob.find('\0') != std::string::npos) {
        throw std::invalid_argument(
            fmt::format("no probe matches {:?}. `spyglass probes` lists them", glob));
    }
    return events;
}

}  // namespace

EventSet selectEvents(std::string_view globs) {
    EventSet events;
    for (std::size_t start = 0; start <= globs.size();) {
        const std::size_t end = std::min(globs.find(',', start), globs.size());
        events |= matchesOf(std::string(trimmed(globs.substr(start, end - start), " ")));
        start = end + 1;
    }
    return events;
}

EventSet setOf(std::initializer_list<Event> events) {
    EventSet set;
    for (const Event event : events) {
        set.set(static_cast<std::size_t>(event));
    }
    return set;
}

EventSet usualEvents() {
    using enum Event;
    return ~setOf({MethodEntry, MethodReturn, PrimitiveEntry, PrimitiveReturn, PrimitiveFail,
                   ObjectAlloc, ProfileSample, StackDefine});
}

}  // namespace spyglass::probes
