// gdb reaches the same sites as bpftrace, and needs no privilege.

#include <gmock/gmock.h>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view kScript = R"(
    is_dtrace_on() printNl.
    Processor activeProcess pid printNl.
    dtrace(#[0 255 7]).
    dtrace('é€').
)";

constexpr std::string_view kCommands = R"(
    set disable-randomization off
    break -probe-stap spyglass:dtrace
    commands
        silent
        printf "event %ld %ld ", $_probe_arg0, $_probe_arg2
        eval "output/u *(unsigned char *) $_probe_arg1 @ %ld", $_probe_arg2
        echo \n
        continue
    end
    run run script.st > script.out
)";

TEST(Gdb, StopsAtEachDtraceWithItsPidBytesAndSize) {
    const TemporaryDirectory folder;
    folder.write("script.st", kScript);
    folder.write("commands", kCommands);
    // LeakSanitizer refuses to work under a debugger.
    const Outcome gdb =
        run({"gdb", "--batch", "--nx", "--readnever", "--command=commands", spyglassProgram()},
            {.directory = folder.path(), .environment = {"LSAN_OPTIONS=detect_leaks=0"}});
    if (gdb.err.find("ptrace: Operation not permitted") != std::string::npos) {
        GTEST_SKIP() << "this system lets no debugger run:\n" << gdb.err;
    }
    ASSERT_THAT(gdb.out, HasSubstr("exited normally")) << gdb;

    const std::vector<std::string> printed = linesOf(readFile(folder.path() / "script.out"));
    ASSERT_THAT(printed, testing::ElementsAre("true", testing::_));
    std::vector<std::string> events = linesOf(gdb.out);
    std::erase_if(events, [](const std::string& line) { return !line.starts_with("event "); });
    EXPECT_THAT(events,
                testing::ElementsAre("event " + printed[1] + " 3 {0, 255, 7}",
                                     "event " + printed[1] + " 5 {195, 169, 226, 130, 172}"));
}

}  // namespace
}  // namespace spyglass::test
