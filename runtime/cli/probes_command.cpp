#include "runtime/cli/probes_command.h"

#include <fmt/format.h>

#include <vector>

#include "probes/events/events.h"
#include "probes/support/json.h"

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

std::string probesAsJson() {
    static constexpr json::Layout kSpaced{"", ", ", ": "};
    const auto writeArgument = [](const probes::ArgumentInfo& argument) {
        return json::object({{"name", argument.name}, {"type", nameOf(argument.type)}}, kSpaced);
    };
    const auto writeEvent = [&](const probes::EventInfo& event) {
        return json::object({{"name", event.name},
                             {"args", json::list(event.arguments, writeArgument, kSpaced)},
                             {"description", event.description}},
                            kSpaced);
    };
    return json::list(probes::allEvents(), writeEvent, {"\n  ", ",\n  ", "", "\n"}).bytes + "\n";
}

}  // namespace spyglass
