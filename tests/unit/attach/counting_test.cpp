// The analyses that a running VM does itself, so that none of its events is lost on the way.
#include <gmock/gmock.h>

#include "tests/unit/debugger/debugging.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;

constexpr const char* kWasteful = R"(
    idle := [3 yourself].
    wasteful := [| scrap | scrap := Array new: 50. 1 to: 50 do: [:each | scrap at: each put: each]. nil].
    [[idle value. wasteful value] repeat] spawnAt: 20.)";

TEST(ByPid, TheValueAnalysisHasARowForEachBlock) {
    const TemporaryDirectory folder;
    const RunningScript vm(folder, kWasteful);
    const Outcome outcome = runSpyglass({"value", "--pid", vm.id(), "--seconds", "0.5"});
    EXPECT_TRUE(hasInOrder(outcome.out,
                           {"server.st:3", "[] in server.st, line 3", "[] in server.st, line 2"}))
        << outcome;
    EXPECT_THAT(
        runSpyglass({"value", "--pid", vm.id(), "--seconds", "0.1", "--format", "json"}).out,
        testing::StartsWith("{"));
    EXPECT_THAT(runSpyglass({"value"}).err, HasSubstr("either a FILE"));
}

TEST(ByPid, CountingDropsNoEvent) {
    const TemporaryDirectory folder;
    const RunningScript vm(folder, kWasteful);
    const Outcome outcome = runSpyglass(
        {"trace", "--pid", vm.id(), "--count", "--probes", "method_*", "--seconds", "1"});
    EXPECT_THAT(outcome.out, testing::MatchesRegex("(method_(entry|return) [0-9]{4,}\n){2}"))
        << outcome;
}

}  // namespace
}  // namespace spyglass::test
