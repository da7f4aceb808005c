// The host's time zone comes from the environment, which a guest test cannot set for itself.
#include <gmock/gmock.h>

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

TEST(LocalZone, GivesEachTimeTheOffsetOfItsMoment) {
    EXPECT_EQ(evaluateIn("CET-1CEST,M3.5.0,M10.5.0/3",
                         "{(DateAndTime year: 2023 month: 7 day: 1 hour: 12 minute: 0) asUTC."
                         " (DateAndTime year: 2023 month: 1 day: 1 hour: 12 minute: 0) asUTC."
                         " (DateAndTime fromUnixTime: 1688250600) asDate}"),
              "an Array(2023-07-01T10:00:00+00:00 2023-01-01T11:00:00+00:00 2 July 2023)\n");
}

TEST(LocalZone, GivesAFileTheOffsetOfItsTime) {
    const TemporaryDirectory folder;
    const std::string file = folder.write("old", "");
    for (const auto& [when, shown] : {std::pair("@1688250600", "2023-07-02T00:30:00+02:00\n"),
                                      std::pair("@1672531200", "2023-01-01T01:00:00+01:00\n")}) {
        ASSERT_EQ(run({"touch", "-d", when, file}).status, 0);
        EXPECT_EQ(evaluateIn("CET-1CEST,M3.5.0,M10.5.0/3",
                             "'" + file + "' asFileReference modificationTime"),
                  shown);
    }
}

TEST(LocalZone, IsNotTakenForUtcWhenItIsMisspelt) {
    const Outcome outcome =
        runSpyglass({"eval", "DateAndTime now"}, {.environment = {"TZ=Europe/Berln"}});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::HasSubstr("tzdata: 'Europe/Berln'"));
}

}  // namespace
}  // namespace spyglass::test
