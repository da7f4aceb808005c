// Every instrument sees compiled code as it sees the interpreter.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kMill = R"(Object subclass: Mill [
    grind: n [ ^n * 31 + 7 \\ 1000003 ]
    run: count [
        | n |
        n := 1.
        (1 to: count) do: [:each |
            n := self grind: n].
        ^n
    ]
]
)";

/// With a listing, the program waits for the compiler, so what is hot is surely compiled.
std::string outputOf(std::vector<std::string> command, std::string_view statements) {
    const TemporaryDirectory folder;
    folder.write("script.st", std::string(kMill) + std::string(statements));
    command.emplace_back("script.st");
    const Outcome outcome = runSpyglass(command, {.directory = folder.path()});
    return outcome.out.substr(0, outcome.out.find("== ")) + outcome.err;
}

TEST(CompiledCode, ShowsItsInlinedMethodsAndLinesInAProfile) {
    const std::string report = outputOf(
        {"disasm", "--jit"}, "MessageTally spyOn: [3000 timesRepeat: [Mill new run: 10000]]");
    EXPECT_THAT(report, ContainsRegex(R"(Interval>>do:[^[]*\[\] in Mill>>run:[^M]*Mill>>grind:)"));
    EXPECT_THAT(report, ContainsRegex(R"(\*\*Lines\*\*.[^%]*% [^ ]* script.st:2 )"));
    EXPECT_THAT(report, ContainsRegex(R"(Mill>>grind: - (9[0-9]|100)% compiled)"));
}

TEST(CompiledCode, HasNoShareOfAProfileWhenItIsOff) {
    const std::string report = outputOf({"profile", "--jit", "off"}, "Mill new run: 3000000");
    EXPECT_THAT(report, HasSubstr("Mill>>grind:"));
    EXPECT_THAT(report, Not(HasSubstr("ompiled")));
}

TEST(CompiledCode, ReportsAnErrorWithTheSameStack) {
    constexpr std::string_view kFails = R"(
        Mill >> grind: n [ ^n + 1 + (100 // (5000 - n)) - (100 // (5000 - n)) ]
        2000 timesRepeat: [Mill new run: 3]. Mill new run: 9000)";
    const std::string expected = outputOf({"run", "--jit", "off"}, kFails);
    EXPECT_THAT(expected, HasSubstr("[] in Mill>>run: (script.st:7)"));
    EXPECT_EQ(outputOf({"disasm", "--jit"}, kFails), expected);
}

TEST(CompiledCode, GivesWayToAnExactCountOfCallsAndComesBack) {
    const std::string report = outputOf({"disasm", "--jit"}, R"(
        work := [3000 timesRepeat: [Mill new run: 10000]].
        work value.
        MessageTally tallySends: [70 timesRepeat: [Mill new run: 100]].
        MessageTally spyOn: work)");
    EXPECT_THAT(report, HasSubstr("{7000 calls} Mill>>grind:"));
    EXPECT_THAT(report, ContainsRegex(R"(Mill>>grind: - (9[0-9]|100)% compiled)"));
}

TEST(CompiledCode, FiresDtraceAndTheSchedulersProbes) {
    const std::string counts = outputOf(
        {"trace", "--jit", "eager", "--count", "--probes", "dtrace,message_send,jit_compile"},
        "1 to: 5000 do: [:each | dtrace('tick'). thisProcess send: each. Process receive]");
    EXPECT_THAT(counts, ContainsRegex("dtrace 5000\n"));
    EXPECT_THAT(counts, ContainsRegex("message_send 5000\n"));
    EXPECT_THAT(counts, ContainsRegex("jit_compile [1-9]"));
}

TEST(CompiledCode, IsNamedForPerfOnlyOnRequest) {
    const auto mapOf = [](std::vector<std::string> command) {
        command.insert(command.begin(), spyglassProgram());
        command.insert(command.end(), {"--jit", "eager", "(1 to: 3) collect: [:each | each]"});
        Subprocess vm(command);
        const std::filesystem::path path = fmt::format("/tmp/perf-{}.map", vm.pid());
        EXPECT_EQ(vm.finish().status, 0);
        const std::string text = std::filesystem::exists(path) ? readFile(path) : "";
        std::filesystem::remove(path);
        return text;
    };
    EXPECT_THAT(mapOf({"eval", "--perf-map"}),
                ContainsRegex("\n[0-9a-f]+ [0-9a-f]+ [A-Za-z]+>>collect:\n"));
    EXPECT_EQ(mapOf({"eval"}), "");
}

}  // namespace
}  // namespace spyglass::test
