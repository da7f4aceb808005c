// `spyglass profile`, on scripts and on VMs that the tests start.

#include <gmock/gmock.h>

#include <csignal>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using Words = std::vector<std::string>;

constexpr auto kWork = R"(
    Object subclass: Worker [ work [ 20000 timesRepeat: [Array new: 20] ] ]
    [Worker new work] fork. 5 milliSeconds wait. Worker new work.
)";

class ProfileCommand : public testing::Test {
protected:
    [[nodiscard]] Outcome profile(const std::string& source, Words words = {}) const {
        words.insert(words.begin(), "profile");
        words.push_back(folder.write("script.st", source));
        return runSpyglass(words, {.directory = folder.path()});
    }

    TemporaryDirectory folder;
};

TEST_F(ProfileCommand, RepeatsExactlyOnAVirtualClock) {
    for (const char* mode : {"cpu", "wall", "alloc", "calls"}) {
        for (const char* format : {"tally", "collapsed", "pprof", "html"}) {
            const Words words{"--virtual-clock", "--mode", mode, "--format", format};
            const Outcome first = profile(kWork, words);
            EXPECT_EQ(first.status, 0) << first.err;
            EXPECT_NE(first.out, "");
            EXPECT_TRUE(first.out == profile(kWork, words).out) << mode << ' ' << format;
        }
    }
}

TEST_F(ProfileCommand, ReportsOnANewLineHoweverTheScriptEnds) {
    for (const auto& [ending, status] :
         {std::pair{"nil foo", 1}, {"Semaphore new wait", 1}, {"Smalltalk exit: 2", 2}}) {
        const Outcome outcome = profile(std::string("Transcript show: 'half'. ") + ending);
        EXPECT_EQ(outcome.status, status);
        EXPECT_THAT(outcome.out, StartsWith("half\nReporting - "));
    }
}

TEST_F(ProfileCommand, SparesFilesWhenItCannotRun) {
    const auto old = folder.write("old.txt", "old");
    EXPECT_EQ(profile("3 +", {"-o", old}).status, 2);
    EXPECT_EQ(profile("3", {"-o", old, "--mode", "calls", "--rate", "5"}).status, 2);
    EXPECT_EQ(readFile(old), "old");
    EXPECT_THAT(profile("3", {"-o", "script.st"}).err, HasSubstr("would write over"));
    const Outcome nowhere = profile("3 printNl", {"-o", "no/such.txt"});
    EXPECT_EQ(nowhere.status, 2);
    EXPECT_EQ(nowhere.out, "");
}

TEST_F(ProfileCommand, ReportsAFullDisk) {
    const Outcome outcome = profile("3", {"-o", "/dev/full"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("No space left"));
}

TEST_F(ProfileCommand, ComparesSavedProfiles) {
    ASSERT_EQ(profile("3", {"--mode", "calls", "-o", "a.pprof"}).status, 0);
    ASSERT_EQ(profile(kWork, {"--mode", "calls", "-o", "b.pprof"}).status, 0);
    const Outcome outcome =
        runSpyglass({"profile", "diff", "a.pprof", "b.pprof"}, {.directory = folder.path()});
    EXPECT_THAT(outcome.out, HasSubstr("Worker>>work")) << outcome;
}

TEST(ProfileOfPid, EndsWithAReportOnCtrlCOrWhenTheVmEnds) {
    Subprocess vm({spyglassProgram(), "eval", "'started' displayNl. 300 seconds wait"});
    ASSERT_TRUE(vm.waitFor("started\n"));
    const Words command{spyglassProgram(), "profile", "--pid", std::to_string(vm.pid())};
    Subprocess interrupted(command);
    Subprocess outlasting(command);
    ASSERT_TRUE(interrupted.waitFor("until Ctrl-C"));
    ASSERT_TRUE(outlasting.waitFor("until Ctrl-C"));
    interrupted.signal(SIGINT);
    EXPECT_THAT(interrupted.finish().out, StartsWith("Reporting - "));
    vm.signal(SIGTERM);
    EXPECT_THAT(outlasting.finish().out, StartsWith("Reporting - "));
}

}  // namespace
}  // namespace spyglass::test
