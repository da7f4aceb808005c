#include "vm/bytecode/flow.h"

#include <algorithm>

#include "tests/unit/compiler/compiling.h"

namespace spyglass::test {
namespace {

using testing::ElementsAre;

std::vector<unsigned> rootsBeforeSending(std::string_view selector, std::string_view method) {
    const Function function = compiled(method);
    const auto send = std::ranges::find_if(function.instructions, [&](const Instruction& each) {
        return each.op == Opcode::Send0 &&
               function.names[static_cast<std::size_t>(each.x)] == selector;
    });
    const RootMap map(function);
    const auto words = map.before(static_cast<std::size_t>(send - function.instructions.begin()));
    std::vector<unsigned> roots;
    for (unsigned r = 0; r < function.registerCount; ++r) {
        if (((words[r / 64] >> (r % 64)) & 1U) != 0) roots.push_back(r);
    }
    return roots;
}

TEST(RootMap, ScratchIsARootUntilItsLastRead) {
    const auto* method = "m (self a + self b) c. self d";
    EXPECT_THAT(rootsBeforeSending("b", method), ElementsAre(0, 1));
    EXPECT_THAT(rootsBeforeSending("d", method), ElementsAre(0));
}

TEST(RootMap, ATemporaryIsARootFromItsAssignmentOnwards) {
    const auto* method = "m: x | t | t := self a. self b";
    EXPECT_THAT(rootsBeforeSending("a", method), ElementsAre(0, 1));
    EXPECT_THAT(rootsBeforeSending("b", method), ElementsAre(0, 1, 2));
}

TEST(RootMap, ATemporaryThatOnePathLeftUnassignedIsNot) {
    EXPECT_THAT(rootsBeforeSending("b", "m: x | t | x ifTrue: [t := 1]. self b"),
                ElementsAre(0, 1));
}

TEST(RootMap, ALoopKeepsItsCounterAndLimit) {
    EXPECT_THAT(rootsBeforeSending("b", "m 1 to: self a do: [:i | 2 timesRepeat: [self b]]"),
                ElementsAre(0, 1, 2, 3, 4));
}

TEST(RootMap, APrimitiveThatFailedLeftNoResult) {
    EXPECT_THAT(rootsBeforeSending("a", "m <primitive: 'p'> self a"), ElementsAre(0));
}

TEST(RootMap, ReachesPastTheFirstWord) {
    std::string method = "m |";
    for (int i = 1; i <= 70; ++i) {
        method += " t" + std::to_string(i);
    }
    EXPECT_THAT(rootsBeforeSending("a", method + "| t70 := 1. self a"), ElementsAre(0, 70));
}

}  // namespace
}  // namespace spyglass::test
