// What the real pprof makes of our files.
#include "probes/reports/pprof/pprof.h"

#include <gmock/gmock.h>

#include "probes/support/report_text.h"
#include "tests/support/files.h"
#include "tests/support/pprof.h"
#include "tests/unit/probes/made_up_profile.h"

namespace spyglass::probes {
namespace {

using testing::HasSubstr;
using testing::Not;

/// With each run of spaces as one.
std::string shown(const Profile& profile, const std::vector<std::string>& options) {
    const test::Outcome outcome = test::runPprof(writePprof(profile), options);
    EXPECT_TRUE(outcome.status == 0 && outcome.err.empty()) << outcome;
    std::string text;
    for (const char each : outcome.out) {
        if (each != ' ' || !text.ends_with(' ')) text += each;
    }
    return text;
}

TEST(Pprof, ShowsMethodsAndTheCollectorButNoIdleOrOffCpuTime) {
    Profile profile = bankProfile();
    addStack(profile, {"(off cpu)"}, 500 * kMillisecond, 0);
    profile.elapsed = bankProfile().elapsed;
    const std::string top = shown(profile, {"-top", "-unit=ms"});
    EXPECT_THAT(top, HasSubstr("Type: cpu\n"));
    EXPECT_THAT(top, HasSubstr("margin of error 0.46 points, overhead 1.20%"));
    EXPECT_THAT(top, HasSubstr("Duration: 5s, Total samples = 3850ms"));
    EXPECT_THAT(top, HasSubstr("3000ms 77.92% 77.92% 3000ms 77.92% Account>>deposit:\n"));
    EXPECT_THAT(top, HasSubstr("250ms 6.49% 97.40% 3250ms 84.42% Bank>>run\n"));
    EXPECT_THAT(top, HasSubstr("(gc)\n"));
    EXPECT_THAT(top, Not(HasSubstr("(idle)")));
    EXPECT_THAT(top, Not(HasSubstr("(off cpu)")));
}

TEST(Pprof, HasTheHeaderThatScrapersExpect) {
    Profile profile = bankProfile();
    profile.startedAt = std::chrono::sys_days(std::chrono::year(2030) / 6 / 15);
    const std::string raw = shown(profile, {"-raw"});
    EXPECT_THAT(raw, HasSubstr("PeriodType: cpu nanoseconds\nPeriod: 100000\nTime: 2030-06-1"));
    EXPECT_THAT(raw, HasSubstr("samples/count cpu/nanoseconds\n"));
}

TEST(Pprof, NamesTheUnitsOfTheOtherModes) {
    for (const auto& [mode, types] :
         {std::pair(ProfileMode::Wall, "\nsamples/count wall/nanoseconds\n"),
          std::pair(ProfileMode::Alloc, "\nsamples/count alloc_space/bytes\n"),
          std::pair(ProfileMode::Calls, "\ncalls/count\n")}) {
        Profile profile{.mode = mode};
        addStack(profile, {"main", "run"}, 17);
        EXPECT_THAT(shown(profile, {"-raw"}), HasSubstr(types));
    }
}

TEST(Pprof, FiltersByProcess) {
    const std::string top = shown(bankProfile(), {"-top", "-tagfocus=process=auditor"});
    EXPECT_THAT(top, HasSubstr("Bank>>audit"));
    EXPECT_THAT(top, Not(HasSubstr("Bank>>run")));
}

TEST(Pprof, ListsTheSource) {
    const test::TemporaryDirectory folder;
    folder.write(bankSource().path, bankSource().text);
    const std::string list = shown(
        bankProfile(), {"-list=Bank>>run", "-unit=ms", "-source_path=" + folder.path().string()});
    EXPECT_THAT(
        list, HasSubstr(". 2000ms 2: account deposit: 1.\n 250ms 1250ms 3: account deposit: 2.\n"));
}

TEST(Pprof, CountsDeepRecursionOnce) {
    const std::string top = shown(recursiveProfile(10'000), {"-top", "-unit=ms"});
    EXPECT_THAT(top, HasSubstr(" 10000ms 100% Deep>>even\n"));
    EXPECT_THAT(top, HasSubstr("5000ms 50.00% 100% 9999ms 100% Deep>>odd\n"));
}

TEST(Pprof, KeepsNamesAsText) {
    const std::string top = shown(hostileProfile(), {"-top"});
    for (const std::string& name : hostileNames()) {
        EXPECT_THAT(top, HasSubstr("% " + printable(name) + "\n"));
    }
}

TEST(Pprof, ReadsAProfileWithNoSamples) {
    const test::Outcome outcome = test::runPprof(writePprof({}), {"-raw"});
    EXPECT_EQ(outcome.status, 0) << outcome;
}

}  // namespace
}  // namespace spyglass::probes
