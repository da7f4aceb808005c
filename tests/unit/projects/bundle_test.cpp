#include <gmock/gmock.h>

#include "tests/unit/projects/repositories.h"

namespace spyglass::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Bundles : public testing::Test, protected Repositories {
protected:
    /// Bundles those words, and then removes all but the executable.
    void make(std::vector<std::string> words) const {
        words.insert(words.begin(), {"bundle", "-o", app()});
        const Outcome outcome = spyglass(words);
        ASSERT_EQ(outcome.status, 0) << outcome;
        std::filesystem::remove_all(path());
    }

    [[nodiscard]] std::string app() const { return elsewhere.path() / "app.bin"; }

    TemporaryDirectory elsewhere;
};

TEST_F(Bundles, HaveTheirCodeAndFilesAndLeaveTheRestToTheDisk) {
    write("main.st", R"(Smalltalk load: 'src'.
        Smalltalk arguments printNl.
        {'data/a.txt' asFileReference contents. 'data' asFileReference childNames. 'data/.env' asFileReference exists} printNl.
        'new.txt' asFileReference contents: 'written'.
        ['data/a.txt' asFileReference contents: ''] on: Error do: [:error | error messageText displayNl].
        Lamp new fail)");
    write("src/Lamp.st", "Object subclass: Lamp [\n    fail [ ^1 / 0 ]\n]");
    write("data/a.txt", "tea");
    write("data/.env", "secret");
    make({"main.st", "data"});
    elsewhere.write("src/Stranger.st", "this is not loaded [");
    const Outcome outcome = run({app(), "--help", "eval"}, {.directory = elsewhere.path()});
    EXPECT_THAT(outcome.out,
                AllOf(testing::StartsWith("#('--help' 'eval')\n#('tea' #('a.txt') false)\n"),
                      HasSubstr("Read-only file system")));
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("src/Lamp.st:2:"), HasSubstr("fail [ ^1 / 0 ]")));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(readFile(elsewhere.path() / "new.txt"), "written");
}

TEST_F(Bundles, HaveAProjectsDependenciesAndTakeOptionsFromTheEnvironment) {
    publish("Tea", "v1");
    writeProject("project", "App", dependency("Tea", "v1"));
    write("main.st", "{Tea version. Smalltalk maxHeap} printNl");
    make({"main.st", "project"});
    EXPECT_EQ(run({app()}, {.directory = elsewhere.path(),
                            .environment = {"PATH=", "SPYGLASS_OPTIONS=--max-heap 64M"}})
                  .out,
              "#('v1' 67108864)\n");
}

TEST_F(Bundles, ShowTheirSourceInAProfile) {
    write("main.st",
          "Transcript showCr: 'ready'; flush.\n[[1000 factorial] repeat] spawn. Stdio stdin "
          "nextLine");
    make({"main.st"});
    Subprocess running({app()});
    ASSERT_TRUE(running.waitFor("ready"));
    EXPECT_THAT(runSpyglass({"profile", "--pid", std::to_string(running.pid()), "--seconds", "0.3",
                             "--format", "html"})
                    .out,
                HasSubstr("[[1000 factorial] repeat] spawn"));
}

TEST_F(Bundles, AreNotMadeOfWhatCannotRun) {
    write("bad.st", "3 +");
    write("good.st", "3");
    for (const auto& words : std::vector<std::vector<std::string>>{{"app", "bad.st"},
                                                                   {"app", "good.st", "absent"},
                                                                   {"good.st", "good.st"},
                                                                   {"absent/app", "good.st"}}) {
        std::vector<std::string> command{"bundle", "-o"};
        command.insert(command.end(), words.begin(), words.end());
        EXPECT_EQ(spyglass(command).status, 2) << words.back();
    }
    EXPECT_FALSE(std::filesystem::exists(path() / "app"));
    EXPECT_EQ(readFile(path() / "good.st"), "3");
}

#ifndef SPYGLASS_SANITIZED
TEST(Program, NeedsOnlyTheCLibrary) {
    int count = 0;
    for (const std::string& line : linesOf(run({"readelf", "--dynamic", spyglassProgram()}).out)) {
        if (line.find("(NEEDED)") == std::string::npos) continue;
        EXPECT_THAT(line, testing::ContainsRegex(R"(\[(libc|libm|ld-linux-x86-64)\.so)"));
        ++count;
    }
    EXPECT_GT(count, 0);
}
#endif

}  // namespace
}  // namespace spyglass::test
