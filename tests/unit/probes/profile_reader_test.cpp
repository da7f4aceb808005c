#include <gmock/gmock.h>

#include "probes/reports/formats/collapsed.h"
#include "probes/reports/formats/profile_diff.h"
#include "probes/reports/formats/profile_format.h"
#include "probes/reports/pprof/gzip.h"
#include "probes/reports/profile/profile_input.h"
#include "probes/support/report_text.h"
#include "tests/unit/probes/made_up_profile.h"

namespace spyglass::probes {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string stacksIn(std::string_view bytes) {
    return writeCollapsed(readProfile(bytes, "saved"));
}

/// Empty if the bytes are a profile, which must then be fit to compare.
std::string complaintAbout(std::string_view bytes) {
    try {
        const Profile profile = readProfile(bytes, "saved");
        diffReport(profile, {.mode = profile.mode});
        return "";
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
}

TEST(ProfileReader, ReadsBackEveryFormatButTheTallyInEveryMode) {
    for (const std::string_view mode : {"cpu", "wall", "alloc", "calls"}) {
        Profile profile = hostileProfile();
        profile.mode = profileModeNamed(mode);
        addStack(profile, {"main", "run", "(detail)"}, 5000);
        addStack(profile, {"main"}, 6000);
        addStack(profile, {"(gc)"}, 7000);
        const std::string pprof = writeProfile(profile, ProfileFormat::Pprof);
        const std::string stacks = writeCollapsed(profile);
        for (const std::string& saved :
             {pprof, gunzip(pprof, kMostInflatedBytes), stacks, gzip(stacks),
              writeProfile(profile, ProfileFormat::Html)}) {
            EXPECT_EQ(stacksIn(saved), stacks);
            EXPECT_EQ(diffReport(readProfile(saved, "saved"), profile),
                      diffReport(profile, profile));
        }
    }
}

TEST(ProfileReader, TakesCollapsedStacksAsEditorsLeaveThem) {
    EXPECT_EQ(stacksIn("\xEF\xBB\xBF\r\nmain;a b 1\r\n\r\n  main;a b\t2  \nmain;c 4"),
              "main;a b 3\nmain;c 4\n");
}

TEST(ProfileReader, NamesTheFileTheLineAndTheCause) {
    EXPECT_THAT(complaintAbout("a 1\n\nmain;run\n"),
                StartsWith("saved:3: a line of collapsed stacks is"));
    EXPECT_THAT(complaintAbout("a 1\nb -2"), testing::MatchesRegex("saved:2: .*\"-2\""));
    EXPECT_THAT(complaintAbout("a 1,000"), HasSubstr("\"1,000\""));
    EXPECT_THAT(complaintAbout("a 1\rb 2\r"), HasSubstr("not in CR alone"));
    EXPECT_EQ(complaintAbout("a 99999999999999999999"), "saved:1: the weights are too great");
    EXPECT_EQ(complaintAbout("\n"), "saved: it is empty");
    EXPECT_THAT(complaintAbout("\xFF\xFEm"), HasSubstr("UTF-16"));
    EXPECT_THAT(complaintAbout("<html>"), HasSubstr("not a page that Spyglass wrote"));
    EXPECT_THAT(complaintAbout(writeProfile(bankProfile(), ProfileFormat::Tally)),
                StartsWith("saved: a tally"));
    EXPECT_THAT(complaintAbout(writeProfile(bankProfile(), ProfileFormat::Pprof).substr(0, 50)),
                HasSubstr("cut short"));
}

/// Pages that users have saved must stay readable, so this one must never be brought up to date.
TEST(ProfileReader, ReadsAPageOfFormatOneAndRefusesALaterOne) {
    const std::string page = R"(<script type="application/gzip" id="spyglass-pprof" data-format="1">
H4sIAAAAAAACA+Ni4WAUYNICkcxKbByMSkwcjEI8XIyMQoyCUiwcLAKsRgxGrMmJOTnFQCq/NK/E
iLmoNM+IvaAoPzm1uNiIJTcxMw8Ayc/cp0YAAAA=</script>)";
    EXPECT_EQ(stacksIn(page), "main;run 17\n");
    EXPECT_THAT(complaintAbout(replaced(page, R"("1")", R"("2")")),
                HasSubstr("format 2, which needs a later Spyglass"));
}

TEST(ProfileReader, StopsInflatingAtItsLimit) {
    const std::string packed = gzip(std::string(1 << 20, 'a'));
    EXPECT_EQ(gunzip(packed, 1 << 20).size(), 1U << 20);
    EXPECT_THROW(gunzip(packed + gzip("a"), 1 << 20), MalformedProfile);
}

TEST(ProfileReader, ReadsOrRefusesAFileWithAnyByteChangedOrItsEndMissing) {
    const std::string pprof = writeProfile(bankProfile(), ProfileFormat::Pprof);
    for (const std::string& whole :
         {pprof, gunzip(pprof, kMostInflatedBytes), writeCollapsed(bankProfile())}) {
        for (std::size_t at = 0; at < whole.size(); ++at) {
            complaintAbout(whole.substr(0, at));
            for (const int flipped : {0x01, 0x02, 0x08, 0x40, 0x80, 0xFF}) {
                std::string damaged = whole;
                damaged[at] = static_cast<char>(damaged[at] ^ flipped);
                complaintAbout(damaged);
            }
        }
    }
}

TEST(ProfileFormat, IsKnownByItsExtensions) {
    EXPECT_EQ(profileFormatOfFile("a.folded"), ProfileFormat::Collapsed);
    EXPECT_EQ(profileFormatOfFile("a.pb.gz"), ProfileFormat::Pprof);
    EXPECT_EQ(profileFormatOfFile("a.htm"), ProfileFormat::Html);
    EXPECT_EQ(profileFormatOfFile("a.svg"), std::nullopt);
}

}  // namespace
}  // namespace spyglass::probes
