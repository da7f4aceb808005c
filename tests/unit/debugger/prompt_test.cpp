// `spyglass debug FILE` and `test --debug`, with the commands on a pipe.
#include "tests/unit/debugger/debugging.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The script's own statements start on line 23.
Outcome debugged(const std::string& script, const std::string& commands,
                 std::vector<std::string> words = {"debug"}) {
    const TemporaryDirectory folder;
    folder.write("bank.st", std::string(kAccount) + script);
    words.emplace_back("bank.st");
    return runSpyglass(words, {.input = commands, .directory = folder.path()});
}

const std::string kDeposits =
    "a := Account new.\n1 to: 3 do: [:i | a deposit: i * 100].\na total printNl.\na balance "
    "printNl";

TEST(Prompt, StepsIntoOverOutAndThrough) {
    const Outcome outcome =
        debugged("a := Account new.\na deposit: 100.\na total printNl.\n'end' displayNl",
                 "next\nstep\nstep\nout\nnext\n\nout\nstep\nnext\nthrough\nwhere\nthrough\nco"
                 "ntinue\n");
    EXPECT_TRUE(hasInOrder(
        outcome.out,
        {"bank.st:23)", "bank.st:24)", "deposit: (bank.st:7)", "feeFor: (bank.st:13)",
         "Answered 10\n", "deposit: (bank.st:8)", "bank.st:9)", "bank.st:10)", "Answered 90\n",
         "total (bank.st:17)", "total (bank.st:18)", "[] in Account>>total (bank.st:19)",
         "OrderedCollection>>do:", "Account>>total (bank.st:20)", "100\nend\n"}));
    EXPECT_EQ(outcome.status, 0) << outcome;
}

TEST(Prompt, DivesIntoTheLibraryAndShowsItsVariables) {
    const Outcome outcome = debugged("(12 lcm: 18) printNl", "dive\nvars\ncontinue\n");
    EXPECT_TRUE(
        hasInOrder(outcome.out, {"Integer>>lcm: (stdlib/", "self = 12\n", " = 18\n", "36\n"}));
}

TEST(Prompt, StopsByLineByMethodAndOnACondition) {
    const Outcome outcome =
        debugged(kDeposits,
                 "break Account>>feeFor: if amount > 250\nbreak bank.st:16\nc\nup\nc\ndelete\nc\n");
    EXPECT_TRUE(hasInOrder(outcome.out,
                           {"Breakpoint 2 at bank.st:17", "reached breakpoint 1", "amount = 300",
                            "deposit: (bank.st:7)", "reached breakpoint 2", "600\n540\n"}));
    EXPECT_THAT(outcome.out, Not(HasSubstr("amount = 200")));
}

TEST(Prompt, StopsForAConditionThatFails) {
    EXPECT_TRUE(hasInOrder(debugged(kDeposits, "break feeFor: if amount foo\nc\n").out,
                           {"Its condition failed: MessageNotUnderstood", "amount = 100"}));
}

TEST(Prompt, StopsInAnInheritedMethodOnlyForTheClassThatWasNamed) {
    const Outcome outcome =
        debugged("Account subclass: Savings [].\nAccount new deposit: 1.\nSavings new deposit: 2",
                 "break Savings>>deposit:\nc\n");
    EXPECT_THAT(outcome.out, HasSubstr("amount = 2"));
    EXPECT_THAT(outcome.out, Not(HasSubstr("amount = 1")));
}

TEST(Prompt, AssignsToEveryKindOfVariable) {
    for (const std::vector<std::string>& words :
         {std::vector<std::string>{"debug"}, {"debug", "--gc-stress"}}) {
        const Outcome outcome = debugged(
            kDeposits,
            "break 9\nc\nfee := 1 / 2\nbalance := 1000\namount := 2 ** 70 // (2 ** 69)\ndelete\n"
            "break 19\nc\nsum := 7\ndelete\nc\n",
            words);
        EXPECT_TRUE(hasInOrder(outcome.out, {"607\n(2903/2)\n"})) << outcome;
    }
}

TEST(Prompt, ReturnsAndRestartsAndRunsTheCleanupsOnTheWay) {
    const Outcome outcome = debugged(
        "Account >> guarded [ ^[self feeFor: 50] ensure: ['cleanup' displayNl] ]\n"
        "Account new guarded printNl. [1 / 0] on: ZeroDivide do: ['handled' displayNl]",
        "break feeFor:\nc\nframe 3\nrestart\nc\nframe 3\nreturn 6 * 7\nc\n");
    EXPECT_TRUE(hasInOrder(outcome.out, {"debug> restart\ncleanup\n", "reached breakpoint 1",
                                         "cleanup\n", "42\nhandled\n"}));
}

TEST(Prompt, AChangedMethodStartsAgain) {
    const Outcome outcome =
        debugged(kDeposits, "break 13\nc\ndelete\nAccount >> feeFor: amount [\n^1 ]\nc\n");
    EXPECT_TRUE(
        hasInOrder(outcome.out, {"Account>>feeFor: has changed, and starts again.", "600\n597\n"}));
}

TEST(Prompt, AReloadKeepsBreakpointsAndRunsNoStatementAgain) {
    const Outcome outcome = debugged(
        "'once' displayNl. a := Account new.\n"
        "'bank.st' asFileReference contents: ('bank.st' asFileReference contents copyReplaceAll: "
        "'// 10' with: '// 2').\n"
        "(a deposit: 100) printNl. (a deposit: 10) printNl",
        "break 13\nc\nreload\nc\nc\n");
    EXPECT_TRUE(hasInOrder(
        outcome.out, {"once\n", "starts again", "^amount // 2", "50\n", "amount = 10\n", "55\n"}));
    EXPECT_EQ(outcome.out.find("once\n"), outcome.out.rfind("once\n"));
}

TEST(Prompt, AMessageThatWasNotUnderstoodIsSentAgainOnceItIsDefined) {
    const Outcome outcome =
        debugged("(Account new twice: 21) printNl", "c\nAccount >> twice: n [ ^n * 2 ]\nc\n");
    EXPECT_TRUE(hasInOrder(outcome.out, {"failed with MessageNotUnderstood", "42\n"}));
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(outcome.status, 0);
}

TEST(Prompt, AnErrorThatIsLetGoEndsTheProgramAsUsual) {
    const Outcome outcome = debugged("Account new deposit: nil", "c\nc\n");
    EXPECT_THAT(outcome.err, HasSubstr("nil does not understand #//"));
    EXPECT_EQ(outcome.status, 1);
}

TEST(Prompt, StopsAtAHaltAndAtACaughtClassButNotAtAnExpectedHalt) {
    const Outcome outcome = debugged(
        "[self halt: 'expected'] on: Halt do: [].\n[self halt: 'mine'] on: Exception do: [].\n"
        "[1 / 0] on: Error do: [].\n'end' displayNl",
        "catch ArithmeticError\nc\nc\nc\n");
    EXPECT_TRUE(hasInOrder(outcome.out, {"signals Halt: mine", "signals ZeroDivide", "end\n"}));
    EXPECT_THAT(outcome.out, Not(HasSubstr("signals Halt: expected")));
}

TEST(Prompt, APrintOnThatFailsLoopsOrWaitsNeverHangsIt) {
    const Outcome outcome = debugged(R"(
        Object subclass: Odd [ | how | how: aBlock [ how := aBlock ] printOn: aStream [ how cull: aStream ] ]
        nil subclass: Bare [ ]
        Account >> a: fails b: halts c: floods d: bare e: loops f: waits g: third [ self halt ]
        odd := [:block | Odd new how: block].
        Account new a: (odd value: [1 / 0]) b: (odd value: [self halt]) c: (odd value: [:s | [s << 'x'] repeat])
            d: Bare basicNew e: (odd value: [[[] repeat] ensure: [[] repeat]]) f: (odd value: [Semaphore new wait])
            g: (odd value: [[] repeat]).
        'end' displayNl)",
                                     "c\nwaits\nc\n");
    EXPECT_TRUE(hasInOrder(
        outcome.out,
        {"fails = an Odd(how: [] in", "failed: ZeroDivide", "halts = an Odd(", "floods = xxx",
         "xxx...\n", "bare = a Bare\n", "loops = an Odd(", "took too long", "waits = an Odd(",
         "took too long", "third = an Odd(", "debug> waits\nan Odd(", "end\n"}));
}

TEST(Prompt, TheProgramsDataCannotSteerTheTerminal) {
    const Outcome outcome =
        debugged("text := 'a', (Character value: 27) asString, String lf.\nself halt", "c\n");
    EXPECT_THAT(outcome.out, HasSubstr(R"(text = 'a\x1B\n')"));
}

TEST(Prompt, RefusesWhatItCannotDoAndGoesOn) {
    const Outcome outcome =
        debugged(kDeposits,
                 "break 900\nbreak absent.st:1\nbreak a b\nbreak 7 if (]\nframe 9\ndelete 4\n"
                 "catch Set\n3 +\n:nonsense\nreload absent.st\nprocess 77\n1 / 0\nc\n");
    EXPECT_TRUE(hasInOrder(
        outcome.out,
        {"No statement starts", "there is no file absent.st", "A place is", "expected",
         "no such frame", "no breakpoint 4", "no class of exception", "expected",
         "no command :nonsense", "absent.st", "no such process", "ZeroDivide", "600\n540\n"}));
}

TEST(Prompt, GoesOnAfterABreakpointWithANulInItsName) {
    using namespace std::string_literals;
    const Outcome outcome = debugged(kDeposits, "break a\0b\nbreak total\nc\nc\n"s);
    EXPECT_TRUE(hasInOrder(outcome.out, {"A place is", "total (bank.st:17)", "600\n540\n"}));
}

TEST(Prompt, AVariableWinsOverACommand) {
    const Outcome outcome = debugged("n := 5.\nn printNl", ":n\nn\nn := 6\n:c\n");
    EXPECT_TRUE(hasInOrder(outcome.out, {"debug> n\n5\nThat is the variable", "debug> :c\n6\n"}));
}

TEST(Prompt, ATimeLimitDoesNotRunOutDuringAStop) {
    const Outcome outcome =
        debugged("([self halt. #finished] valueWithin: 1 second onTimeout: [#late]) printNl",
                 "c\n5 seconds wait\n[1 hour wait] valueWithin: 1 second onTimeout: [#inner]\nc\n",
                 {"debug", "--virtual-clock"});
    EXPECT_TRUE(hasInOrder(outcome.out, {"#inner\n", "#finished\n"}));
}

TEST(Prompt, ADeadlockPausesTheMainProcess) {
    const Outcome outcome =
        debugged("gate := Semaphore new.\ngate wait.\n'opened' displayNl", "c\ngate signal\nc\n");
    EXPECT_THAT(outcome.err, HasSubstr("deadlock"));
    EXPECT_TRUE(hasInOrder(outcome.out, {"main is paused", "bank.st:24", "opened\n"}));
}

TEST(Prompt, TheEndOfTheCommandsEndsTheProgramUnfinished) {
    const Outcome outcome = debugged(kDeposits, "next\n");
    EXPECT_THAT(outcome.out, Not(HasSubstr("540")));
    EXPECT_EQ(outcome.status, 130);
}

TEST(Prompt, OpensOnAFailingTestWhichPassesOnceItIsMended) {
    const Outcome outcome = debugged(
        "TestCase subclass: AccountTest [\n"
        "    testFee [ self assert: (Account new feeFor: 100) equals: 5 ]\n"
        "    testSkipped [ self skip ] ]",
        "Account >> feeFor: amount [ ^amount // 20 ]\nrestart\nc\n", {"test", "--debug"});
    EXPECT_TRUE(hasInOrder(
        outcome.out,
        {"failed with TestFailure", "AccountTest>>testFee (bank.st:24)", "1 passed, 0 failed"}));
    EXPECT_EQ(outcome.status, 0) << outcome;
}

TEST(Prompt, WithNoDebuggerAHaltIsAnError) {
    const Outcome outcome = runScript("self halt. 1 printNl");
    EXPECT_THAT(outcome.err, HasSubstr("Halt: Halted"));
    EXPECT_EQ(outcome.out, "");
    EXPECT_EQ(outcome.status, 1);
}

}  // namespace
}  // namespace spyglass::test
