// How a call from outside can fail, and that the Machine goes on after each.
#include <memory>

#include "tests/support/files.h"
#include "tests/unit/embed/embedding.h"

namespace spyglass::test {
namespace {

SPYGLASS_EMBEDDING_SUITE(Errors);

TEST_P(Errors, AnUnhandledOneComesBackWithItsReportAndPrintsNothing) {
    testing::internal::CaptureStderr();
    const Error error = errorIn("1.\n[nil frobnicate] ensure: [Host log: 'ensured']");
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    EXPECT_EQ(error.kind(), Kind::Unhandled);
    EXPECT_THAT(error.what(), testing::StartsWith("MessageNotUnderstood"));
    EXPECT_THAT(error.report(), testing::StartsWith("test.st:2:6: MessageNotUnderstood"));
    EXPECT_EQ(error.reason().send("message").send("selector").as<std::string>(), "frobnicate");
    EXPECT_THAT(log, ElementsAre("ensured"));
}

TEST_P(Errors, ASyntaxErrorRunsNothing) {
    const Error error = errorIn("Host log: 'ran'.\n(1 + ");
    EXPECT_EQ(error.kind(), Kind::Source);
    EXPECT_THAT(error.what(), testing::StartsWith("test.st:2:"));
    EXPECT_THAT(error.report(), HasSubstr("(1 + \n"));
    EXPECT_THAT(log, ElementsAre());
}

TEST_P(Errors, AMissingFileIsNamed) {
    const TemporaryDirectory folder;
    const Error error = errorOf([&] { machine.load(folder.path() / "absent.st"); });
    EXPECT_EQ(error.kind(), Kind::Source);
    EXPECT_THAT(error.what(), HasSubstr("absent.st: No such file"));
}

TEST_P(Errors, ADeadlockEndsOnlyTheCall) {
    const Error error =
        errorIn("Host guard: 'a' do: [[Semaphore new wait] ensure: [Host log: 'ensured']]");
    EXPECT_EQ(error.kind(), Kind::Deadlock);
    EXPECT_THAT(error.what(), HasSubstr("waits for a Semaphore"));
    EXPECT_THAT(log, ElementsAre("ensured", "~a"));
    EXPECT_EQ(errorIn("Host guard: 'b' do: [[Process receive] ensure: [Process receive]]").kind(),
              Kind::Deadlock);
    EXPECT_EQ(log.back(), "~b");
    EXPECT_EQ(print("3 + 4"), "7");
}

TEST_P(Errors, ATerminatedCallHasItsReason) {
    const Error error = errorIn("Processor activeProcess terminate");
    EXPECT_EQ(error.kind(), Kind::Terminated);
    EXPECT_EQ(error.reason().as<std::string>(), "terminated");

    const Error linked =
        errorIn("[Processor activeProcess exit: #broken] spawnLink. Process receive");
    EXPECT_EQ(linked.kind(), Kind::Terminated);
    EXPECT_STREQ(linked.what(), "the process was ended: #broken");
}

TEST_P(Errors, ExitEndsTheGuestsProcessesButNotTheHost) {
    const Error error = errorIn(R"(
        other := [Host guard: 'other' do: [Semaphore new wait]] forkAt: 50.
        other registerAs: #other.
        [Host guard: 'main' do: [Smalltalk exit: 3]] ensure: [Host log: 'ensured'])");
    EXPECT_EQ(error.kind(), Kind::Exit);
    EXPECT_EQ(error.reason().as<int>(), 3);
    EXPECT_THAT(log, testing::UnorderedElementsAre("~main", "~other"));
    EXPECT_EQ(print("{other isTerminated. Process named: #other}"), "#(true nil)");
}

TEST_P(Errors, AGuestThatBreaksTheOutcomeGetsAnError) {
    machine.evaluate("HostCall class extend [ outcomeOf: request [ ^{1. 2. 3} ] ]");
    EXPECT_STREQ(errorIn("1").what(), "the call ended with no answer");
}

TEST_P(Errors, AWrongNumberOfArgumentsIsMisuse) {
    const Error error = errorOf([&] { machine.make(1).send("max:"); });
    EXPECT_EQ(error.kind(), Kind::Misuse);
    EXPECT_STREQ(error.what(), "#max: takes 1 argument, not 0");
    EXPECT_STREQ(errorOf([] { Handle().send("size"); }).what(), "this Handle is empty");
}

TEST_P(Errors, AHandleOfAnotherMachineIsRefused) {
    Machine other;
    Handle foreign = other.make("text");
    EXPECT_STREQ(errorOf([&] { machine.make("a").send(",", foreign); }).what(),
                 "this Handle is of another Machine");
    machine.define("Host", "foreign", [&] { return foreign; });
    EXPECT_STREQ(errorIn("Host foreign").what(), "HostError: this Handle is of another Machine");
}

TEST(Lifetimes, AHandleAndAnErrorMayOutliveTheirMachine) {
    auto machine = std::make_unique<Machine>();
    const Handle handle = machine->make("text");
    const Error error = errorOf([&] { machine->evaluate("1 / 0"); });
    machine.reset();
    EXPECT_STREQ(errorOf([&] { handle.send("size"); }).what(), "the Machine has been destroyed");
    EXPECT_THAT(error.report(), HasSubstr("ZeroDivide"));
}

TEST(Lifetimes, AHostFunctionMayDestroyItsMachine) {
    auto machine = std::make_unique<Machine>();
    machine->define("Host", "destroy", [&] { machine.reset(); });
    const Handle answer = machine->evaluate("Host destroy. 3 + 4");
    EXPECT_EQ(errorOf([&] { (void)answer.as<int>(); }).kind(), Kind::Misuse);
}

TEST(Lifetimes, DestroyingAMachineUnwindsItsHostFunctionsInsideOut) {
    Strings log;
    {
        Machine machine;
        machine.define("Host", "guard:do:", [&](const std::string& name, const Handle& block) {
            const Finally guard([&] {
                log.push_back(name + ": " + errorOf([&] { machine.evaluate("1"); }).what());
            });
            return block.call();
        });
        machine.evaluate(
            "[Host guard: 'a' do: [Host guard: 'b' do: [Process receive]]] forkAt: 50");
        EXPECT_THAT(log, ElementsAre());
    }
    EXPECT_THAT(
        log, ElementsAre("b: the Machine has been destroyed", "a: the Machine has been destroyed"));
}

}  // namespace
}  // namespace spyglass::test
