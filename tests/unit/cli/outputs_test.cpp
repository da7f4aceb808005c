// Every option that names an output writes what the name promises, and spares the inputs.
#include <gmock/gmock.h>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

class Outputs : public testing::Test {
protected:
    void SetUp() override {
        const std::string model = readFile(sourceRoot() / "tests/fixtures/models/version-1.json");
        folder.write("model.json", model);
        folder.write("other.json", model);
        folder.write("script", "1 printString");
        folder.write("a-test.st", "TestCase subclass: ATest [ testIt [ self assert: true ] ]");
        folder.write("series", "1\n2\n3\n4\n");
        folder.write("profile", "main;work 5\n");
        folder.write("A.package/A.class/properties.json", "{}");
    }

    /// The words are for sh, and `$1` in them is the output.
    [[nodiscard]] Outcome write(const std::string& words, const std::string& output) const {
        return run({"sh", "-c", "exec \"$0\" " + words, spyglassProgram(), output},
                   {.directory = folder.path()});
    }

    TemporaryDirectory folder;
};

TEST_F(Outputs, KeepSourceAndValuesFromOtherUsers) {
    const Outcome outcome = run({"sh", "-ec", R"sh(umask 022; touch old.html
        "$0" profile -o new.html script; "$0" trace -o new.jsonl script; "$0" profile -o old.html script
        "$0" eval "(MessageTally profile: [1]) saveAs: 'saved.html'" >/dev/null
        stat -c %a new.html new.jsonl saved.html old.html)sh",
                                 spyglassProgram()},
                                {.directory = folder.path()});
    EXPECT_EQ(outcome.out, "600\n600\n600\n644\n") << outcome;
}

TEST_F(Outputs, RefuseAnExtensionThatNamesAnotherFormat) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"profile -o $1 script", "x.svg"},
        {"profile -o $1 --format html script", "x.json"},
        {"profile -o $1 --pid 1", "x.html.gz"},
        {"profile diff profile profile -o $1", "x.json"},
        {"value -o $1 script", "x.HTML"},
        {"trace -o $1 script", "x.csv"},
        {"trace --count -o $1 script", "x.json"},
        {"test --junit $1 a-test.st", "x.json"},
        {"model extract --pid 1 -o $1", "x.html"},
        {"model show model.json -o $1", "x.svg"},
        {"model predict model.json -o $1", "x.html"},
        {"model capacity model.json --json -o $1", "x.pdf"},
        {"model plan model.json -o $1", "x.txt"},
        {"model forecast series -o $1", "x.csv"}};
    for (const auto& [words, output] : cases) {
        const Outcome outcome = write(words, output);
        EXPECT_EQ(outcome.status, 2) << words;
        EXPECT_THAT(outcome.err, testing::HasSubstr(output + ": this cannot be written as ."));
        EXPECT_FALSE(std::filesystem::exists(folder.path() / output)) << words;
    }
}

TEST_F(Outputs, HaveTheFormatThatTheExtensionNames) {
    const std::vector<std::array<std::string, 3>> cases{
        {"profile -o $1 script", "x.HTML", "<!"},
        {"profile -o $1 script", "x.pprof.gz", "\x1F\x8B"},
        {"value -o $1 script", "x.JSON", "{"},
        {"model predict model.json --requests 200 -o $1", "x.json", "{"},
        {"model predict model.json --requests 200 -o $1", "x.2024", "At "},
        {"model forecast series -o $1", "x.json", "{"}};
    for (const auto& [words, output, start] : cases) {
        ASSERT_EQ(write(words, output).status, 0) << words;
        EXPECT_THAT(readFile(folder.path() / output), testing::StartsWith(start)) << words;
    }
}

TEST_F(Outputs, NeverReplaceASourceOrAnInput) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"test --junit $1 script", "a-test.st"},
        {"test --junit $1 script", "script"},
        {"test -l script --junit $1 a-test.st", "script"},
        {"trace -o $1 --pid 1", "a-test.st"},
        {"profile -o $1 script series", "series"},
        {"value -l A.package -o $1 script", "A.package/A.class/properties.json"},
        {"profile diff profile profile -o $1", "profile"},
        {"model forecast - -o $1 < series", "series"},
        {"model plan model.json -o $1", "model.json"},
        {"model predict -o $1 other.json", "model.json"}};
    for (const auto& [words, output] : cases) {
        const std::string before = readFile(folder.path() / output);
        const Outcome outcome = write(words, output);
        EXPECT_EQ(outcome.status, 2) << words;
        EXPECT_THAT(outcome.err, testing::HasSubstr("would write over")) << words;
        EXPECT_EQ(readFile(folder.path() / output), before) << words;
    }
}

}  // namespace
}  // namespace spyglass::test
