// `spyglass profile`, on scripts and on VMs that the tests start.

#include <gmock/gmock.h>

#include <csignal>
#include <thread>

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

/// The microseconds of the collapsed stacks that hold the text.
std::int64_t weightOf(const std::string& stacks, std::string_view text) {
    std::int64_t sum = 0;
    for (const std::string& line : linesOf(stacks)) {
        if (line.find(text) != std::string::npos) sum += std::stoll(line.substr(line.rfind(' ')));
    }
    return sum;
}

/// Each script is held up in `held`, and then prints its own profile of that time.
class HeldUp : public testing::Test {
protected:
    static constexpr std::chrono::microseconds kHold = std::chrono::milliseconds(400);

    [[nodiscard]] Words commandFor(std::string_view body) const {
        return {spyglassProgram(), folder.write("script.st", "Object subclass: Job [ held [ " +
                                                                 std::string(body) + R"( ] ]
                    elapsed := 0.
                    wall := MessageTally profile: [
                        cpu := MessageTally profile: [
                            elapsed := Time nanosecondClock.
                            Job new held.
                            elapsed := Time nanosecondClock - elapsed]] mode: #wall.
                    'cpu' asFileReference contents: (cpu reportAs: #collapsed).
                    'wall' asFileReference contents: (wall reportAs: #collapsed).
                    'elapsed' asFileReference contents: (elapsed // 1000) printString)")};
    }

    void expectTheHoldOffCpu() const {
        const std::string cpu = readFile(folder.path() / "cpu");
        const std::string wall = readFile(folder.path() / "wall");
        const std::int64_t nearlyAll = kHold.count() * 9 / 10;
        EXPECT_GT(weightOf(cpu, "(off cpu)"), nearlyAll) << cpu;
        EXPECT_GE(weightOf(cpu, ""), std::stoll(readFile(folder.path() / "elapsed"))) << cpu;
        EXPECT_LE(weightOf(cpu, ""), weightOf(wall, "") + (kHold.count() / 2)) << cpu << wall;
        EXPECT_GT(weightOf(wall, "Job>>held"), nearlyAll) << wall;
        EXPECT_EQ(weightOf(wall, "(off cpu)"), 0) << wall;
    }

    TemporaryDirectory folder;
};

TEST_F(HeldUp, ByOutputThatNobodyReads) {
    Subprocess vm(
        commandFor("Transcript showCr: 'started'; flush; show: (String new: 4000000); flush"),
        {.directory = folder.path()});
    ASSERT_TRUE(vm.waitFor("started\n"));
    std::this_thread::sleep_for(kHold * 1.2);
    ASSERT_EQ(vm.finish().status, 0);
    const std::string cpu = readFile(folder.path() / "cpu");
    const std::string wall = readFile(folder.path() / "wall");
    const std::int64_t nearlyAll = kHold.count() * 9 / 10;
    EXPECT_GT(weightOf(cpu, "(idle)") + weightOf(cpu, "(off cpu)"), nearlyAll) << cpu;
    EXPECT_LT(weightOf(cpu, "Job>>held"), kHold.count() / 2) << cpu;
    EXPECT_GT(weightOf(wall, "Job>>held"), nearlyAll) << wall;
    EXPECT_GT(weightOf(wall, "(waiting for I/O)"), kHold.count() / 2) << wall;
}

TEST_F(HeldUp, ByBeingStopped) {
    Subprocess vm(
        commandFor("Transcript showCr: 'started'; flush. ['go' asFileReference exists] whileFalse"),
        {.directory = folder.path()});
    ASSERT_TRUE(vm.waitFor("started\n"));
    vm.signal(SIGSTOP);
    std::this_thread::sleep_for(kHold);
    vm.signal(SIGCONT);
    // The thread that ticks was stopped too, and a method that ends before a tick is not sampled.
    std::this_thread::sleep_for(kHold / 2);
    std::ignore = folder.write("go", "");
    ASSERT_EQ(vm.finish().status, 0);
    expectTheHoldOffCpu();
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
