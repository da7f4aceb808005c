#include "tests/unit/services/postgres.h"

#include <gmock/gmock.h>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Postgres, FollowsTheProtocolThatSqliteDoes) {
    const Postgres server;
    const Outcome outcome = run({spyglassProgram().parent_path() / "run_guest",
                                 sourceRoot() / "tests/guest/sql/protocol.st"},
                                {.environment = {"SPYGLASS_TEST_DATABASE=" + server.url()}});
    EXPECT_EQ(outcome.status, 0) << outcome;
}

TEST(Postgres, FailsATransactionThatARestartCutsAndThenGoesOn) {
    const Postgres server;
    Subprocess script({spyglassProgram(), "eval", R"(
        db := Database open: (Smalltalk os environment at: 'URL').
        db execute: 'create table t (n integer)'; execute: 'insert into t values (1)'.
        [db value: 'select 1'] spawn join.
        failure := [db transaction: [
            db execute: 'insert into t values (2)'.
            Transcript showCr: 'inside'; flush.
            Stdio stdin nextLine.
            [db execute: 'insert into t values (3)'] on: DatabaseError do: [nil].
            db execute: 'insert into t values (4)']] on: DatabaseError do: [:error | error class].
        {failure. db value: 'select sum(n) from t'})"},
                      {.environment = {"URL=" + server.url()}});
    ASSERT_TRUE(script.waitFor("inside")) << script.outcome();
    server.restart();
    script.send("go on\n");
    EXPECT_EQ(script.finish().out, "inside\nan Array(DatabaseError 1)\n");
}

TEST(Postgres, ShowsNoPasswordInAnError) {
    for (const char* url : {"postgresql://me:sesame@/x?host=/absent", "postgresql://me:sesame%zz@[",
                            "postgresql:///x?password=sesame&nonsense=1"}) {
        const Outcome outcome =
            runSpyglass({"eval", "Database open: (Smalltalk os environment at: 'URL')"},
                        {.environment = {std::string("URL=") + url}});
        EXPECT_THAT(outcome.err, HasSubstr("DatabaseError"));
        EXPECT_THAT(outcome.err, Not(HasSubstr("sesame")));
    }
}

}  // namespace
}  // namespace spyglass::test
