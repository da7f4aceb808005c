#include "probes/events/events.h"

#include <gtest/gtest.h>

namespace spyglass::probes {
namespace {

template <Event kEvent, typename... Values>
constexpr bool kCanFire = ArgumentsOf<kEvent, Values...>;

static_assert(kCanFire<Event::ProcessRun, std::int64_t, int, std::int64_t>);
static_assert(!kCanFire<Event::ProcessRun, std::int64_t, int>, "an argument is missing");
static_assert(!kCanFire<Event::ProcessRun, std::int64_t, int, const char*>, "a type is wrong");

TEST(Events, FitWhatBpftraceCanRead) {
    for (const EventInfo& info : allEvents()) {
        EXPECT_EQ(info.arguments.front().name, "pid") << info.name;
        EXPECT_LE(info.arguments.size(), 6U) << info.name;
    }
}

TEST(Events, AreEachSwitchedOnByTheirOwnSemaphore) {
    spyglass_gc_start_semaphore = 1;
    for (const EventInfo& info : allEvents()) {
        EXPECT_EQ(isOn(info.event), info.name == "gc_start") << info.name;
    }
    spyglass_gc_start_semaphore = 0;
}

}  // namespace
}  // namespace spyglass::probes
