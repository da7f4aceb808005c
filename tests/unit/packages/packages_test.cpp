// Whole projects, laid out as Pharo keeps them in git, run with `spyglass test`.
#include <gmock/gmock.h>

#include <functional>
#include <ostream>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

namespace fs = std::filesystem;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

struct Project {
    std::string name;
    std::string totals;
    std::string warnings;
};

std::ostream& operator<<(std::ostream& stream, const Project& project) {
    return stream << project.name;
}

fs::path folderOf(std::string_view project) {
    return sourceRoot() / "tests/fixtures/packages" / project;
}

using Rewrite = std::function<std::string(std::string_view)>;

/// Copies a project, passing its Smalltalk sources through `rewrite`.
void copyProject(std::string_view project, const TemporaryDirectory& copy, const Rewrite& rewrite) {
    const fs::path folder = folderOf(project);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (!entry.is_regular_file()) continue;
        const std::string text = readFile(entry);
        copy.write(entry.path().lexically_relative(folder),
                   entry.path().extension() == ".st" ? rewrite(text) : text);
    }
}

Rewrite endingLinesWith(std::string_view lineEnd) {
    return [lineEnd](std::string_view text) {
        std::string result;
        for (const char& each : text) {
            result += each == '\n' ? lineEnd : std::string_view(&each, 1);
        }
        return result;
    };
}

Rewrite convertingTo(const std::string& encoding) {
    return [encoding](std::string_view text) {
        const std::string marked = "\xEF\xBB\xBF" + std::string(text);
        return run({"iconv", "-f", "UTF-8", "-t", encoding}, {.input = marked}).out;
    };
}

class Projects : public testing::TestWithParam<Project> {
protected:
    static void expectToPassIn(const fs::path& folder) {
        const Outcome outcome = runSpyglass({"test", "."}, {.directory = folder});
        EXPECT_EQ(outcome.out, GetParam().totals + "\n");
        EXPECT_THAT(outcome.err, EndsWith(GetParam().warnings));
        EXPECT_EQ(linesOf(outcome.err).size(), linesOf(GetParam().warnings).size()) << outcome;
        EXPECT_EQ(outcome.status, 0);
    }

    static void expectToPassAfter(const Rewrite& rewrite) {
        const TemporaryDirectory copy;
        copyProject(GetParam().name, copy, rewrite);
        expectToPassIn(copy.path());
    }
};

TEST_P(Projects, PassTheirOwnTests) {
    expectToPassIn(folderOf(GetParam().name));
}
TEST_P(Projects, PassWithCrLf) {
    expectToPassAfter(endingLinesWith("\r\n"));
}
TEST_P(Projects, PassWithCr) {
    expectToPassAfter(endingLinesWith("\r"));
}
TEST_P(Projects, PassWithAByteOrderMark) {
    expectToPassAfter(convertingTo("UTF-8"));
}
TEST_P(Projects, PassInLittleEndianUtf16) {
    expectToPassAfter(convertingTo("UTF-16LE"));
}
TEST_P(Projects, PassInBigEndianUtf16) {
    expectToPassAfter(convertingTo("UTF-16BE"));
}

INSTANTIATE_TEST_SUITE_P(
    Fixtures, Projects,
    testing::Values(Project{"containers", "13 passed, 0 failed",
                            "ShelfMorph.class.st:4:1: warning: cannot define ShelfMorph: "
                            "its superclass BorderedMorph is not defined\n"},
                    Project{"exercises", "15 passed, 0 failed", ""},
                    Project{"graphs", "7 passed, 0 failed", ""},
                    Project{"parsers", "10 passed, 0 failed", ""},
                    Project{"serializer", "7 passed, 0 failed", ""},
                    Project{"templates", "7 passed, 0 failed", ""}),
    testing::PrintToStringParamName());

TEST(Packages, MayBeNamedInAnyOrder) {
    const Outcome outcome = runSpyglass({"test", "Kata@Words", "KataTools"},
                                        {.directory = folderOf("exercises") / "src"});
    EXPECT_EQ(outcome.out, "7 passed, 0 failed\n") << outcome;
}

TEST(Packages, LoadWithoutAnAbsentPool) {
    const TemporaryDirectory folder;
    folder.write("A.class.st", "Class { #name : #A, #superclass : #Object, #pools : [ 'Gone' ] }");
    const Outcome outcome =
        runSpyglass({"eval", "-l", "A.class.st", "A new"}, {.directory = folder.path()});
    EXPECT_EQ(outcome.out, "an A\n");
    EXPECT_THAT(outcome.err, HasSubstr("warning: A goes without the pool Gone"));
}

class MalformedPackage : public testing::Test {
protected:
    void SetUp() override {
        copyProject("serializer", folder, endingLinesWith("\n"));
        // It sorts last, so every other file has been read by the time that it is.
        folder.write("src/Crate/Zip.extension.st",
                     "Extension { #name : #Object }\n\n{ #category : #'*Crate' }\n"
                     "Object >> zip [\n\t^ 1 + )\n]\n");
    }

    TemporaryDirectory folder;
};

TEST_F(MalformedPackage, IsReportedByFileLineAndColumn) {
    const Outcome outcome = runSpyglass({"test", "src"}, {.directory = folder.path()});
    EXPECT_THAT(outcome.err, StartsWith("src/Crate/Zip.extension.st:5:8: "));
    EXPECT_THAT(outcome.err, HasSubstr("^ 1 + )"));
    EXPECT_EQ(outcome.out, "");
    EXPECT_EQ(outcome.status, 2);
}

TEST_F(MalformedPackage, LoadsNothing) {
    const std::string probe = R"([Smalltalk load: 'src/Crate'] on: LoadError do: [:error | ].
        {Smalltalk includesKey: #CrateWriter. 3 respondsTo: #asCrate})";
    EXPECT_EQ(runSpyglass({"eval", probe}, {.directory = folder.path()}).out, "#(false false)\n");
    fs::remove(folder.path() / "src/Crate/Zip.extension.st");
    EXPECT_EQ(runSpyglass({"eval", probe}, {.directory = folder.path()}).out, "#(true true)\n");
}

}  // namespace
}  // namespace spyglass::test
