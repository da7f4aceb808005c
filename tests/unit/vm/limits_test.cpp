// The limits that only a whole program can meet: the heap's, and the native stack's.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;

Outcome evalWithSmallHeap(const std::string& code) {
    return runSpyglass({"eval", "--max-heap", "16M", code});
}

TEST(MaxHeap, OutOfMemoryCanBeCaughtAgainAndAgain) {
    for (const std::string each : {"{list}", "{list. Array new: 100000}", "{list. 1e300 * 2}"}) {
        const Outcome outcome =
            evalWithSmallHeap("(1 to: 3) collect: [:round | [| list | [list := " + each +
                              "] repeat] on: OutOfMemory do: [round]]");
        EXPECT_EQ(outcome.out, "#(1 2 3)\n") << each << outcome;
    }
}

TEST(MaxHeap, OneRequestMayBeTooLarge) {
    EXPECT_EQ(evalWithSmallHeap("(ByteArray new: 12000000) size").out, "12000000\n");
    const Outcome outcome = evalWithSmallHeap("ByteArray new: 20000000");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("OutOfMemory: The heap may not grow past 16 MB"));
}

TEST(MaxHeap, GarbageDoesNotCount) {
    const Outcome outcome = evalWithSmallHeap("40 timesRepeat: [ByteArray new: 9000000]. #done");
    EXPECT_EQ(outcome.out, "#done\n") << outcome;
}

TEST(MaxHeap, AProgramThatNeverLetsGoStillEnds) {
    const Outcome outcome = evalWithSmallHeap("list := nil. [list := {list}] repeat");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("OutOfMemory"));
}

TEST(MaxHeap, ProcessesCount) {
    const auto parking = [](const std::string& count) {
        return evalWithSmallHeap("gate := Semaphore new. [" + count +
                                 " timesRepeat: [[gate wait] forkAt: 50]. #fit]"
                                 " on: OutOfMemory do: [#full]");
    };
    EXPECT_EQ(parking("25000").out, "#fit\n");
    const Outcome outcome = parking("100000");
    EXPECT_THAT(outcome.out + outcome.err, testing::AnyOf("#full\n", HasSubstr("OutOfMemory")));
}

const std::string kDiver =
    "Object subclass: Diver [ to: n [ ^n = 0 ifTrue: [0] ifFalse: [1 + (self to: n - 1)] ] ] ";

TEST(MaxHeap, StacksCountUntilTheyAreUnwound) {
    const Outcome outcome = evalWithSmallHeap(
        kDiver +
        "#(100000 -1 100000) collect: [:n | [Diver new to: n] on: OutOfMemory do: [#full]]");
    EXPECT_EQ(outcome.out, "#(100000 #full 100000)\n") << outcome;
}

TEST(MaxHeap, AProgramEndsIfNoOneProcessIsToBlame) {
    const Outcome outcome = evalWithSmallHeap(R"(
        gate := Semaphore new.
        breed := [2 timesRepeat: [breed fork]. gate wait].
        breed value)");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("Ending a process has not helped, so the program ends"));
}

TEST(Stack, HoldsAMillionCallsAndNotTenMillion) {
    const Outcome outcome =
        runSpyglass({"eval", kDiver + "#(1000000 10000000) collect: [:n | "
                                      "[Diver new to: n] on: StackOverflow do: [#deep]]"});
    EXPECT_EQ(outcome.out, "#(1000000 #deep)\n") << outcome;
}

/// A handler that called the next one, instead of jumping to it, would use at least 8 bytes a pass.
TEST(NativeStack, StaysFlatThroughEveryFamilyOfHandlers) {
    const std::string program = R"(
        Object subclass: Mill [
            | field |
            Turns := 0.
            field [ ^field ]
            field: value [ field := value ]
            doesNotUnderstand: message [ ^0 ]
            yourself [ ^super yourself ]
            a: a b: b c: c [ <atomic> ^field := a ]
            leave [ [[^1] value] ensure: [Turns := Turns + 1] ]
            turns [ ^Turns ]
            turn: n [
                | boxed all |
                all := {n + n. n - 1. n * n. n / 1. n // 3. n \\ 3. n % n. n & 1. n | n. n << 1.
                    n >> 1. n bitAnd: 3. n bitOr: n. n bitXor: 1. n bitShift: -1. n / 7.
                    n * 0.5 + 1.5. n * 1e300. SmallInteger maxVal + n. true & false. n @ n + 1.
                    n < 1. n > n. n <= 0.5. n >= n. n = $a. n ~= 1. n == n. n ~~ n. n isNil not.
                    is_dtrace_on(). 'ab' at: 1. #[1] size. Mill new. nil. #a. self}.
                (n < 5 or: [n > n or: [n = 7 or: [n == nil or: [n notNil]]]]) ifTrue: [boxed := 0].
                all at: 1 put: (all at: 2).
                all do: [:each | boxed := each ifNil: [0] ifNotNil: [each class]].
                [:a :b | boxed] value: [n] value value: ([:a | a] value: all size).
                self field: all; field; a: 1 b: 2 c: 3; yourself; unknown; leave; perform: #field.
                [n / 0] on: ZeroDivide do: [:error | error resume: 0].
                [Processor yield] forkAndWait
            ]
        ]
        mill := Mill new.
        grind := [1 to: 30000 do: [:n | mill turn: n]].
        grind value.
        MessageTally profile: grind.
        grind := [1 to: 5000 do: [:n | mill turn: n]].
        MessageTally profile: grind mode: #calls.
        ValueTally analyze: grind.
        mill turns)";
    const Outcome outcome =
        run({"sh", "-c", R"(ulimit -s 200 && exec "$0" eval "$1")", spyglassProgram(), program});
    EXPECT_EQ(outcome.out, "70000\n") << outcome;
}

TEST(Limits, ArithmeticThatTheSystemHasNoMemoryForIsAnError) {
    const auto evaluate = [](const char* program) {
        return run(
            {"sh", "-c", R"(ulimit -v 200000 && exec "$0" eval "$1")", spyglassProgram(), program});
    };
    if (evaluate("1").out != "1\n") GTEST_SKIP() << "A sanitizer needs more address space.";
    const Outcome outcome = evaluate(R"(
        ([| n | n := (1 << 130000000) - 3. (n * (n + 1)) highBit] on: OutOfMemory do: [0])
            + (3 raisedTo: 100) highBit)");
    EXPECT_EQ(outcome.out, "159\n") << outcome;
}

}  // namespace
}  // namespace spyglass::test
