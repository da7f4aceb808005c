// Files in surroundings that a guest test cannot set up: owners, attributes, limits and streams.
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

namespace fs = std::filesystem;

class Replacing : public testing::Test {
protected:
    /// Root goes on as root, but without the rights that set it apart.
    Outcome evalWithoutPrivilege(const std::string& code) {
        std::vector<std::string> command{spyglassProgram(), "eval", code};
        if (geteuid() == 0) command.insert(command.begin(), {"setpriv", "--bounding-set=-all"});
        return run(command, {.directory = folder_.path()});
    }

    Outcome evalInShell(const std::string& script, const std::string& code) {
        return run({"sh", "-c", script, spyglassProgram(), code}, {.directory = folder_.path()});
    }

    [[nodiscard]] std::array<unsigned, 3> ownerAndMode() const {
        struct stat status{};
        stat(file_.c_str(), &status);
        return {status.st_uid, status.st_gid, status.st_mode};
    }

    TemporaryDirectory folder_;
    fs::path file_ = folder_.write("file", "the old data");
};

TEST_F(Replacing, KeepsTheOwnerWhoeverWrites) {
    if (chown(file_.c_str(), 12, 34) != 0) GTEST_SKIP() << "Only root can give a file away";
    chmod(file_.c_str(), 0666);
    const auto before = ownerAndMode();
    evalInShell(R"("$0" eval "$1")", "'file' asFileReference contents: 'one'");
    EXPECT_EQ(readFile(file_), "one");
    EXPECT_EQ(ownerAndMode(), before);
    evalWithoutPrivilege("'file' asFileReference contents: 'two'");
    EXPECT_EQ(readFile(file_), "two");
    EXPECT_EQ(ownerAndMode(), before);
}

TEST_F(Replacing, KeepsExtendedAttributesAsACopyDoes) {
    if (setxattr(file_.c_str(), "user.tag", "x", 1, 0) != 0) GTEST_SKIP() << "None are kept here";
    evalWithoutPrivilege("'file' asFileReference contents: 'new'; copyAllTo: 'copy'");
    EXPECT_EQ(readFile(folder_.path() / "copy"), "new");
    EXPECT_EQ(getxattr((folder_.path() / "copy").c_str(), "user.tag", nullptr, 0), 1);
}

TEST_F(Replacing, GoesByTheFilesPermissionsAndNotTheFolders) {
    chmod(folder_.write("fixed", "old").c_str(), 0444);
    const std::string code =
        "#('file' 'fixed' 'fresh') collect: [:each |"
        "    [(each asFileReference contents: 'new') contents] on: FileWriteError do: #reason]";
    chmod(folder_.path().c_str(), 0500);
    const Outcome outcome = evalWithoutPrivilege(code);
    chmod(folder_.path().c_str(), 0700);
    EXPECT_EQ(outcome.out, "#('new' 'Permission denied' 'Permission denied')\n") << outcome;
}

TEST_F(Replacing, AFileThatCannotBeSeenIsNotTakenForAbsent) {
    const fs::path hidden = folder_.write("closed/file", "old").parent_path();
    chmod(hidden.c_str(), 0);
    const Outcome outcome = evalWithoutPrivilege(
        "file := 'closed/file' asFileReference."
        "{[file ensureDelete]. [file ensureDeleteAll]. [file readStreamIfAbsent: [#absent]]}"
        "    count: [:each | [each value. false] on: FileException do: [true]]");
    chmod(hidden.c_str(), 0700);
    EXPECT_EQ(outcome.out, "3\n") << outcome;
}

TEST_F(Replacing, LeavesTheFileThatStandardOutputGoesTo) {
    evalInShell(
        R"("$0" eval "$1" >>file)",
        "'/dev/stdout' asFileReference contents: ', one'; writeStreamDo: [:out | out << ' ']. 2");
    EXPECT_EQ(readFile(file_), "the old data, one 2\n");
}

TEST_F(Replacing, AFlushThatFailedIsTriedAgain) {
    const Outcome outcome = evalInShell(R"(prlimit --fsize=3:unlimited "$0" eval "$1")", R"(
        out := 'log' asFileReference writeStream.
        2 timesRepeat: [[out << 'first '; flush] on: FileWriteError do: ['full' displayNl]].
        Program run: {'prlimit'. '--fsize=unlimited'. '--pid'. Smalltalk os processId printString}.
        out << 'last'; close.
        'log' asFileReference contents)");
    EXPECT_EQ(outcome.out, "full\nfull\n'first first last'\n") << outcome;
}

TEST_F(Replacing, ATraceOfAScriptThatCannotBeReadLeavesTheOldOne) {
    EXPECT_EQ(evalInShell(R"("$0" trace -o file "$1")", "absent.st").status, 2);
    EXPECT_EQ(readFile(file_), "the old data");
}

}  // namespace
}  // namespace spyglass::test
