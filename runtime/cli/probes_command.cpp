#include "runtime/cli/probes_command.h"

#include <fmt/format.h>

#include <vector>

#include "probes/events/events.h"

namespace spyglass {

std::string probesAsText() {
    std::string text;
    for (const probes::EventInfo& event : probes::allEvents()) {
        std::vector<std::string> arguments;
        for (const auto& [name, type] : event.arguments) {
            arguments.push_back(fmt::format("{} {}", nameOf(type), name));
        }
        text += fmt::format("{}({})\n    {}\n", event.name, fmt::join(arguments, ", "),
                            event.description);
    }
    return text;
}

// The table holds only printable text, which `{:?}` quotes just as JSON does.
std::string probesAsJson() {
    std::vector<std::string> events;
    for (const probes::EventInfo& event : probes::allEvents()) {
        std::vector<std::string> arguments;
        for (const auto& [name, type] : event.arguments) {
            arguments.push_back(
                fmt::format(R"({{"name": {:?}, "type": {:?}}})", name, nameOf(type)));
        }
        events.push_back(fmt::format(R"({{"name": {:?}, "args": [{}], "description": {:?}}})",
                                     event.name, fmt::join(arguments, ", "), event.description));
    }
    return fmt::format("[\n  {}\n]\n", fmt::join(events, ",\n  "));
}

}  // namespace spyglass
