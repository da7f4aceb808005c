// What only shows from outside the program: the fate of streams that it never closed.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;

std::string fileAfter(const std::string& ending) {
    const TemporaryDirectory folder;
    runSpyglass({"eval", "'out' asFileReference writeStream << 'kept'. " + ending},
                {.directory = folder.path()});
    return readFile(folder.path() / "out");
}

TEST(UnclosedStream, IsWrittenHoweverTheProgramEnds) {
    EXPECT_EQ(fileAfter("nil"), "kept");
    EXPECT_EQ(fileAfter("Smalltalk garbageCollect"), "kept");
    EXPECT_EQ(fileAfter("Smalltalk exit: 3"), "kept");
    EXPECT_EQ(fileAfter("1 / 0"), "kept");
    EXPECT_EQ(fileAfter("Semaphore new wait"), "kept");
}

TEST(UnclosedStream, ReportsAFailedWrite) {
    const Outcome outcome = runSpyglass({"eval", "'/dev/full' asFileReference writeStream << 'x'"});
    EXPECT_THAT(outcome.err, HasSubstr("/dev/full: No space left on device"));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(runSpyglass({"eval",
                           "'/dev/full' asFileReference writeStream << 'x'. 0."
                           "Smalltalk garbageCollect; exit: 0"})
                  .status,
              1);
}

TEST(UnclosedStream, GivesUpItsDescriptorWhenTheyRunOut) {
    const Outcome outcome =
        run({"sh", "-c", R"(ulimit -n 32 && exec "$0" eval "$1")", spyglassProgram(),
             "(1 to: 200) count: [:each | '/dev/null' asFileReference readStream atEnd]"});
    EXPECT_EQ(outcome.out, "200\n") << outcome;
}

TEST(Environment, StartsAsTheProgramsOwn) {
    const Outcome outcome = runSpyglass({"eval", "Smalltalk os environment at: 'GREETING'"},
                                        {.environment = {"GREETING=é=1"}});
    EXPECT_EQ(outcome.out, "'é=1'\n") << outcome;
}

}  // namespace
}  // namespace spyglass::test
