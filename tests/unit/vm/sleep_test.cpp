#include <gtest/gtest.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include <functional>

#include "runtime/session/session.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

/// Each chore comes just before a beat, whose look at I/O uses up the wake. The timer only ends a
/// sleep that would otherwise last for ever.
TEST(AnIdleVm, DoesNotSleepOverAChoreWhoseWakeIsUsedUp) {
    Session session({});
    int choresLeft = 100;
    const std::function<void()> chore = [&] {
        if (--choresLeft == 0) return session.wake();
        session.vm().post(Chores::prepare(chore));
        session.vm().attention.request(Request::Beat);
    };
    const int timer = timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC);
    const itimerspec patience{.it_interval = {}, .it_value = {.tv_sec = 20, .tv_nsec = 0}};
    ASSERT_EQ(timerfd_settime(timer, 0, &patience, nullptr), 0);
    chore();
    session.runBeside(timer);
    close(timer);
    EXPECT_EQ(choresLeft, 0);
}

}  // namespace
}  // namespace spyglass
