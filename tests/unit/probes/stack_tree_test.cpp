#include "probes/reports/profile/stack_tree.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <map>

namespace spyglass::probes {
namespace {

TEST(StackTree, KeepsNamesThroughGrowth) {
    StackTree tree;
    const FrameId first = tree.internFrame({.name = "a"});
    for (int index = 0; index < 10'000; ++index) {
        tree.internFrame({.name = std::to_string(index)});
    }
    EXPECT_EQ(tree.internFrame({.name = "a"}), first);
    EXPECT_EQ(tree.infoOf(first).name, "a");
}

RC_GTEST_PROP(StackTree, GivesEachDistinctStackOneId,
              (const std::vector<std::vector<bool>>& paths)) {
    StackTree tree;
    std::map<std::string, StackId> ids{{"", StackId::Root}};
    for (const std::vector<bool>& path : paths) {
        StackId stack = StackId::Root;
        std::string spelling;
        for (const bool turn : path) {
            const std::string name = turn ? "l" : "r";
            const StackId child = tree.push(stack, tree.internFrame({.name = name}));
            spelling += name;
            RC_ASSERT(ids.try_emplace(spelling, child).first->second == child);
            RC_ASSERT(tree.parentOf(child) == stack);
            RC_ASSERT(tree.topOf(child).name == name);
            stack = child;
        }
    }
    RC_ASSERT(tree.size() == ids.size());
}

}  // namespace
}  // namespace spyglass::probes
