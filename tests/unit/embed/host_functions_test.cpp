#include <new>

#include "tests/unit/embed/embedding.h"

namespace spyglass::test {
namespace {

SPYGLASS_EMBEDDING_SUITE(HostFunctions);

double half(double number) {
    return number / 2;
}

TEST_P(HostFunctions, AreMethodsOfEveryShape) {
    machine.define("Host", "next", [count = 0]() mutable { return ++count; });
    machine.define("Host", "%", half);
    machine.define("Host",
                   "join:to:", [](const Strings& parts, const std::optional<std::string>& end) {
                       return parts.at(0) + parts.at(1) + end.value_or(".");
                   });
    EXPECT_EQ(print("{Host next. Host next. Host % 5. Host join: #(a b) to: nil. Host log: ''}"),
              "#(1 2 2.5 'ab.' nil)");
    EXPECT_EQ(print("Host subclass: Heir []. Heir perform: #next"), "3");
}

TEST_P(HostFunctions, JoinTheGuestsClassButReplaceTheLibrarys) {
    machine.evaluate(
        "Object subclass: Meter [ Meter class >> twice [ ^self read * 2 ] ]. HostCall := 3");
    machine.define("Meter", "read", [] { return 4; });
    machine.define("Json", "read", [] { return 5; });
    EXPECT_EQ(print("{Meter twice. Json read. Json respondsTo: #parse:}"), "#(8 5 false)");
}

TEST_P(HostFunctions, NeedProperNames) {
    for (const char* selector : {"", "a", "a:b:", "a b:", "3:", "a:b", "self halt. a:"}) {
        EXPECT_THAT(errorOf([&] { machine.define("Host", selector, half); }).what(),
                    HasSubstr("is not a selector for a function of 1 parameter"))
            << selector;
    }
    for (const char* name : {"", "nil", "A B", "A [] Object subclass: B"}) {
        EXPECT_THAT(errorOf([&] { machine.define(name, "a:", half); }).what(),
                    HasSubstr("is not a name for a class"))
            << name;
    }
}

TEST_P(HostFunctions, FinishOnTheOldCodeWhenRedefined) {
    machine.define("Host", "version", [this, old = std::string(100, 'o')] {
        machine.define("Host", "version", [] { return "new"; });
        return old.substr(0, 3);
    });
    EXPECT_EQ(print("{Host version. Host version}"), "#('ooo' 'new')");
}

TEST_P(HostFunctions, RefuseWrongArguments) {
    const Error error = errorIn("Host log: 3");
    EXPECT_STREQ(error.what(),
                 "InvalidArgument: expected a String, but found an instance of SmallInteger");
    EXPECT_THAT(error.report(), testing::StartsWith("test.st:1:6:"));
    EXPECT_THAT(error.report(), HasSubstr("Host class>>log:"));
    EXPECT_THAT(errorIn("HostCall function: 0 with: #()").what(), HasSubstr("takes 1 arguments"));
    EXPECT_THAT(errorIn("HostCall function: -1 with: #()").what(), HasSubstr("PrimitiveFailed"));
}

TEST_P(HostFunctions, TheirExceptionsBecomeGuestErrors) {
    machine.define("Host", "standard", [] { throw std::runtime_error("no disk"); });
    machine.define("Host", "odd", [] { throw 3; });
    machine.define("Host", "full", [] { throw std::bad_alloc(); });
    machine.define("Host", "named", [this] { machine.global("NotFound").send("signal:", "key"); });
    EXPECT_EQ(print("[Host standard] on: HostError do: [:e | e messageText]"), "'no disk'");
    EXPECT_EQ(print("#(odd full named) collect: [:each | [Host perform: each] on: Exception do: "
                    "[:e | e class]]"),
              "an Array(HostError OutOfMemory NotFound)");
}

TEST_P(HostFunctions, GuestHandlersResumeAndRetryThroughThem) {
    EXPECT_EQ(print("[Host guard: 'a' do: [(1 / 0) + 1]] on: ZeroDivide do: [:e | e resume: 5]"),
              "6");
    EXPECT_EQ(
        print("n := 0. [Host guard: 'b' do: [6 / n]] on: ZeroDivide do: [:e | n := 2. e retry]"),
        "3");
    EXPECT_THAT(log, ElementsAre("~a", "~b", "~b"));
}

TEST_P(HostFunctions, CanCatchWhatNoGuestHandlerWants) {
    machine.define("Host", "try:", [this](const std::string& code) -> std::string {
        try {
            return machine.evaluate(code).send("printString").as<std::string>();
        } catch (const Error& error) {
            return error.kind() == Kind::Source
                       ? "syntax"
                       : error.reason().send("className").as<std::string>();
        }
    });
    EXPECT_EQ(print("#('3 + 4' '1 / 0' '3 +') collect: [:each | Host try: each]"),
              "#('7' 'ZeroDivide' 'syntax')");
}

TEST_P(HostFunctions, PassOnAnUnhandledErrorWithItsFirstReport) {
    const Error error = errorIn(R"([Host guard: 'a' do: [Host guard: 'b' do: [
        1 / 0]]] on: Error do: [:e | Host log: 'seen'. e pass])");
    EXPECT_THAT(error.report(), testing::StartsWith("test.st:2:11: ZeroDivide"));
    EXPECT_THAT(log, ElementsAre("seen", "~b", "~a"));
}

TEST_P(HostFunctions, AnUnhandledErrorEndsAnotherProcessAsUsual) {
    testing::internal::CaptureStderr();
    EXPECT_EQ(print("p := [Host guard: 'a' do: [\n1 / 0]] fork. p join. p exitReason class"),
              "ZeroDivide");
    EXPECT_THAT(testing::internal::GetCapturedStderr(),
                testing::StartsWith("(host):2:3: ZeroDivide"));
}

TEST_P(HostFunctions, RunInTheCallersProcess) {
    machine.define("Host", "process",
                   [this] { return machine.evaluate("Processor activeProcess"); });
    EXPECT_EQ(print("p := [found := Host process] fork. p join. found == p"), "true");
}

TEST_P(HostFunctions, MayUseAnotherMachineWhichMayNotCallBack) {
    Machine other;
    other.define("Host", "back", [this] { return machine.evaluate("1").as<int>(); });
    machine.define("Host",
                   "ask:", [&](const std::string& code) { return other.evaluate(code).as<int>(); });
    EXPECT_EQ(print("Host ask: '3 + 4'"), "7");
    EXPECT_THAT(errorIn("Host ask: 'Host back'").what(), HasSubstr("this Machine is waiting"));
}

}  // namespace
}  // namespace spyglass::test
