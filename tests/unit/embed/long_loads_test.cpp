#include <fmt/core.h>

#include "compiler/limits.h"
#include "tests/support/files.h"
#include "tests/unit/embed/embedding.h"

namespace spyglass::test {
namespace {

std::string repeated(std::string_view text, unsigned count) {
    std::string result;
    for (unsigned each = 0; each < count; ++each) {
        result += text;
    }
    return result;
}

/// Each source is long and then malformed, so a load is all reading and no installing.
class LongLoads : public testing::TestWithParam<std::string> {
public:
    static std::string source() {
        constexpr unsigned kCount = 20'000;
        if (GetParam() == "script") return repeated("x := 3 + 4.\n", kCount) + "(";
        if (GetParam() == "tonel") {
            return "Class { #name : 'A', #superclass : 'Object' }\n" +
                   repeated("A >> a [ ^3 + 4 ]\n", kCount) + "A >> b [ ( ]";
        }
        return "!A methodsFor: 'a'!\n" + repeated("a ^3 + 4!\n", kCount) + "b (! !";
    }
};

// A load that held the processor would let one tick through at most, however often it was tried.
TEST_P(LongLoads, AHigherPriorityTimerKeepsTicking) {
    const TemporaryDirectory folder;
    Machine machine;
    machine.setGlobal("path", folder.write("large.st", source()).string());
    EXPECT_TRUE(machine
                    .evaluate(R"(
        ticks := 0.
        [[(Delay forMicroseconds: 200) wait. ticks := ticks + 1] repeat] forkAt: 70.
        (1 to: 50) anySatisfy: [:attempt |
            ticks := 0.
            [Smalltalk load: path] on: LoadError do: [ticks >= 10]])")
                    .as<bool>());
}

INSTANTIATE_TEST_SUITE_P(, LongLoads, testing::Values("script", "tonel", "chunks"),
                         [](const auto& run) { return run.param; });

TEST(Loads, NoProcessSeesHalfOfAPackage) {
    const TemporaryDirectory folder;
    for (const char* name : {"A", "B", "C"}) {
        folder.write(fmt::format("{}.st", name),
                     fmt::format("Object subclass: {} [ {} ]", name, repeated("a [ ^1 ] ", 3000)));
    }
    Machine machine;
    machine.setGlobal("path", folder.path().string());
    EXPECT_THAT(machine
                    .evaluate(R"(
        seen := Set new.
        look := [seen add: (#(A B C) count: [:each | Smalltalk includesKey: each])].
        [[look value. (Delay forMicroseconds: 100) wait] repeat] forkAt: 70.
        Smalltalk load: path.
        look value.
        seen sorted)")
                    .as<std::vector<int>>(),
                ElementsAre(0, 3));
}

TEST(Loads, TheDeepestSourceFitsAFiber) {
    Machine machine;
    const Handle evaluate = machine.evaluate("[:code | Smalltalk compiler evaluate: code]");
    const unsigned depth = kMaxNesting - 1;
    const std::string blocks = repeated("[", depth) + "7" + repeated(" abs abs] value", depth);
    EXPECT_EQ(evaluate.call(blocks).as<int>(), 7);
    const unsigned groups = (kMaxTreeDepth / 20) - 1;
    const std::string sends =
        repeated("(", groups) + "7" + repeated(repeated(" abs", 20) + ")", groups);
    EXPECT_EQ(evaluate.call(sends).as<int>(), 7);
    EXPECT_THAT(errorOf([&] { evaluate.call(repeated("[", 100'000)); }).what(),
                HasSubstr("256 levels"));
}

}  // namespace
}  // namespace spyglass::test
