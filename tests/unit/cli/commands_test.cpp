// The command line: what each command takes, and how it refuses the rest.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class Commands : public testing::Test {
protected:
    void write(const std::string& name, std::string_view text) { folder_.write(name, text); }

    /// The output of a command that must succeed and write no error.
    std::string outputOf(const std::vector<std::string>& words, const std::string& input = "") {
        const Outcome outcome = runSpyglass(words, {.input = input, .directory = folder_.path()});
        EXPECT_TRUE(outcome.status == 0 && outcome.err.empty()) << outcome;
        return outcome.out;
    }

    /// The error of a command that must exit with 2 and write no output.
    std::string refusalOf(const std::vector<std::string>& words, const std::string& input = "") {
        const Outcome outcome = runSpyglass(words, {.input = input, .directory = folder_.path()});
        EXPECT_TRUE(outcome.status == 2 && outcome.out.empty()) << outcome;
        return outcome.err;
    }

private:
    TemporaryDirectory folder_;
};

TEST_F(Commands, RunAScriptWithOrWithoutTheWordRun) {
    write("a.st", "#!/usr/bin/env spyglass\n'é' displayNl. 3 + 4");
    EXPECT_EQ(outputOf({"run", "a.st"}), "é\n");
    EXPECT_EQ(outputOf({"a.st"}), "é\n");
}

TEST_F(Commands, EverythingAfterTheFileBelongsToTheScript) {
    for (const char* name : {"a.st", "-a.st", "eval"}) {
        write(name, "Smalltalk arguments printNl");
    }
    EXPECT_EQ(outputOf({"a.st"}), "#()\n");
    EXPECT_EQ(outputOf({"a.st", "--help", "-l", "x", "--", "", "eval"}),
              "#('--help' '-l' 'x' '--' '' 'eval')\n");
    EXPECT_EQ(outputOf({"run", "--max-heap", "64M", "a.st", "--max-heap", "é"}),
              "#('--max-heap' 'é')\n");
    EXPECT_EQ(outputOf({"--max-heap=64M", "run", "a.st", "-1"}), "#('-1')\n");
    EXPECT_EQ(outputOf({"run", "--", "-a.st", "-b"}), "#('-b')\n");
    EXPECT_EQ(outputOf({"run", "eval", "1"}), "#('1')\n");
}

TEST_F(Commands, EvalPrintsTheLastStatement) {
    EXPECT_EQ(outputOf({"eval", "x := 6. x printNl. (x * 7) printString"}), "6\n'42'\n");
    EXPECT_EQ(outputOf({"eval", "Object subclass: Owl [ ] Owl new"}), "an Owl\n");
    EXPECT_EQ(outputOf({"eval", "-3 abs"}), "3\n");
    EXPECT_EQ(outputOf({"eval", ""}), "nil\n");
}

TEST_F(Commands, APipeIsRunAsAScript) {
    EXPECT_EQ(outputOf({}, "x := 3.\nx printNl.\nx + 1"), "3\n");
    EXPECT_THAT(refusalOf({}, "1 printNl.\n)"), StartsWith("stdin:2:1: "));
}

TEST_F(Commands, LoadComesFirstInEveryCommandThatRunsCode) {
    write("pets/Cat.st", "Animal subclass: Cat [ ] 'not in a folder' displayNl");
    write("animals/Animal.st", "Object subclass: Animal [ legs [ ^4 ] ]");
    write("twice.st", "Integer extend [ twice [ ^self * 2 ] ] 'loaded' displayNl");
    write("a.st", "2 twice printNl");
    EXPECT_EQ(outputOf({"eval", "-l", "pets", "-l", "animals", "Cat new legs"}), "4\n");
    EXPECT_EQ(outputOf({"run", "-l", "twice.st", "a.st"}), "loaded\n4\n");
    EXPECT_EQ(outputOf({"-l", "twice.st", "a.st"}), "loaded\n4\n");
    EXPECT_EQ(outputOf({"--load", "twice.st"}, "3 twice printNl"), "loaded\n6\n");
}

TEST_F(Commands, AFolderMayBuildOnAClassOfAScript) {
    write("animal.st", "Object subclass: Animal [ legs [ ^4 ] ]");
    write("pets/Cat.st", "Animal subclass: Cat [ ]");
    EXPECT_EQ(outputOf({"eval", "-l", "animal.st", "-l", "pets", "Cat new legs"}), "4\n");
}

TEST_F(Commands, MaxHeapTakesASizeWithAUnit) {
    EXPECT_EQ(outputOf({"eval", "--max-heap", "1M", "Smalltalk maxHeap"}), "1048576\n");
    EXPECT_EQ(outputOf({"eval", "--max-heap", "2g", "Smalltalk maxHeap"}), "2147483648\n");
    for (const std::string size : {"1023K", "-5M", "lots", "99999999999T"}) {
        EXPECT_THAT(refusalOf({"eval", "--max-heap=" + size, "1"}),
                    HasSubstr("1M or more, such as 512M or 2G, but found '" + size + "'"));
    }
}

TEST_F(Commands, AHandlerCannotGrowTheHeapWithoutBound) {
    const Outcome outcome =
        runSpyglass({"eval", "--max-heap=4M",
                     "[[all := {all}] repeat] on: OutOfMemory do: [:error | error retry]"});
    EXPECT_EQ(outcome.status, 1) << outcome;
    EXPECT_THAT(outcome.err, HasSubstr("OutOfMemory: the heap has grown to twice its limit"));
}

TEST_F(Commands, DisasmShowsSourceBesideBytecodeAndRunsNothing) {
    write("a.st", "Object subclass: Sum [\n  of: a [ ^a + a ]\n]\nSmalltalk exit: 3");
    EXPECT_THAT(outputOf({"disasm", "a.st"}),
                AllOf(HasSubstr("Sum>>of:"), HasSubstr("^a + a"), HasSubstr("Add")));
}

TEST_F(Commands, HelpAndVersion) {
    EXPECT_THAT(outputOf({"--help"}), AllOf(HasSubstr("eval"), HasSubstr("--max-heap")));
    EXPECT_THAT(outputOf({"run", "--help"}), HasSubstr("Smalltalk arguments"));
    EXPECT_THAT(outputOf({"--version"}), StartsWith("spyglass "));
}

TEST_F(Commands, BadUsageNamesTheFault) {
    EXPECT_THAT(refusalOf({"--bogus"}), HasSubstr("--bogus"));
    EXPECT_THAT(refusalOf({"run"}), HasSubstr("FILE is required"));
    EXPECT_THAT(refusalOf({"eval"}), HasSubstr("CODE is required"));
    EXPECT_THAT(refusalOf({"eval", "1", "extra"}), HasSubstr("extra"));
    EXPECT_THAT(refusalOf({"-l"}), HasSubstr("--load"));
    EXPECT_THAT(refusalOf({"run", "."}), HasSubstr(". is a folder, not a script"));
}

TEST_F(Commands, AnUnreadableFileIsNamed) {
    const auto namesIt = HasSubstr("cannot read absent.st: No such file or directory");
    EXPECT_THAT(refusalOf({"absent.st"}), namesIt);
    EXPECT_THAT(refusalOf({"disasm", "absent.st"}), namesIt);
    EXPECT_THAT(refusalOf({"eval", "-l", "absent.st", "1"}), namesIt);
}

TEST_F(Commands, ASyntaxErrorStopsAllOfTheFileFromRunning) {
    write("a.st", "'first' displayNl.\n3 + + 4");
    const auto showsIt = AllOf(StartsWith("a.st:2:5: "), HasSubstr("\n    3 + + 4\n        ^\n"));
    EXPECT_THAT(refusalOf({"a.st"}), showsIt);
    EXPECT_THAT(refusalOf({"disasm", "a.st"}), showsIt);
    EXPECT_THAT(refusalOf({"eval", "-l", "a.st", "1"}), showsIt);
}

TEST(Examples, AllRunCleanly) {
    std::size_t count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(sourceRoot() / "examples")) {
        if (entry.path().extension() != ".st") continue;
        const Outcome outcome = runSpyglass({"run", entry.path()}, {.directory = sourceRoot()});
        EXPECT_TRUE(outcome.status == 0 && outcome.err.empty() && !outcome.out.empty())
            << entry.path() << outcome;
        ++count;
    }
    EXPECT_GT(count, 0U);
}

}  // namespace
}  // namespace spyglass::test
