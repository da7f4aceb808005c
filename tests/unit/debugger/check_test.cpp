// `spyglass check` and `test --coverage`.
#include "tests/unit/debugger/debugging.h"

namespace spyglass::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Outcome checked(const TemporaryDirectory& folder, std::vector<std::string> words) {
    words.insert(words.begin(), "check");
    return runSpyglass(words, {.directory = folder.path()});
}

TEST(Check, FindsEachPlantedMistakeAndRunsNothing) {
    const TemporaryDirectory folder;
    folder.write("a.st", R"(Object subclass: Shop [
    | items spare |
    add: x [ | unused written | written := 3. itmes add: x. ^items sise ]
    add: x [ totl := 0. ^Ordered new ]
    a [ ^self keys ]
    b [ ^Shop open: 1 at: 2 ]
    c [ ^Shop new first ]
    d [ ^super asUppercase ]
    Shop class >> e [ ^items ]
]
Missing subclass: Stall [ ]
| idle |
'ran' displayNl. count printNl)");
    const Outcome outcome = checked(folder, {"a.st"});
    EXPECT_THAT(
        linesOf(outcome.out),
        ElementsAre(
            "a.st:2:13: the variable spare of Shop is never used",
            "a.st:3:16: the variable unused is never read",
            "a.st:3:23: the variable written is never read", "a.st:3:47: itmes is not declared",
            "a.st:3:68: nothing implements #sise",
            "a.st:4:5: Shop>>add: is defined twice: this replaces the one at a.st:3",
            "a.st:4:14: totl is not declared", "a.st:4:26: Ordered is not declared",
            "a.st:5:15: Shop does not understand #keys",
            "a.st:6:15: nothing implements #open:at:", "a.st:7:19: Shop does not understand #first",
            "a.st:8:16: Object does not understand #asUppercase",
            "a.st:9:24: items is not declared", "a.st:11:1: Missing is not defined",
            "a.st:12:3: the variable idle is never used", "a.st:13:18: count is not declared"));
    EXPECT_EQ(outcome.status, 1);
}

TEST(Check, ReadsTonelAndGoesOnPastASyntaxError) {
    const TemporaryDirectory folder;
    folder.write("src/Broken.st", "3 +");
    folder.write("src/Lamp.class.st",
                 "Class { #name : #Lamp, #superclass : #Object }\n\nLamp >> glow [\n\t^watts\n]\n");
    folder.write("src/Lamp.extension.st",
                 "Extension { #name : #Lamp }\n\nLamp >> glow [\n\t^1\n]\n");
    EXPECT_THAT(
        linesOf(checked(folder, {"src"}).out),
        ElementsAre(HasSubstr("src/Broken.st:1:"), "src/Lamp.class.st:4:3: watts is not declared",
                    HasSubstr("Lamp>>glow is defined twice")));
    EXPECT_EQ(checked(folder, {"absent"}).status, 2);
}

TEST(Check, SaysNothingOfWhatIsRight) {
    const TemporaryDirectory folder;
    folder.write("lib/base.st",
                 "Object subclass: Base [ | size | Limit := 3. run [ ^self step ] ]");
    folder.write("other.st", "Object subclass: Other [ Other class >> help [ ] ]");
    folder.write("a.st", R"(Smalltalk load: 'lib/base.st'.
        Base subclass: Job [
            step [ ^size + Limit + Late + setting ]
            ask: x [ ^(x respondsTo: #quack) ifTrue: [x quack] ]
            probe [ ^[self absent] on: MessageNotUnderstood do: [nil] ] ]
        Smalltalk at: #Late put: 1. setting := 2.
        Job compile: 'made: x ^x'. Job new made: Other help)");
    const Outcome outcome = checked(folder, {"-l", "other.st", "a.st", "lib"});
    EXPECT_EQ(outcome.out, "");
    EXPECT_EQ(outcome.status, 0);
}

TEST(Check, FindsNothingInTheLibraryOrTheExamples) {
    for (const char* each : {"stdlib", "examples", "examples/kv", "examples/links/main.st",
                             "examples/shop", "examples/tour.st"}) {
        const Outcome outcome = runSpyglass({"check", sourceRoot() / each});
        EXPECT_EQ(outcome.status, 0) << outcome;
    }
}

TEST(Coverage, CountsLinesAndGenhtmlReadsThem) {
    const TemporaryDirectory folder;
    folder.write("bank.st", kAccount);
    folder.write("tests.st", R"(TestCase subclass: AccountTest [
        testDeposit [
            1 to: 5000 do: [:each | self assert: (Account new deposit: 10) equals: 9].
            self deny: Account new total > 0 ] ])");
    const RunOptions here{.directory = folder.path()};
    const Outcome outcome =
        runSpyglass({"test", "--coverage", "out.info", "-l", "bank.st", "tests.st"}, here);
    EXPECT_TRUE(hasInOrder(outcome.out, {"81.8%      9 of 11     bank.st, but not 4 19\n",
                                         "84.6%     11 of 13     in all\n1 passed, 0 failed\n"}));
    EXPECT_TRUE(hasInOrder(
        readFile(folder.path() / "out.info"),
        {"FNDA:0,Account>>balance\n", "DA:3,5001\nDA:4,0\nDA:7,5000\n", "DA:18,1\nDA:19,0\n"}));
    const Outcome page = run({"genhtml", "--output-directory", "html", "out.info"}, here);
    EXPECT_THAT(page.out, HasSubstr("84.6% (11 of 13 lines)")) << page;
    EXPECT_EQ(runSpyglass({"test", "--coverage", "bank.st", "tests.st"}, here).status, 2);
}

}  // namespace
}  // namespace spyglass::test
