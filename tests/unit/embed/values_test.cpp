#include <cmath>
#include <cstdint>
#include <limits>

#include "tests/support/files.h"
#include "tests/unit/embed/embedding.h"

namespace spyglass::test {
namespace {

SPYGLASS_EMBEDDING_SUITE(Values);

template <typename Type>
void expectRoundTrip(Machine& machine, const Type& value, std::string_view printed) {
    const Handle handle = machine.make(value);
    EXPECT_EQ(handle.send("printString").as<std::string>(), printed);
    EXPECT_EQ(handle.as<Type>(), value) << printed;
}

TEST_P(Values, CrossBothWays) {
    expectRoundTrip(machine, true, "true");
    expectRoundTrip(machine, -7, "-7");
    expectRoundTrip(machine, std::numeric_limits<std::int64_t>::min(), "-9223372036854775808");
    expectRoundTrip(machine, std::numeric_limits<std::uint64_t>::max(), "18446744073709551615");
    expectRoundTrip(machine, 0.25, "0.25");
    expectRoundTrip(machine, 1e300, "1.0e300");
    expectRoundTrip(machine, U'λ', "$λ");
    expectRoundTrip(machine, std::string("naïve 日本"), "'naïve 日本'");
    expectRoundTrip(machine, std::vector{std::byte{0}, std::byte{255}}, "#[0 255]");
    expectRoundTrip(machine, std::vector{true, false}, "#(true false)");
    expectRoundTrip(machine, std::vector<std::vector<int>>{{1, 2}, {}}, "#(#(1 2) #())");
    expectRoundTrip(machine, std::vector<std::optional<int>>{1, std::nullopt}, "#(1 nil)");
}

TEST_P(Values, TextStaysText) {
    const std::string text("a'b\0c", 5);
    EXPECT_EQ(machine.make(text).as<std::string>(), text);
    EXPECT_EQ(machine.make("\uFFFD").as<std::string>(), "\uFFFD");
    EXPECT_THROW(static_cast<void>(machine.make("\xFF")), Error);
}

TEST_P(Values, ConvertWhereNothingIsLost) {
    EXPECT_EQ(machine.evaluate("#key").as<std::string>(), "key");
    EXPECT_EQ(machine.evaluate("2 raisedTo: 100").as<double>(), std::ldexp(1, 100));
    EXPECT_THAT(machine.evaluate("(1 to: 3) asOrderedCollection").as<std::vector<int>>(),
                ElementsAre(1, 2, 3));
    EXPECT_TRUE(machine.make(nullptr).isNil());
    EXPECT_TRUE(machine.make(static_cast<const char*>(nullptr)).isNil());
    EXPECT_TRUE(machine.make(Handle()).isNil());
}

template <typename Type>
std::string complaintAbout(const Handle& handle) {
    const Error error = errorOf([&] { (void)handle.as<Type>(); });
    EXPECT_EQ(error.kind(), Kind::Conversion);
    return error.what();
}

TEST_P(Values, SayWhyTheyDoNotConvert) {
    EXPECT_EQ(complaintAbout<int>(machine.make(1.5)),
              "expected an Integer, but found an instance of SmallFloat64");
    EXPECT_EQ(complaintAbout<bool>(machine.make(nullptr)), "expected a Boolean, but found nil");
    EXPECT_EQ(machine.make(255).as<std::uint8_t>(), 255);
    EXPECT_EQ(complaintAbout<std::uint8_t>(machine.make(256)),
              "expected an Integer from 0 to 255, but found 256");
    EXPECT_THAT(complaintAbout<unsigned>(machine.make(-1)), HasSubstr("found -1"));
    EXPECT_THAT(complaintAbout<long>(machine.evaluate("2 raisedTo: 63")), HasSubstr("808"));
    EXPECT_THAT(complaintAbout<long>(machine.evaluate("500 factorial")), HasSubstr("a huge one"));
    EXPECT_THAT(complaintAbout<std::string>(machine.make(1)), HasSubstr("a String"));
    EXPECT_THAT(complaintAbout<std::vector<int>>(machine.make(1)), HasSubstr("a Collection"));
    EXPECT_THAT(complaintAbout<std::vector<std::byte>>(machine.evaluate("50 factorial")),
                HasSubstr("a ByteArray"));
    EXPECT_EQ(errorOf([&] { (void)machine.make(char32_t{0x110000}); }).kind(), Kind::Conversion);
}

TEST_P(Values, GlobalsAndVariablesLastBetweenCalls) {
    machine.setGlobal("Rate", 3);
    machine.evaluate("total := Rate * 2");
    EXPECT_EQ(machine.global("total").as<int>(), 6);
    EXPECT_EQ(machine.global("Point").send("x:y:", 1, 2).send("y").as<int>(), 2);
    EXPECT_EQ(print("Smalltalk arguments"), "#('one' 'two')");
    EXPECT_STREQ(errorOf([&] { (void)machine.global("Absent"); }).what(),
                 "there is no global named Absent");
}

TEST_P(Values, BlocksTakeAnyNumberOfArguments) {
    EXPECT_EQ(machine.evaluate("[7]").call().as<int>(), 7);
    EXPECT_EQ(machine.evaluate("[:a | a size]").call(std::vector{1, 2}).as<int>(), 2);
    EXPECT_EQ(
        machine.evaluate("[:a :b :c :d :e | a + b + c + d + e]").call(1, 2, 3, 4, 5).as<int>(), 15);
}

TEST_P(Values, AProxyGetsTheMessageItself) {
    const Handle proxy = machine.evaluate(
        "nil subclass: Proxy [ doesNotUnderstand: m [ ^m selector ] ]. Proxy basicNew");
    EXPECT_EQ(proxy.send("ask:", 1).as<std::string>(), "ask:");
}

TEST_P(Values, AHandleKeepsItsObjectAndThenLetsItGo) {
    Handle kept = machine.evaluate("weak := WeakArray new: 1. weak at: 1 put: 'kept' copy");
    EXPECT_EQ(print("Smalltalk garbageCollectMost; garbageCollect. weak first"), "'kept'");
    EXPECT_EQ(kept.as<std::string>(), "kept");
    kept = {};
    EXPECT_EQ(print("Smalltalk garbageCollect. weak first"), "nil");
}

TEST_P(Values, AHandleFollowsBecomeAndReshaping) {
    const Handle box =
        machine.evaluate("Object subclass: Box [ | a | a [ ^a ] initialize [ a := 1 ] ]. Box new");
    machine.evaluate("Smalltalk garbageCollect. Object subclass: Box [ | z a | a [ ^a ] ]");
    EXPECT_EQ(box.send("a").as<int>(), 1);
    machine.evaluate("[:old | old becomeForward: 'young' copy. Smalltalk garbageCollectMost]")
        .call(box);
    EXPECT_EQ(box.as<std::string>(), "young");
}

TEST_P(Values, LoadRunsScriptsAndReloads) {
    const TemporaryDirectory folder;
    folder.write("part.st", "Object subclass: Part [ size [ ^1 ] ]");
    const Handle part =
        machine.load(folder.write("main.st", "Smalltalk load: 'part.st'. Part new"));
    EXPECT_EQ(part.send("size").as<int>(), 1);
    folder.write("package/Part.st", "Object subclass: Part [ size [ ^2 ] ]");
    machine.load(folder.path() / "package");
    EXPECT_EQ(part.send("size").as<int>(), 2);
}

TEST(Heap, GarbageThatOnlyTheHostMakesIsCollected) {
    Machine machine({.maxHeapBytes = 32 << 20});
    for (int count = 0; count < 2000; ++count) {
        (void)machine.make(std::string(50'000, 'x'));
    }
    EXPECT_LT(machine.evaluate("Smalltalk usedBytes").as<int>(), 48 << 20);
    EXPECT_GT(machine.evaluate("Smalltalk incrementalGCCount").as<int>(), 5);
    EXPECT_THAT(errorOf([&] { (void)machine.make(std::string(40 << 20, 'x')); }).what(),
                HasSubstr("too large"));
}

TEST(Clock, AVirtualOneSkipsIdleTime) {
    Machine machine({.virtualClock = true});
    EXPECT_EQ(machine.evaluate("(Time millisecondsToRun: [(Delay forSeconds: 3600) wait]) // 1000")
                  .as<int>(),
              3600);
}

}  // namespace
}  // namespace spyglass::test
