// The history goes only into a file that is free for it.
#include <gmock/gmock.h>
#include <sys/stat.h>

#include "runtime/cli/shell/command_history.h"
#include "tests/support/files.h"

namespace spyglass::test {
namespace {

using std::filesystem::perms;

TEST(HistoryFile, IsPrivateAndKeepsWhatOtherShellsAdd) {
    const TemporaryDirectory folder;
    const std::filesystem::path file = folder.path() / "history";
    CommandHistory first(file);
    CommandHistory(file).add("one");
    first.add("two");
    EXPECT_THAT(linesOf(readFile(file)), testing::ElementsAre(testing::_, "one", "two"));
    EXPECT_EQ(std::filesystem::status(file).permissions(), perms::owner_read | perms::owner_write);
}

TEST(HistoryFile, LeavesAnythingElseAlone) {
    const TemporaryDirectory folder;
    const std::filesystem::path notes = folder.write("notes", "milk\n");
    const std::filesystem::path pipe = folder.path() / "pipe";
    ASSERT_EQ(mkfifo(pipe.c_str(), 0), 0);
    for (const std::filesystem::path& each : {notes, pipe}) {
        std::filesystem::permissions(each, perms::all);
        testing::internal::CaptureStderr();
        CommandHistory(each).add("one");
        EXPECT_THAT(testing::internal::GetCapturedStderr(),
                    testing::HasSubstr("it is not a history file"));
        EXPECT_EQ(std::filesystem::status(each).permissions(), perms::all);
    }
    EXPECT_EQ(readFile(notes), "milk\n");
}

}  // namespace
}  // namespace spyglass::test
