// The system's libraries are opened on first use, and what waits for them is seen by its name.
#include <gmock/gmock.h>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(Modules, AreMissedOnlyByWhatUsesThem) {
    const TemporaryDirectory broken;
    for (const char* each :
         {"libpq.so.5", "libsqlite3.so.0", "libcurl.so.4", "libssl.so.3", "libcrypto.so.3"}) {
        broken.write(each, "");
    }
    const RunOptions options{.environment = {"LD_LIBRARY_PATH=" + broken.path().string()}};
    EXPECT_EQ(runSpyglass({"eval", "1"}, options).out, "1\n");
    for (const auto& [code, package] : {std::pair{"Database open: 'postgresql:///x'", "libpq5"},
                                        {"Database open: ':memory:'", "libsqlite3-0"},
                                        {"HttpClient get: 'http://127.0.0.1:1'", "libcurl4"},
                                        {"SHA256 hashMessage: 'a'", "libssl3"}}) {
        EXPECT_THAT(runSpyglass({"eval", code}, options).err,
                    AllOf(HasSubstr("LibraryMissing"), HasSubstr(package)));
    }
}

/// Leaves one process in each kind of call.
constexpr std::string_view kCalls = R"(
    db := Database open: ':memory:'.
    silent := ServerSocket listenOn: 0.
    calls := {
        [db value: 'with recursive c(n) as (select 1 union all select n + 1 from c) select count(*) from c'].
        [[PasswordHash hash: 'secret'] repeat].
        [HttpClient get: 'http://127.0.0.1:' , silent port printString]} collect: #spawn.
)";

TEST(Modules, NameTheirWaitsInPs) {
    Subprocess vm(
        {spyglassProgram(), "eval",
         std::string(kCalls) + "Transcript showCr: 'ready'; flush. Stdio stdin nextLine"});
    ASSERT_TRUE(vm.waitFor("ready")) << vm.outcome();
    const auto hasAll =
        AllOf(HasSubstr(" query "), HasSubstr(" hashing "), HasSubstr(" fetching "));
    std::string listing;
    for (int tries = 0; tries < 500 && !testing::Value(listing, hasAll); ++tries) {
        listing = runSpyglass({"ps", "--pid", std::to_string(vm.pid())}).out;
    }
    EXPECT_THAT(listing, hasAll);
}

TEST(Modules, NameTheirWaitsInAWallProfile) {
    const TemporaryDirectory folder;
    folder.write("script.st", R"(
        (Database open: ':memory:') value:
            'with recursive c(n) as (select 1 union all select n + 1 from c where n < 300000) select count(*) from c'.
        PasswordHash hash: 'secret'.
        server := HttpServer new get: '/' do: [20 milliSeconds wait]; listenOn: 0.
        HttpClient get: 'http://127.0.0.1:' , server port printString)");
    const Outcome outcome = runSpyglass(
        {"profile", "--mode", "wall", "-o", "out.txt", "--format", "collapsed", "script.st"},
        {.directory = folder.path()});
    ASSERT_EQ(outcome.status, 0) << outcome;
    EXPECT_THAT(
        readFile(folder.path() / "out.txt"),
        AllOf(HasSubstr("(waiting for a query)"), HasSubstr("(waiting for a password hash)"),
              HasSubstr("(waiting for an HTTP response)")));
}

}  // namespace
}  // namespace spyglass::test
