// The debugger and the shell's ways of looking, on a pseudo-terminal.
#include "tests/unit/terminal.h"

#include <span>

#include "tests/unit/debugger/debugging.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Types a line, and waits for each text in turn and then for the prompt.
testing::AssertionResult exchange(Terminal& terminal, const std::string& line,
                                  const std::vector<std::string>& texts, std::string_view prompt) {
    terminal.type(line + '\r');
    for (const std::string& each : texts) {
        if (testing::AssertionResult result = terminal.shows(each); !result) return result;
    }
    return terminal.shows(prompt);
}

TEST(OnATerminal, TheManualsWalkThroughPrintsWhatItShows) {
    const TemporaryDirectory home;
    std::filesystem::copy(sourceRoot() / "examples/invoice.st", home.path());
    const std::string page = readFile(sourceRoot() / "docs/debugging.md");
    const std::string opening = "```console\n$ spyglass ";
    const std::size_t start = page.find(opening) + opening.size();
    const std::vector<std::string> lines =
        linesOf(page.substr(start, page.find("```", start) - start));
    ASSERT_EQ(lines.back(), "87");

    Terminal terminal(home.path(), lines.front());
    for (const std::string& line : std::span(lines).subspan(1)) {
        const bool isTyped = line.starts_with("debug> ") || line.starts_with(".....> ");
        ASSERT_TRUE(terminal.shows(isTyped ? line.substr(0, 7) : line + '\n'));
        if (isTyped) terminal.type(line.substr(7) + '\r');
    }
    EXPECT_EQ(terminal.exitStatus(), 0);
}

TEST(OnATerminal, ControlCPausesTheBusyProcess) {
    const TemporaryDirectory home;
    home.write("spin.st",
               "isDone := false.\n(6 * 7) printNl.\n[isDone] whileFalse.\n(7 * 7) printNl");
    Terminal terminal(home.path(), "debug spin.st");
    ASSERT_TRUE(terminal.shows("debug> "));
    ASSERT_TRUE(exchange(terminal, "c", {}, "42\n"));
    terminal.type("\x03");
    ASSERT_TRUE(terminal.shows("main is paused"));
    ASSERT_TRUE(terminal.shows("debug> "));
    ASSERT_TRUE(exchange(terminal, "(8 * 8) printNl. [] repeat", {}, "64\n"));
    terminal.type("\x03");
    ASSERT_TRUE(terminal.shows("debug> "));
    ASSERT_TRUE(exchange(terminal, "isDone := isDone not", {"true\n"}, "debug> "));
    ASSERT_TRUE(exchange(terminal, "c", {}, "49\n"));
    EXPECT_EQ(terminal.exitStatus(), 0);
}

TEST(OnATerminal, ReportsShowValuesAndNowhereElse) {
    const TemporaryDirectory home;
    const std::string vault = "Object subclass: Vault [ open: key [ ^key // 2 ] ]\n";
    home.write("a.st", vault + "Vault new open: 'terces' reversed");
    home.write("t.st", vault +
                           "TestCase subclass: VaultTest [ testOpen [ [Vault new open: 'terces' "
                           "reversed] value ] ]");
    home.write("f.st",
               "Object subclass: Vault [ open: key [ self error: 'no' ] ]\nVault new open: "
               "'terces' reversed");
    for (const char* command : {"a.st", "test --junit report.xml t.st", "f.st"}) {
        Terminal terminal(home.path(), command);
        EXPECT_TRUE(terminal.shows("self: a Vault, key: 'secret'\n")) << command;
        EXPECT_EQ(terminal.exitStatus(), 1);
    }
    EXPECT_THAT(readFile(home.path() / "report.xml"), Not(HasSubstr("key:")));
    EXPECT_EQ(Terminal(home.path(), "f.st 2>log").exitStatus(), 1);
    EXPECT_THAT(readFile(home.path() / "log"),
                testing::AllOf(HasSubstr("Vault>>open:"), Not(HasSubstr("secret"))));
    EXPECT_THAT(runSpyglass({"test", home.path() / "t.st"}).out, Not(HasSubstr("key:")));
}

class InTheShell : public testing::Test {
protected:
    InTheShell()
        : terminal(home.path(), "-l " + home.write("bank.st", kAccount).filename().string()) {}

    void SetUp() override { ASSERT_TRUE(terminal.shows("st> ")); }

    testing::AssertionResult toShell(const std::string& line,
                                     const std::vector<std::string>& texts = {}) {
        return exchange(terminal, line, texts, "st> ");
    }

    testing::AssertionResult toDebugger(const std::string& line,
                                        const std::vector<std::string>& texts = {}) {
        return exchange(terminal, line, texts, "debug> ");
    }

    TemporaryDirectory home;
    Terminal terminal;
};

TEST_F(InTheShell, ResultsShowTheirFieldsAndFitTheScreen) {
    ASSERT_TRUE(toShell("{Account new}",
                        {"an Array(an Account(balance: 0, log: an OrderedCollection()))\n"}));
    ASSERT_TRUE(toShell("it first deposit: 50", {"45\n"}));
    terminal.type("(1 to: 50000) asArray\r");
    ASSERT_TRUE(terminal.shows("...\n(Cut short."));
    EXPECT_LT(terminal.passedOver().size(), std::size_t{50} * 200);
    EXPECT_TRUE(toShell("it size * 2", {"100000\n"}));
}

TEST_F(InTheShell, InspectsAndDrillsDown) {
    ASSERT_TRUE(toShell(
        "a := Account new. 1 to: 60 do: [:each | a deposit: each * 1000]. {#key -> a} asDictionary",
        {"a Dictionary"}));
    ASSERT_TRUE(toShell(":inspect", {"1  #key  an Account("}));
    ASSERT_TRUE(toShell(":into key", {"1  balance  1647000\n", "2  log "}));
    ASSERT_TRUE(toShell(":into 2", {" 1  1000\n", "and 15 more"}));
    ASSERT_TRUE(toShell(":more", {"60  60000\n"}));
    ASSERT_TRUE(toShell(":into 61", {"It has no part 61"}));
    ASSERT_TRUE(toShell(":back", {"balance"}));
    EXPECT_TRUE(toShell("it == a", {"true\n"}));
}

TEST_F(InTheShell, FindsCode) {
    EXPECT_TRUE(toShell(":senders feeFor:", {"Account>>deposit: (bank.st:5)\n"}));
    EXPECT_TRUE(toShell(":implementors #total", {"Account>>total (bank.st:15)\n"}));
    EXPECT_TRUE(toShell(":apropos FEEF", {"Selectors", "feeFor:\n"}));
}

TEST_F(InTheShell, TheLastErrorCanBeMendedAndGoOn) {
    ASSERT_TRUE(toShell("(Account new deposit: nil) + 1", {"does not understand", ":debug opens"}));
    ASSERT_TRUE(toDebugger(":debug", {"feeFor: (bank.st:13)", "amount = nil"}));
    ASSERT_TRUE(toDebugger("up", {"deposit:"}));
    ASSERT_TRUE(toDebugger("amount := 2 * 50", {"100\n"}));
    ASSERT_TRUE(toDebugger("restart", {"bank.st:7"}));
    ASSERT_TRUE(toShell("continue", {"91\n"}));
    EXPECT_TRUE(toShell("it + 1", {"92\n"}));
}

TEST_F(InTheShell, AnErrorRunsItsCleanupsAtOnceAndCanStillBeLookedAt) {
    ASSERT_TRUE(toShell("[Account new deposit: nil] ensure: [(6 * 7) printNl]", {"42\n"}));
    ASSERT_TRUE(toDebugger(":debug", {"amount = nil", "you can only look"}));
    ASSERT_TRUE(toDebugger("balance + 7", {"7\n"}));
    ASSERT_TRUE(toDebugger("restart", {"can only be looked at"}));
    EXPECT_TRUE(toShell("quit"));
}

TEST_F(InTheShell, AHaltOrABreakpointOpensTheDebugger) {
    ASSERT_TRUE(toDebugger("self halt. 6 * 7", {"signals Halt"}));
    ASSERT_TRUE(toShell("c", {"42\n"}));
    ASSERT_TRUE(toShell(":break feeFor:", {"Breakpoint 1"}));
    ASSERT_TRUE(toDebugger("[Account new deposit: 20] ensure: [(7 * 7) printNl]", {"amount = 20"}));
    ASSERT_TRUE(toShell("quit", {"49\n"}));
    ASSERT_TRUE(toShell("[(Account new deposit: 30) printNl] fork. nil",
                        {"has stopped in Account>>feeFor:"}));
    ASSERT_TRUE(toDebugger(":debug", {"amount = 30"}));
    EXPECT_TRUE(exchange(terminal, "c", {}, "27\n"));
}

TEST_F(InTheShell, StepsThroughCode) {
    ASSERT_TRUE(toDebugger(":debug Account new feeFor: 420", {"shell:1"}));
    ASSERT_TRUE(toDebugger("step", {"Account>>initialize"}));
    ASSERT_TRUE(toShell("c", {"42\n"}));
    EXPECT_TRUE(toShell("Semaphore new wait", {"deadlock"}));
}

}  // namespace
}  // namespace spyglass::test
