// Wherever the probes are listed, the list is the event table's.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "probes/events/events.h"
#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;

TEST(ProbesCommand, ListsEachProbeWithItsArguments) {
    const Outcome outcome = runSpyglass({"probes"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr("dtrace(integer pid, bytes data, integer size)\n"));
    for (const probes::EventInfo& event : probes::allEvents()) {
        EXPECT_THAT(outcome.out, HasSubstr(fmt::format("{}(integer pid", event.name)));
        EXPECT_THAT(outcome.out, HasSubstr(std::string(event.description)));
    }
}

TEST(ProbesCommand, WritesJsonThatJqReadsBack) {
    std::string expected;
    for (const probes::EventInfo& event : probes::allEvents()) {
        expected += fmt::format("{}\n{}\n", event.name, event.description);
        for (const auto& [name, type] : event.arguments) {
            expected += fmt::format("{}\n{}\n", name, nameOf(type));
        }
    }
    const Outcome read = run({"jq", "-r", ".[] | .name, .description, (.args[] | .name, .type)"},
                             {.input = runSpyglass({"probes", "--json"}).out});
    EXPECT_EQ(read.out, expected) << read.err;
}

TEST(ProbesPage, HasTheEventTable) {
    std::string table = "| Probe | Arguments after the pid | Fires when |\n|---|---|---|\n";
    for (const probes::EventInfo& event : probes::allEvents()) {
        std::vector<std::string> arguments;
        for (const auto& [name, type] : event.arguments.subspan(1)) {
            arguments.push_back(fmt::format("{} `{}`", nameOf(type), name));
        }
        table += fmt::format("| `{}` | {} | {} |\n", event.name, fmt::join(arguments, ", "),
                             event.description);
    }
    const std::string page = readFile(sourceRoot() / "docs/probes.md");
    EXPECT_TRUE(page.find(table + '\n') != std::string::npos)
        << "docs/probes.md needs this table:\n"
        << table;
}

}  // namespace
}  // namespace spyglass::test
