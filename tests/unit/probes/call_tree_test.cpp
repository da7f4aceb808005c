#include "probes/reports/profile/call_tree.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "probes/reports/formats/profile_format.h"
#include "tests/unit/probes/made_up_profile.h"

namespace spyglass::probes {
namespace {

/// Each number is a method and a line.
using Stacks = std::vector<std::vector<std::uint8_t>>;
using Costs = std::map<std::string, std::pair<std::int64_t, std::int64_t>>;

std::string methodNumbered(std::uint8_t number) {
    return "method" + std::to_string(number % 5);
}

/// A stack weighs its length, and some end in a wait.
Profile profileOf(const Stacks& stacks) {
    Profile profile{.mode = ProfileMode::Wall};
    for (const std::vector<std::uint8_t>& stack : stacks) {
        std::vector<Frame> frames{"main"};
        for (const std::uint8_t number : stack) {
            frames.emplace_back(methodNumbered(number).c_str(), number % 2);
        }
        if (stack.size() % 2 == 1) frames.emplace_back("(sleeping)");
        addStack(profile, frames, 1000 * std::ssize(stack));
    }
    return profile;
}

Costs costsOfMethods(const CallTree& tree) {
    Costs costs;
    for (const PlaceCost& cost : costsOf(tree)) {
        if (cost.place->kind == FrameKind::Method)
            costs[std::string(cost.place->name)] = {cost.self, cost.total};
    }
    return costs;
}

RC_GTEST_PROP(CallTree, CountsAStackOnceForEachMethodInItEvenWhenAbridged, (const Stacks& stacks)) {
    Costs expected;
    for (const std::vector<std::uint8_t>& stack : stacks) {
        std::set<std::string> methods;
        for (const std::uint8_t number : stack) {
            methods.insert(methodNumbered(number));
        }
        for (const std::string& method : methods) {
            expected[method].second += 1000 * std::ssize(stack);
        }
        if (!stack.empty())
            expected[methodNumbered(stack.back())].first += 1000 * std::ssize(stack);
    }
    const Profile profile = profileOf(stacks);
    CallTree tree(profile, CallTree::Granularity::ByName);
    RC_ASSERT(costsOfMethods(tree) == expected);
    tree.abridge(0);
    RC_ASSERT(costsOfMethods(tree) == expected);
}

TEST(CallTree, IsAbridgedOnlyPastItsBudget) {
    constexpr std::size_t kFrames = (1001 * 1002 / 2) - 1;
    const Profile profile = recursiveProfile(1000);
    CallTree tree(profile, CallTree::Granularity::ByName);
    tree.abridge(kFrames);
    EXPECT_EQ(tree.spelledOutSize(), kFrames);
    tree.abridge(kFrames - 1);
    EXPECT_LT(tree.spelledOutSize(), kFrames);
    EXPECT_GT(tree.spelledOutSize(), kFrames / 8);
}

TEST(CallTree, MakesEveryFormatIndependentOfTheOrderOfTheSamples) {
    Stacks stacks{{1, 2, 3}, {6, 2}, {3, 2, 1}, {4}, {0}, {1, 7, 3}, {}};
    const Profile forwards = profileOf(stacks);
    std::ranges::reverse(stacks);
    const Profile backwards = profileOf(stacks);
    for (const std::string_view name : {"tally", "collapsed", "pprof", "html"}) {
        const ProfileFormat format = profileFormatNamed(name);
        EXPECT_TRUE(writeProfile(forwards, format) == writeProfile(backwards, format)) << name;
    }
}

}  // namespace
}  // namespace spyglass::probes
