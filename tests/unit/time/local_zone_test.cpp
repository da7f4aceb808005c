// The host's time zone comes from the environment, which a guest test cannot set for itself.
#include <gtest/gtest.h>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

/// The zones below are POSIX rules, so they need no time zone database.
std::string evaluateIn(const std::string& zone, const std::string& code) {
    return runSpyglass({"eval", code}, {.environment = {"TZ=" + zone}}).out;
}

TEST(LocalZone, GivesItsOffsetToWhatHasNone) {
    EXPECT_EQ(evaluateIn("IST-5:30", "DateAndTime fromUnixTime: 0"), "1970-01-01T05:30:00+05:30\n");
    EXPECT_EQ(evaluateIn("EST5", "'2024-03-01' asDate start"), "2024-03-01T00:00:00-05:00\n");
}

TEST(LocalZone, KnowsDaylightSavingAtOtherMoments) {
    EXPECT_EQ(evaluateIn("EST5EDT,M3.2.0,M11.1.0",
                         "#('2024-03-10T06:59:59Z' '2024-03-10T07:00:00Z') collect: [:each |"
                         "    (LocalTimeZone new offsetAt: each asDateAndTime) hours]"),
              "#(-5 -4)\n");
}

}  // namespace
}  // namespace spyglass::test
