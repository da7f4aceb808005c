// The scheduler's own containers against plain models, and the word that asks for its attention.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <list>
#include <map>
#include <random>
#include <thread>

#include "vm/base/attention.h"
#include "vm/scheduler/run_queues.h"
#include "vm/scheduler/switch_clock.h"
#include "vm/scheduler/timers.h"

namespace spyglass {
namespace {

constexpr int kSteps = 20'000;
constexpr std::size_t kProcessCount = 60;

/// The model of both containers: a list in the order in which processes should leave.
using Line = std::list<Process*>;

Process* firstOf(const Line& line) {
    return line.empty() ? nullptr : line.front();
}

TEST(TheSwitchClock, NeverGoesBackAndIsNeverAheadOfTheSystems) {
    const VmClock system(false);
    SwitchClock clock(system);
    const Instant start = system.now();
    for (Instant last = start; last - start < std::chrono::milliseconds(20);) {
        const Instant now = clock.now();
        ASSERT_GE(now, last);
        last = now;
        ASSERT_LE(now, system.now());
    }
}

class Scheduling : public testing::TestWithParam<unsigned> {};

TEST_P(Scheduling, TimersFireByDeadlineAndThenInTheOrderThatTheyWereSet) {
    std::minstd_rand random(GetParam());
    std::array<Process, kProcessCount> processes;
    Timers timers;
    Line model;
    std::map<const Process*, Instant> deadlines;
    for (int step = 0; step < kSteps; ++step) {
        const bool fires = !model.empty() && random() % 5 == 0;
        Process& process = fires ? *model.front() : processes.at(random() % kProcessCount);
        if (model.remove(&process) > 0) {
            timers.remove(process);
            ASSERT_EQ(process.timerIndex, Process::kNoTimer);
        } else {
            deadlines[&process] = Instant(Nanoseconds(random() % 20));
            process.since = Instant(Nanoseconds(step));
            timers.add(process, deadlines[&process]);
            const auto deadlineOf = [&](const Process* each) { return deadlines[each]; };
            model.insert(std::ranges::upper_bound(model, deadlines[&process], {}, deadlineOf),
                         &process);
        }
        const Timers::Timer* earliest = timers.earliest();
        ASSERT_EQ(earliest == nullptr ? nullptr : earliest->process, firstOf(model))
            << "at step " << step;
    }
}

TEST_P(Scheduling, RunQueuesOfferTheFirstOfTheHighestPriority) {
    constexpr std::array<std::uint8_t, 6> kLevels{10, 40, 63, 64, 65, 80};  // Two bitmap words.
    std::minstd_rand random(GetParam());
    std::array<Process, kProcessCount> processes;
    RunQueues queues;
    Line model;
    for (int step = 0; step < kSteps; ++step) {
        const bool runs = !model.empty() && random() % 5 < 2;
        Process& process = runs ? *model.front() : processes.at(random() % kProcessCount);
        if (model.remove(&process) > 0) {
            queues.remove(process);
        } else {
            const bool isPreempted = random() % 2 == 0;
            process.priority = Priority{kLevels.at(random() % kLevels.size())};
            queues.add(process, isPreempted ? RunQueues::End::Front : RunQueues::End::Back);
            const auto [front, back] = std::ranges::equal_range(model, process.priority,
                                                                std::greater{}, &Process::priority);
            model.insert(isPreempted ? front : back, &process);
        }
        ASSERT_EQ(queues.best(), firstOf(model)) << "at step " << step;
    }
}

INSTANTIATE_TEST_SUITE_P(Seeded, Scheduling, testing::Values(1U, 2U, 3U));

TEST(Attention, RaisingTheLimitDoesNotHideARequest) {
    const std::array<char, 3> stack{};
    Attention attention;
    attention.setLimit(&stack[1]);
    EXPECT_FALSE(attention.isNeededAt(&stack[1]));
    EXPECT_TRUE(attention.isNeededAt(&stack[2]));

    attention.request(Request::Alarm);
    attention.request(Request::Sample);
    attention.setLimit(&stack[1]);
    EXPECT_TRUE(attention.isNeededAt(stack.data()));

    const Requests requests = attention.take();
    EXPECT_TRUE(requests.has(Request::Alarm) && requests.has(Request::Sample));
    EXPECT_FALSE(requests.has(Request::Collect));
    attention.setLimit(&stack[1]);
    EXPECT_FALSE(attention.isNeededAt(stack.data()));
}

/// One thread sets the limit over and over, as process switches do, while another makes requests.
TEST(Attention, LosesNoRequestFromAnotherThread) {
    constexpr int kRequests = 300;
    const std::array<char, 2> stack{};
    Attention attention;
    std::atomic<int> asked = 0;
    std::atomic<int> served = 0;
    const std::jthread requester([&] {
        for (int count = 0; count < kRequests; ++count) {
            attention.request(Request::Alarm);
            asked += 1;
            served.wait(count);
        }
    });
    int lost = 0;
    for (int count = 0; count < kRequests; ++count) {
        while (asked == count) {
            attention.setLimit(&stack[1]);
        }
        const bool isNeeded = attention.isNeededAt(stack.data());
        if (!attention.take().has(Request::Alarm) || !isNeeded) ++lost;
        served += 1;
        served.notify_one();
    }
    EXPECT_EQ(lost, 0);
}

}  // namespace
}  // namespace spyglass
