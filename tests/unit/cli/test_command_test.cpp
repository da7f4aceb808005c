#include <gmock/gmock.h>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kMathTest = R"(TestCase subclass: MathTest [
    testAdds [ self assert: 1 + 1 equals: 2 ]
    testDivides [ 1 / 0 ]
    testIsWrong [
        self assert: '<a>' equals: 'b & c'
    ]
    testLater [ self skip: 'not today' ]
])";

class TestCommand : public testing::Test {
protected:
    Outcome test(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), "test");
        return runSpyglass(std::move(arguments), {.directory = folder.path()});
    }

    /// Expects a run that fails with these totals, and says why on the screen and in its report.
    void expectFailure(const std::string& path, const std::string& totals, const std::string& why) {
        const Outcome outcome = test({"--junit", "report.xml", path});
        EXPECT_EQ(outcome.status, 1) << outcome;
        EXPECT_THAT(outcome.out, EndsWith(totals + "\n"));
        EXPECT_THAT(outcome.out, HasSubstr(why));
        EXPECT_THAT(readFile(folder.path() / "report.xml"), HasSubstr(why));
    }

    TemporaryDirectory folder;
};

TEST_F(TestCommand, PrintsOnlyTheTotalsWhenAllPass) {
    folder.write("src/a.st", "TestCase subclass: ATest [ testA [ self assert: A new one = 1 ] ]");
    folder.write("src/b.st", "Object subclass: A [ one [ ^1 ] ]");
    folder.write("src/main.st", "'started' displayNl");
    const Outcome outcome = test({"src"});
    EXPECT_EQ(outcome.out, "1 passed, 0 failed\n");
    EXPECT_EQ(outcome.status, 0) << outcome;
}

TEST_F(TestCommand, ShowsWhatFailedAndWhere) {
    folder.write("math.st", kMathTest);
    const Outcome outcome = test({"math.st"});
    EXPECT_THAT(outcome.out, HasSubstr("ERROR MathTest>>#testDivides\n    math.st:3: ZeroDivide"));
    EXPECT_THAT(outcome.out, HasSubstr("FAIL MathTest>>#testIsWrong\n"
                                       "    math.st:5: Got '<a>' instead of 'b & c'.\n"));
    EXPECT_THAT(outcome.out, EndsWith("1 skipped\n1 passed, 2 failed\n"));
    EXPECT_EQ(outcome.status, 1);
}

TEST_F(TestCommand, FiltersByClassOrSelector) {
    folder.write("math.st", kMathTest);
    for (const char* glob : {"testAdds", "*Add?", "MathTest>>testA*", "Math*>>#testAdds"}) {
        EXPECT_EQ(test({"--filter", glob, "math.st"}).out, "1 passed, 0 failed\n") << glob;
    }
    EXPECT_THAT(test({"--filter", "Math*", "math.st"}).out, EndsWith("1 passed, 2 failed\n"));
}

TEST_F(TestCommand, WritesJUnitOverAnOlderReport) {
    folder.write("math.st", kMathTest);
    const auto report = folder.write("report.xml", std::string(10'000, 'x'));
    test({"--junit", "report.xml", "math.st"});
    const std::string xml = readFile(report);
    EXPECT_THAT(xml, HasSubstr(R"(name="MathTest" tests="4" failures="1" errors="1" skipped="1")"));
    EXPECT_THAT(xml, HasSubstr(R"(message="Got '&lt;a&gt;' instead of 'b &amp; c'.")"));
    EXPECT_THAT(xml, EndsWith("</testsuites>\n"));
}

TEST_F(TestCommand, LeavesNoOlderReportAfterAUsageError) {
    const auto source = folder.write("math.st", kMathTest);
    for (const char* wrong : {"--no-such-option", "--time-limit=soon", "--filter"}) {
        const auto report = folder.write("report.xml", "old");
        EXPECT_EQ(test({"--junit", "report.xml", "math.st", wrong}).status, 2) << wrong;
        EXPECT_FALSE(std::filesystem::exists(report)) << wrong;
    }
    EXPECT_EQ(test({"--junit", "math.st"}).status, 2);
    EXPECT_TRUE(std::filesystem::exists(source));
}

TEST_F(TestCommand, SaysThatNoTestRan) {
    folder.write("idle.st", "TestCase subclass: Idle [ testA [ self skip ] ]");
    const Outcome skipped = test({"idle.st"});
    EXPECT_EQ(skipped.out, "1 skipped\nNo test ran.\n0 passed, 0 failed\n");
    EXPECT_EQ(skipped.status, 0);
    const Outcome none = test({"--filter", "Other", "idle.st"});
    EXPECT_EQ(none.out, "No test ran.\n0 passed, 0 failed\n");
    EXPECT_EQ(none.status, 1);
}

TEST_F(TestCommand, SurvivesTestsThatMisbehave) {
    folder.write("unruly.st", R"(TestCase subclass: Unruly [
        defaultTimeLimit [ ^self selector = #testD ifTrue: [5 milliSeconds] ifFalse: [1 minutes] ]
        testA [ self testA ]
        testB [ Processor activeProcess terminate ]
        testC [ Exception new signal: 'raw' ]
        testD [ [[] repeat] ensure: [[] repeat] ]
        testE [ [[] repeat] fork ]
        testF [ ]
    ]
    TestCase subclass: Broken [ Broken class >> suite [ ^nil foo ] ])");
    EXPECT_THAT(test({"unruly.st"}).out, EndsWith("2 passed, 5 failed\n"));
}

TEST_F(TestCommand, FailsATestWhoseOtherProcessFails) {
    folder.write("now.st", R"(TestCase subclass: Now [
        testA [ [self assert: 1 equals: 2] spawn ]
        testB [ ] ])");
    expectFailure("now.st", "1 passed, 1 failed", "now.st:2: Got 1 instead of 2. (in the process");

    folder.write("late.st",
                 "TestCase subclass: Late [ testA [ [20 milliSeconds wait. 1 / 0] fork ] ]");
    const Outcome late = test({"--virtual-clock", "late.st"});
    EXPECT_THAT(late.out, testing::StartsWith("ERROR Late>>#testA\n    late.st:1: ZeroDivide"));
    EXPECT_THAT(late.out, EndsWith("0 passed, 1 failed\n"));

    folder.write("deep.st", R"(TestCase subclass: Deep [
        dive [ self dive ]
        testA [ self timeLimit: 5 minutes. [[self dive] on: StackOverflow do: [self dive]] fork join ] ])");
    expectFailure("deep.st", "0 passed, 1 failed", "far past the limit of its stack");

    folder.write("loading.st", "TestCase subclass: Fine [ testA [ ] ]\n[1 / 0] fork join");
    expectFailure("loading.st", "1 passed, 1 failed", "loading.st:2: ZeroDivide");
}

TEST_F(TestCommand, FailsTestsThatCouldNotBeLoaded) {
    folder.write("src/Fine.class.st",
                 "Class { #name : #Fine, #superclass : #TestCase }\nFine >> testA [ ]");
    folder.write("src/Window.class.st", "Class { #name : #Window, #superclass : #Morph }");
    EXPECT_EQ(test({"src"}).status, 0);

    folder.write("src/Lost.class.st", R"(Class { #name : #Lost, #superclass : #Gone }
Lost >> testA [ ]
Lost >> check [ <test> ])");
    expectFailure("src", "1 passed, 1 failed", "Gone is not defined. Its 2 tests have not run.");
    EXPECT_EQ(test({"--filter", "Fine", "src"}).status, 0);
    EXPECT_EQ(test({"--filter", "check", "src"}).status, 1);
    folder.write("own.st", "TestCase subclass: Own [ testOwn [ ] ]");
    EXPECT_EQ(test({"-l", "src", "own.st"}).status, 0);

    folder.write("Part.class.st",
                 R"(Class { #name : #Part, #superclass : #TestCase, #traits : 'TGone' }
Part >> testA [ ])");
    expectFailure("Part.class.st", "1 passed, 1 failed", "goes without the trait TGone");
}

TEST_F(TestCommand, FailsTestsThatWouldNeverRun) {
    folder.write("never.st", R"(
        TestCase subclass: Base [ Base class >> isAbstract [ ^true ] ]
        Base subclass: Hidden [ testA [ ] ]
        ParametrizedTestCase subclass: Empty [
            Empty class >> testParameters [ ^super testParameters forSelector: #x addOptions: #() ]
            testA [ ] ]
        TestCase subclass: Fine [ testA [ ] ])");
    expectFailure("never.st", "1 passed, 2 failed", "No test of Hidden runs");

    folder.write("twice.st", "TestCase subclass: Twice [\ntestA [ self fail ]\ntestA [ ] ]");
    expectFailure("twice.st", "1 passed, 1 failed",
                  "twice.st:2: testA is defined again at twice.st:3");
    folder.write("once.st", "TestCase subclass: Once [ testA [ ] ]");
    folder.write("loads.st", "Smalltalk load: 'once.st'");
    EXPECT_EQ(test({"once.st", "loads.st"}).status, 0);
}

TEST_F(TestCommand, LetsNoTestEndTheRun) {
    folder.write("exits.st", R"(TestCase subclass: Exits [
        testA [ self fail ]
        testB [ Smalltalk exit: 0 ]
        testC [ [Smalltalk shutDown: 0] fork join ]
        testD [ self should: [Smalltalk exit: 3] raise: TestExit ] ])");
    expectFailure("exits.st", "1 passed, 3 failed", "told to end with status 0");

    folder.write("stops.st", R"(TestCase subclass: Stops [
        testA [ (Processor allProcesses detect: #isMain) terminate ] ])");
    EXPECT_EQ(test({"--junit", "report.xml", "stops.st"}).status, 1);
    EXPECT_THAT(readFile(folder.path() / "report.xml"), HasSubstr("stopped before its end"));
}

TEST_F(TestCommand, LeavesNoStaleReportWhenItCannotStart) {
    for (const char* source : {"1 +", "nil foo", "Smalltalk exit: 0", "Absent subclass: A [ ]"}) {
        const auto report = folder.write("report.xml", "<testsuites/>");
        folder.write("bad.st", source);
        EXPECT_NE(test({"--junit", "report.xml", "bad.st"}).status, 0) << source;
        EXPECT_FALSE(std::filesystem::exists(report)) << source;
    }
}

TEST_F(TestCommand, StopsATestAtTheTimeLimit) {
    folder.write("slow.st", "TestCase subclass: Slow [ testWaits [ Semaphore new wait ] ]");
    EXPECT_THAT(test({"--time-limit", "0.02", "slow.st"}).out, HasSubstr("Stopped after 20 ms"));
}

TEST_F(TestCommand, LeavesOutTheTestsOfLibraries) {
    folder.write("math.st", kMathTest);
    folder.write("own.st", "TestCase subclass: Own [ testOwn [ ] ]");
    EXPECT_EQ(test({"-l", "math.st", "own.st"}).out, "1 passed, 0 failed\n");
    EXPECT_EQ(test({"-l", "own.st", "own.st"}).out, "1 passed, 0 failed\n");
}

TEST_F(TestCommand, FailsWhenThereIsNothingToRun) {
    folder.write("plain.st", "Object subclass: Plain [ ]");
    const Outcome outcome = test({"plain.st"});
    EXPECT_THAT(outcome.err, HasSubstr("no tests found"));
    EXPECT_EQ(outcome.status, 1);
}

TEST_F(TestCommand, RefusesBadInputBeforeRunningAnything) {
    folder.write("math.st", kMathTest);
    folder.write("bad.st", "TestCase subclass: Bad [ testBad [ 1 + ] ]");
    for (const auto& arguments :
         std::vector<std::vector<std::string>>{{},
                                               {"absent"},
                                               {"math.st", "bad.st"},
                                               {"--time-limit", "0", "math.st"},
                                               {"--junit", "absent/report.xml", "math.st"}}) {
        const Outcome outcome = test(arguments);
        EXPECT_EQ(outcome.status, 2) << outcome;
        EXPECT_THAT(outcome.out, Not(HasSubstr("passed")));
    }
}

}  // namespace
}  // namespace spyglass::test
