#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;

/// Slices, timers, collections, random numbers and the profiler all have a say in what this prints.
TEST(VirtualClock, ARunRepeatsExactly) {
    const std::string code =
        "order := WriteStream on: String new."
        "MessageTally spyOn: ["
        "    ('abc' asArray collect: [:letter | ["
        "        40 timesRepeat: ["
        "            (1 to: (Random new nextInteger: 4000)) collect: [:each | each printString]."
        "            order nextPut: letter."
        "            (Random new nextInteger: 9) = 1 ifTrue: [3 milliSeconds wait]]] spawn])"
        "        do: #join]."
        "{order contents. Time nanosecondClock. DateAndTime now}";
    const Outcome first = runSpyglass({"eval", "--virtual-clock", code});
    ASSERT_EQ(first.status, 0) << first;
    EXPECT_THAT(first.out, HasSubstr("Interval>>collect:"));
    EXPECT_EQ(runSpyglass({"eval", "--virtual-clock", code}).out, first.out);
    EXPECT_NE(runSpyglass({"eval", "--virtual-clock", "--time-slice", "100", code}).out, first.out);
}

}  // namespace
}  // namespace spyglass::test
