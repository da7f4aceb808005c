// `spyglass heap`, on VMs with planted leaks.
#include <gmock/gmock.h>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// Each class leaks through another kind of root.
constexpr auto kLeaks = R"(
    Object subclass: Session [ | id | ]
    Object subclass: Receipt [] Object subclass: Ticket [] Object subclass: Letter []
    Object subclass: Visit [] Object subclass: Token [] Object subclass: Ghost []
    Object subclass: Node [ | next | next: aNode [ next := aNode ] ]
    Object subclass: Shop [
        | sessions |
        Receipts := OrderedCollection new.
        Shop class [ | tickets | ]
        Shop class >> fill [
            tickets := (1 to: 30) collect: [:each | Ticket new].
            20 timesRepeat: [Receipts add: Receipt new]
        ]
        initialize [ sessions := Dictionary new ]
        open: name [ ^sessions at: name put: Session new ]
        serve [ | seen | seen := Set new. 40 timesRepeat: [seen add: Visit new]. Semaphore new wait ]
        closure [ | tokens | tokens := {Token new. Token new}. ^[tokens size] ]
    ]
    shop := Shop new.
    1 to: 500 do: [:each | shop open: 'user', each printString].
    latest := Session new.
    Shop fill.
    [shop serve] forkAt: 50 named: 'clerk'.
    deaf := [Semaphore new wait] forkAt: 50 named: 'deaf'.
    50 timesRepeat: [deaf send: Letter new].
    callback := shop closure.
    list := (1 to: 1000) inject: nil into: [:rest :each | Node new next: rest].
    weak := WeakArray with: Ghost new.
    lookUp := [#(0.5s1) size].
    'ready' displayNl.
    [Smalltalk arguments isEmpty ifFalse: [shop open: Object new]. 1 milliSeconds wait] repeat
)";

class Heap : public testing::Test {
protected:
    void start(std::vector<std::string> before = {}, const std::vector<std::string>& after = {}) {
        before.insert(before.begin(), {spyglassProgram(), "run"});
        before.push_back(folder.write("leaks.st", kLeaks));
        before.insert(before.end(), after.begin(), after.end());
        vm = std::make_unique<Subprocess>(before);
        ASSERT_TRUE(vm->waitFor("ready\n")) << vm->outcome();
    }

    [[nodiscard]] Outcome heap(std::vector<std::string> words = {}) const {
        words.insert(words.begin(), {"heap", "--pid", std::to_string(vm->pid())});
        return runSpyglass(words);
    }

    [[nodiscard]] std::string why(const std::string& name) const {
        return heap({"--why", name}).out;
    }

    TemporaryDirectory folder;
    std::unique_ptr<Subprocess> vm;
};

TEST_F(Heap, CountsWhatIsLive) {
    start();
    const std::string table = heap({"--limit", "1000"}).out;
    EXPECT_THAT(table, ContainsRegex(" 501 +8,016  Session\n"));
    EXPECT_THAT(table, Not(HasSubstr("Ghost")));
    EXPECT_THAT(heap({"--limit", "2"}).out, HasSubstr("more classes: see --limit"));
    const std::string query = R"(.classes[] | select(.class == "Node") | .objects)";
    EXPECT_EQ(run({"jq", query}, {.input = heap({"--json"}).out}).out, "1000\n");
}

TEST_F(Heap, SeesWhatOnlyAScriptsCodeHolds) {
    start();
    EXPECT_THAT(why("ScaledDecimal"), HasSubstr("1 is held by a literal of leaks.st\n"));
}

TEST_F(Heap, ShowsWhatGrew) {
    start({}, {"leaking"});
    const std::string table = heap({"--seconds", "1"}).out;
    EXPECT_THAT(table, ContainsRegex(R"( \+[0-9,]+ +\+[0-9,]+  Session)"));
    EXPECT_THAT(table, Not(HasSubstr("Node")));
}

TEST_F(Heap, NamesTheVariableThatHoldsALeak) {
    start({"--gc-stress"});
    EXPECT_THAT(why("Session"),
                StartsWith("501 instances of Session are live.\n\n"
                           "500 are held by the global variable shop\n"
                           "    -> the variable sessions of Shop\n"
                           "    -> the variable array of Dictionary\n"
                           "    -> an element of Array\n"
                           "    -> the variable value of Association, such as the one for 'user"));
    EXPECT_THAT(why("Session"), HasSubstr("1 is held by the global variable latest\n"));
    EXPECT_THAT(why("Receipt"), HasSubstr("20 are held by the class variable Receipts of Shop\n"));
    EXPECT_THAT(
        why("Ticket"),
        HasSubstr("30 are held by the class Shop\n    -> the variable tickets of Shop class\n"));
    EXPECT_THAT(why("Letter"), HasSubstr("50 are held by the mailbox of the process deaf\n"));
    EXPECT_THAT(
        why("Visit"),
        HasSubstr("40 are held by the variable seen in Shop>>serve, in the process clerk\n"));
    EXPECT_THAT(why("Token"),
                HasSubstr("callback\n    -> the variable tokens of [] in Shop>>closure\n"));
    EXPECT_THAT(why("Node"), HasSubstr("999 are held by the global variable list\n    -> the "
                                       "variable next of Node, again and again\n"));
    EXPECT_THAT(why("String"), HasSubstr("the variable key of Association\n"));
    EXPECT_EQ(why("Ghost"), "0 instances of Ghost are live.\n");
}

TEST_F(Heap, RefusesAClassThatIsNotThere) {
    start();
    const Outcome outcome = heap({"--why", "Sesion"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("has no class named \"Sesion\""));
}

TEST_F(Heap, CountsWhatStaysWhileYoungObjectsMoveBetweenItsBatches) {
    vm = std::make_unique<Subprocess>(std::vector<std::string>{spyglassProgram(), "eval", R"(
        Object subclass: Kept []
        kept := (1 to: 300000) collect: [:each | {Kept new}].
        recent := Array new: 500.
        'ready' displayNl.
        1 to: SmallInteger maxVal do: [:turn | recent at: turn \\ 500 + 1 put: {turn printString}])"});
    ASSERT_TRUE(vm->waitFor("ready\n")) << vm->outcome();
    EXPECT_THAT(heap().out, ContainsRegex("300,000 +2,400,000  Kept"));
    EXPECT_THAT(why("Kept"), HasSubstr("300,000 are held by the global variable kept"));
}

}  // namespace
}  // namespace spyglass::test
