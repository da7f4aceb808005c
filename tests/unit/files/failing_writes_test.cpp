// With writes made to fail at each point in turn, every file operation and every command leaves the
// old data or the new, and reports it.
#include "tests/unit/files/failing_writes.h"

#include <gmock/gmock.h>

#include <map>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// Each name below a folder, with its mode and what it holds.
using Tree = std::map<std::string, std::string>;

constexpr std::string_view kOld = "the old data";

/// Reports differ from run to run in their figures, and in the spaces that line those up.
std::string withoutFigures(std::string_view text) {
    std::string rest;
    bool isInFigure = false;
    for (const char each : text) {
        const bool goesOn = isInFigure && std::string_view(".eE+-").find(each) != std::string::npos;
        isInFigure = goesOn || (each >= '0' && each <= '9');
        if (!isInFigure && each != ' ') rest += each;
    }
    return rest;
}

Tree treeOf(const fs::path& folder) {
    Tree tree;
    for (const fs::directory_entry& each : fs::recursive_directory_iterator(folder)) {
        std::string& text = tree[each.path().lexically_relative(folder)];
        text = std::to_string(static_cast<int>(each.symlink_status().permissions())) + ' ';
        if (each.is_symlink()) {
            text += fs::read_symlink(each);
        } else if (each.is_regular_file()) {
            text += withoutFigures(readFile(each));
        }
    }
    return tree;
}

struct Job {
    std::vector<std::string> command;
    std::string output = "file";  ///< What holds the old data, and is not to be left halfway.
    std::string old{kOld};
    std::string input;
    bool dropsStaleOutput = false;  ///< As it starts, so that nobody takes that for its own.
    bool goesOnAfterFailure = false;
    bool isNeverTheSame = false;  ///< Its output is JSON, and counts as new if it is whole.
};

void fill(const TemporaryDirectory& folder, const Job& job) {
    const fs::path& top = folder.path();
    constexpr fs::perms kMode = fs::perms::owner_all | fs::perms::group_read;
    fs::permissions(folder.write(job.output, job.old), kMode);
    fs::permissions(folder.write("linked", kOld), kMode);
    fs::permissions(folder.write("tree/sub/a", kOld), kMode);
    fs::create_hard_link(top / "linked", top / "twin");
    fs::create_hard_link(top / "tree/sub/a", top / "tree/b");
    fs::create_symlink("file", top / "symbolic");
    fs::create_symlink("sub", top / "tree/link");
    folder.write("other", "the other data");
}

struct Trial {
    Tree before;
    FaultyRun run;
    Tree after;
};

Trial tryOut(const Job& job, Fault fault) {
    const TemporaryDirectory folder;
    fill(folder, job);
    const RunOptions options{.input = job.input, .directory = folder.path()};
    Trial trial{.before = treeOf(folder.path())};
    trial.run = runWithFault(job.command, options, fault);
    trial.after = treeOf(folder.path());
    if (job.isNeverTheSame && trial.after[job.output].ends_with("\n}\n")) {
        trial.after[job.output] = "whole";
    }
    return trial;
}

/// Answers what the job leaves when nothing fails.
Tree expectOldOrNew(const Job& job) {
    const Trial clean = tryOut(job, {});
    EXPECT_EQ(clean.run.outcome.status, 0) << clean.run.outcome;
    EXPECT_NE(clean.after, clean.before);
    int reportCount = 0;
    for (Fault fault{.point = 1};; fault.point += fault.fillsDisk ? 0 : 1) {
        Trial trial = tryOut(job, fault);
        const auto& [outcome, call] = trial.run;
        if (call.empty()) break;
        SCOPED_TRACE(testing::Message() << call << " failed at point " << fault.point
                                        << (fault.fillsDisk ? " and after" : "") << '\n'
                                        << outcome);
        if (job.dropsStaleOutput && !trial.after.contains(job.output))
            trial.before.erase(job.output);
        const bool saysWhy =
            (outcome.out + outcome.err).find("No space left on device") != std::string::npos;
        const bool hasFailed = job.goesOnAfterFailure ? saysWhy : outcome.status != 0;
        if (!hasFailed || trial.after != trial.before) {
            EXPECT_EQ(trial.after, clean.after);
        }
        if (hasFailed) {
            EXPECT_TRUE(saysWhy);
            EXPECT_THAT(outcome.err, Not(HasSubstr(".spyglass-")));
            reportCount += 1;
        }
        fault.fillsDisk = !fault.fillsDisk && call == "write";
    }
    EXPECT_GT(reportCount, 0);
    return clean.after;
}

Tree expectOldOrNewOf(const std::string& code) {
    SCOPED_TRACE(code);
    return expectOldOrNew(
        {{spyglassProgram(), "eval", "f := [:name | name asFileReference]. " + code}});
}

std::string holding(std::string_view text) {
    return "480 " + withoutFigures(text);  // The mode is 0740.
}

TEST(FailingWrites, OfAWholeFile) {
    EXPECT_EQ(expectOldOrNewOf("(f value: 'file') contents: 'new'")["file"], holding("new"));
    EXPECT_EQ(expectOldOrNewOf("(f value: 'symbolic') contents: 'new'")["file"], holding("new"));
    EXPECT_THAT(expectOldOrNewOf("(f value: 'fresh') binaryContents: #[65]")["fresh"],
                testing::EndsWith(" A"));
    EXPECT_EQ(
        expectOldOrNewOf(
            "(f value: 'file') replaceDo: [:out |"
            "    3 timesRepeat: [out << (String new: 9000 withAll: $x)].  out flush]")["file"],
        holding(std::string(27000, 'x')));
}

TEST(FailingWrites, OfAFileWithHardLinks) {
    for (const std::string text : {"new", "new, and longer than the old"}) {
        EXPECT_EQ(expectOldOrNewOf("(f value: 'linked') contents: '" + text + "'")["twin"],
                  holding(text));
    }
}

TEST(FailingWrites, OfAStream) {
    EXPECT_EQ(
        expectOldOrNewOf("(f value: 'file') writeStreamDo: [:out |"
                         "    3 timesRepeat: [out << (String new: 9000 withAll: $x)]]")["file"],
        holding(std::string(27000, 'x')));
    EXPECT_EQ(expectOldOrNewOf("(f value: 'file') writeStream truncate; << 'new'")["file"],
              holding("new"));
    EXPECT_EQ(expectOldOrNewOf("(f value: 'file') writeStreamDo: [:out |"
                               "    out position: 4; << 'new'; sync]")["file"],
              holding("the new data"));
    EXPECT_EQ(expectOldOrNewOf("(f value: 'file') appendStreamDo: [:out | out << '!']")["file"],
              holding("the old data!"));
}

TEST(FailingWrites, OfACopy) {
    EXPECT_EQ(expectOldOrNewOf("(f value: 'file') copyTo: 'copy'")["copy"], holding(kOld));
    EXPECT_EQ(expectOldOrNewOf("(f value: 'tree') copyAllTo: 'copy'")["copy/sub/a"], holding(kOld));
    EXPECT_EQ(expectOldOrNewOf("(f value: 'tree') copyAllTo: '.'")["b"], holding(kOld));
}

TEST(FailingWrites, OfAMove) {
    EXPECT_EQ(expectOldOrNewOf("(f value: 'file') moveTo: 'tree'")["tree/file"], holding(kOld));
    EXPECT_EQ(expectOldOrNewOf("(f value: 'file') renameTo: 'moved'")["moved"], holding(kOld));
    EXPECT_EQ(expectOldOrNewOf("(f value: 'file') moveOver: 'other'")["other"], holding(kOld));
    EXPECT_THAT(
        expectOldOrNewOf(
            "(FileSystem memory / 'a' contents: 'new') moveOver: (f value: 'file')")["file"],
        testing::EndsWith(" new"));
}

TEST(FailingWrites, OfWhatTheLibrarySaves) {
    const std::string model = sourceRoot() / "examples/shop/model.json";
    expectOldOrNewOf("(PerformanceModel fromFile: '" + model + "') saveAs: 'file'");
    expectOldOrNew({{spyglassProgram(), "eval", "--virtual-clock",
                     "(Profile new record: [9 factorial]; yourself) saveAs: 'out.folded'"},
                    "out.folded"});
}

class FailingCommands : public testing::Test {
protected:
    static void expectOldOrNewIn(const std::string& output, std::vector<std::string> arguments) {
        SCOPED_TRACE(testing::PrintToString(arguments));
        arguments.insert(arguments.begin(), spyglassProgram());
        expectOldOrNew({arguments, output});
    }

    TemporaryDirectory inputs_;
    std::string script_ = inputs_.write("script.st", "[9 factorial] fork join");
    std::string model_ = sourceRoot() / "examples/shop/model.json";
};

TEST_F(FailingCommands, ThatRunAScript) {
    expectOldOrNewIn("out.folded", {"profile", "--virtual-clock", "-o", "out.folded", script_});
    expectOldOrNewIn("out.json", {"trace", "--virtual-clock", "-o", "out.json", script_});
    expectOldOrNewIn("out.txt", {"value", "--virtual-clock", "-o", "out.txt", script_});
}

TEST_F(FailingCommands, ThatRunTests) {
    const std::string tests =
        inputs_.write("a-test.st", "TestCase subclass: A [ testIt [ self assert: true ] ]");
    expectOldOrNew(
        {.command = {spyglassProgram(), "test", "--virtual-clock", "--junit", "out.xml", tests},
         .output = "out.xml",
         .dropsStaleOutput = true});
}

TEST_F(FailingCommands, ThatKeepAHistory) {
    const Tree tree = expectOldOrNew({.command = {"env", "SPYGLASS_HISTORY=file", "script", "-qec",
                                                  spyglassProgram(), "/dev/null"},
                                      .old = "_HiStOrY_V2_\nnil\n",
                                      .input = "Smalltalk exit: 0\n",
                                      .goesOnAfterFailure = true});
    EXPECT_THAT(tree.at("file"), HasSubstr("nil\nSmalltalk"));
}

TEST_F(FailingCommands, ThatWatchAnotherVm) {
    Subprocess server({spyglassProgram(), "eval",
                       "db := Service named: #db workers: 1. db on: #query do: [1]; start."
                       "'ready' displayNl. [db call: #query. 1 milliSeconds wait] repeat"});
    ASSERT_TRUE(server.waitFor("ready")) << server.outcome();
    const std::string pid = std::to_string(server.pid());
    expectOldOrNewIn("out.txt", {"trace", "--pid", pid, "--seconds", "0.01", "--probes", "dtrace",
                                 "--count", "-o", "out.txt"});
    expectOldOrNew({.command = {spyglassProgram(), "model", "extract", "--pid", pid, "--seconds",
                                "0.2", "-o", "out.json"},
                    .output = "out.json",
                    .isNeverTheSame = true});
}

TEST_F(FailingCommands, ThatReadAFile) {
    const std::string profile = inputs_.write("a.folded", "main;work 10\n");
    expectOldOrNewIn("out.txt", {"profile", "diff", profile, profile, "-o", "out.txt"});
    expectOldOrNewIn("out.txt",
                     {"model", "predict", model_, "--requests", "1000", "-o", "out.txt"});
    expectOldOrNewIn("out.html", {"model", "show", model_, "--requests", "1000", "-o", "out.html"});
    const std::string series = inputs_.write("a.csv", "1\n2\n3\n4\n5\n6\n7\n8\n");
    expectOldOrNewIn("out.txt", {"model", "forecast", series, "-o", "out.txt"});
    for (const char* command : {"capacity", "plan"}) {
        expectOldOrNewIn("out.json", {"model", command, model_, "--requests", "1000", "--p95",
                                      "500", "--json", "-o", "out.json"});
    }
}

}  // namespace
}  // namespace spyglass::test
