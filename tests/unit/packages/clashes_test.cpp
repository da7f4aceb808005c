// Two files that define one class.
#include <gtest/gtest.h>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

class Clashes : public testing::Test {
protected:
    Clashes() {
        folder.write("src/a.st", "Object subclass: Twin [ a [ ^1 ] ]");
        folder.write("src/b.st", "\nObject subclass: Twin [ b [ ^2 ] ]");
    }

    [[nodiscard]] std::string warningsOf(const std::vector<std::string>& arguments) const {
        const Outcome outcome = runSpyglass(arguments, {.directory = folder.path()});
        EXPECT_EQ(outcome.status, 0) << outcome;
        return outcome.err;
    }

    TemporaryDirectory folder;
};

TEST_F(Clashes, WarnWithBothPlaces) {
    const std::string warning =
        "src/b.st:2:1: warning: Twin is also defined at src/a.st:1:1, and the two are merged; "
        "rename one, or make one an extension\n";
    EXPECT_EQ(warningsOf({"eval", "-l", "src", "1"}), warning);
    EXPECT_EQ(warningsOf({"eval", "-l", "src/a.st", "-l", "src/b.st", "1"}), warning);
    EXPECT_EQ(warningsOf({"run", "-l", "src/a.st", "src/b.st"}), warning);
    EXPECT_EQ(warningsOf({"eval", "Smalltalk load: 'src'"}), warning);
    EXPECT_EQ(warningsOf({"eval", "Smalltalk load: 'src/a.st'; load: 'src/b.st'"}), warning);
}

TEST_F(Clashes, AreNotAReloadAnUpgradeOrAnExtension) {
    folder.write("v2.st", "Object subclass: Twin [ a [ ^2 ] ]");
    folder.write("more.st", "Twin extend [ c [ ^3 ] ]");
    EXPECT_EQ(warningsOf({"eval",
                          "Smalltalk load: 'src/a.st'; load: './src/../src/a.st'; load: 'more.st';"
                          " load: 'v2.st'"}),
              "");
}

TEST_F(Clashes, AreNotAClassThatMovedWithinItsFolder) {
    folder.write("src/b.st", "");
    EXPECT_EQ(warningsOf({"eval",
                          "Smalltalk load: 'src'. 'src/a.st' asFileReference contents: ''."
                          " 'src/b.st' asFileReference contents: 'Object subclass: Twin []'."
                          " Smalltalk load: 'src'"}),
              "");
}

TEST_F(Clashes, IncludeAMethodThatOneDefinitionHasTwice) {
    EXPECT_EQ(warningsOf({"eval", "Object subclass: A [ m [ ] A class >> m [ ] m [ ] ] 1"}),
              "eval:1:1: warning: A has two methods named m, and the later counts\n");
}

TEST(Names, KeepBytesThatAreNotUtf8) {
    const TemporaryDirectory folder;
    folder.write("caf\xE9.st", "6 * 7");
    folder.write("main.st", "(Smalltalk load: Smalltalk arguments first) printNl");
    EXPECT_EQ(runSpyglass({"main.st", "caf\xE9.st"}, {.directory = folder.path()}).out, "42\n");
}

}  // namespace
}  // namespace spyglass::test
