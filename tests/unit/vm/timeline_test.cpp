#include "vm/profiler/timeline.h"

#include <gtest/gtest.h>

#include <map>
#include <random>

namespace spyglass {
namespace {

using probes::StackId;

TEST(Timeline, StaysBoundedAndLosesNoTime) {
    const auto tree = std::make_shared<probes::StackTree>();
    const StackId process =
        tree->push(StackId::Root, tree->internFrame({probes::FrameKind::Process, "main"}));
    std::vector<StackId> stacks;
    for (probes::Line line = 1; line <= 3000; ++line) {
        stacks.push_back(
            tree->push(process, tree->internFrame({probes::FrameKind::Method, "run"}), line));
    }
    Timeline timeline(tree);
    std::minstd_rand random(21);  // NOLINT(cert-msc32-c, cert-msc51-cpp)
    Nanoseconds now{};
    for (int turn = 0; turn < 40'000; ++turn) {
        const bool isLong = turn % 8000 == 7999;
        const Nanoseconds length = isLong ? std::chrono::hours(1) : Nanoseconds(random() % 200'000);
        timeline.spend(stacks[random() % stacks.size()], now, now + length);
        now += length;
    }
    EXPECT_LE(timeline.slices().size(), Timeline::kMostSlices);
    Nanoseconds end{};
    for (const probes::TimeSlice& each : timeline.slices()) {
        EXPECT_EQ(each.start, std::exchange(end, each.end));
        EXPECT_LE(each.cells.size(), Timeline::kMostCells + 1);
        std::int64_t amount = 0;
        for (const probes::TimeSlice::Cell& cell : each.cells) {
            amount += cell.amount;
        }
        EXPECT_EQ(Nanoseconds(amount), std::min(each.end, now) - each.start);
    }
}

}  // namespace
}  // namespace spyglass
