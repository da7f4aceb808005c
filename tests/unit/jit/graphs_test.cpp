// What the optimiser makes of ordinary code, so that a change in it shows in the diff.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/unit/jit/listing.h"

namespace spyglass::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

/// The class has the method `run:`, which gets the argument many times.
std::string sectionFor(std::string_view members, std::string_view argument,
                       const std::string& title = "Graph") {
    const std::string script = fmt::format(
        "Object subclass: Sample [ {} ]\nit := Sample new. argument := {}.\n"
        "2000 timesRepeat: [it perform: #run: with: argument]",
        members, argument);
    return sectionIn(listingOf(script), "Sample>>run:", title);
}

TEST(Graphs, HaveNoObjectThatDoesNotEscape) {
    EXPECT_EQ(sectionFor("run: a [ | p | p := (a @ 1) + (2 @ a). ^p x * p y ]", "3"), R"(
b0:
  v0 = Parameter [0]
  v1 = Parameter [1]
  Check HasType SmallInteger v1
  v2 = Add v1 2
  v3 = Add v1 1
  v4 = Multiply v2 v3
  Return v4)");
}

TEST(Graphs, MakeAnObjectWithItsFirstValues) {
    EXPECT_THAT(sectionFor("run: a [ ^a @ 7 ]", "3"), HasSubstr("v2 = Allocate v1 7\n  Return v2"));
}

TEST(Graphs, TurnABlockAndItsReturnIntoALoopAndAJump) {
    const std::string graph =
        sectionFor("run: all [ all do: [:each | each > 2 ifTrue: [^each]]. ^nil ]", "#(1 2 3)");
    EXPECT_THAT(graph, HasSubstr(R"(
b3: loop
  v3 = Phi 1 v5
  v4 = LoadElement v1 v3
  Check HasType SmallInteger v4
  Branch Greater v4 2 b4 b5
b4:
  Return v4)"));
    EXPECT_THAT(graph, Not(ContainsRegex("Allocate|Call|Home")));
}

TEST(Graphs, KeepFloatsUnboxedInALoop) {
    EXPECT_THAT(
        sectionFor("run: n [ | x | x := 0.0. 1 to: n do: [:i | x := x * 0.5 + 1.5]. ^x ]", "2"),
        HasSubstr(R"(
b3: loop
  v2 = Phi 0.0 v5
  v3 = Phi 1 v6
  v4 = RawMultiply v2 0.5
  v5 = RawAdd v4 1.5
  Branch Less v3 v1 b4 b6)"));
}

TEST(Graphs, HoistWhatALoopDoesNotChange) {
    const std::string graph = sectionFor(
        "| all | initialize [ all := #(1 2 3) ] run: n [ | sum | sum := 0. 1 to: n do: [:i | sum "
        ":= sum + (all at: i)]. ^sum ]",
        "3");
    const std::string loop = graph.substr(graph.find(" loop"));
    EXPECT_THAT(loop, HasSubstr("LoadElement"));
    EXPECT_THAT(loop, Not(ContainsRegex("Load |Within|HasType Array")));
}

TEST(Graphs, KeepACapturedVariableOutOfItsBox) {
    const std::string graph =
        sectionFor("run: all [ | sum | sum := 0. all do: [:each | sum := sum + each]. ^sum ]",
                   "#(1 2 3) asOrderedCollection");
    EXPECT_THAT(graph, HasSubstr("Add"));
    EXPECT_THAT(graph, Not(ContainsRegex("Allocate|Call|Store")));
}

TEST(Listing, SaysWhatWasInlinedAndWhyNot) {
    const std::string sends = sectionFor(
        "half: n [ ^n // 2 ] run: n [ ^[self half: n] ensure: [self half: 4] ]", "3", "Sends");
    EXPECT_THAT(sends,
                HasSubstr(": BlockClosure>>ifCurtailed: is called: it needs a frame of its own"));
    EXPECT_THAT(sectionFor("half: n [ ^n // 2 ] run: n [ ^self half: n ]", "3", "Sends"),
                HasSubstr("line 1: Sample>>half: is inlined"));
}

TEST(Listing, ShowsMachineCodeBesideItsLines) {
    const std::string code = sectionFor("run: n [ ^n * 77 ]", "3", "Machine code");
    EXPECT_THAT(code, ContainsRegex("; Sample>>run:, line 1\n.*imul rax, [a-z0-9]+, 0x4D"));
}

TEST(Listing, ShowsALoopThatWasEnteredWhileItRan) {
    EXPECT_THAT(
        listingOf("sum := 0.\n1 to: 20000 do: [:i | sum := sum + i].\nsum printNl"),
        ContainsRegex("^200010000\n== [^\n]*script.st, from the loop at line 2: [0-9]+ bytes"));
}

TEST(Listing, SaysSoIfNothingWasHot) {
    EXPECT_EQ(listingOf("3 printNl"), "3\nNothing was compiled.\n");
}

}  // namespace
}  // namespace spyglass::test
