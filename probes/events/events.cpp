#include "probes/events/events.h"

namespace spyglass::probes {
namespace {

#define SPYGLASS_ARG(Type, name)  \
    , ArgumentInfo {              \
        #name, ArgumentType::Type \
    }
#define SPYGLASS_EVENT(Name, name, arguments, description) \
    constexpr std::array k##Name##Arguments{ArgumentInfo{"pid", ArgumentType::Integer} arguments};
SPYGLASS_EVENTS(SPYGLASS_EVENT, SPYGLASS_ARG)
#undef SPYGLASS_EVENT
#undef SPYGLASS_ARG

#define SPYGLASS_EVENT(Name, name, arguments, description) \
    EventInfo{Event::Name, #name, k##Name##Arguments, description},
constexpr std::array kEvents{SPYGLASS_EVENTS(SPYGLASS_EVENT, SPYGLASS_IGNORE_ARG)};
#undef SPYGLASS_EVENT

}  // namespace

std::span<const EventInfo> allEvents() {
    return kEvents;
}

std::string_view nameOf(ArgumentType type) {
    switch (type) {
        case ArgumentType::Integer: return "integer";
        case ArgumentType::String: return "string";
        case ArgumentType::Bytes: return "bytes";
    }
    __builtin_unreachable();
}

}  // namespace spyglass::probes
