#include "compiler/limits.h"

#include "tests/unit/compiler/compiling.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;

/// Each `%` in the text becomes the number of the repetition.
std::string repeated(std::string_view text, unsigned count) {
    std::string result;
    for (unsigned i = 0; i < count; ++i) {
        for (const char c : text) {
            result += c == '%' ? std::to_string(i) : std::string(1, c);
        }
    }
    return result;
}

void expectLimit(unsigned limit, const auto& scriptOfSize, const std::string& message) {
    EXPECT_EQ(scriptError(scriptOfSize(limit)), "no error");
    EXPECT_THAT(scriptError(scriptOfSize(limit + 1)), HasSubstr(message));
}

TEST(Limits, Nesting) {
    const std::vector<std::pair<std::string, std::string>> brackets{
        {"(", ")"},        {"[", "]"},       {"{", "}"},           {"#(", ")"},
        {"x := ", ""},     {"1 + (", ")"},   {"x ifTrue: [", "]"}, {"1 to: 2 do: [:i | ", "]"},
        {"x do: [^", "]"}, {"dtrace(", ")"}, {"x and: [", "]"}};
    for (const auto& pair : brackets) {
        const auto nested = [&](unsigned n) {
            return repeated(pair.first, n) + "1" + repeated(pair.second, n);
        };
        expectLimit(kMaxNesting, nested, "nested more than 256 levels deep");
        EXPECT_THAT(scriptError(repeated(pair.first, 100'000)), HasSubstr("256 levels"));
    }
}

TEST(Limits, TreeDepth) {
    const auto ofDepth = [](unsigned depth) {
        const unsigned sends = depth - 1;
        return repeated("(", sends / 20) + "1" + repeated(repeated(" abs", 20) + ")", sends / 20) +
               repeated(" abs", sends % 20);
    };
    expectLimit(kMaxTreeDepth, ofDepth, "too deeply nested");
}

TEST(Limits, Arguments) {
    expectLimit(
        kMaxArguments, [](unsigned n) { return "x" + repeated(" a: 1", n); },
        "a message can have at most 64 arguments");
    expectLimit(
        kMaxArguments, [](unsigned n) { return "[" + repeated(":a% ", n) + "]"; },
        "a method or a block can have at most 64 arguments");
}

TEST(Limits, Captures) {
    const auto capturing = [](unsigned n) {
        return "[|" + repeated(" a%", n) + "| [{" + repeated("a%.", n) + "}]]";
    };
    expectLimit(kMaxCaptures, capturing, "a block can use at most 250 outer variables");
}

TEST(Limits, Registers) {
    expectLimit(
        kMaxRegisters - 1, [](unsigned n) { return "[|" + repeated(" a%", n) + "|]"; },
        "at most 60000 variables");
}

TEST(Limits, Exponents) {
    for (const std::string prefix : {"1e", "1.0e-", "1s"}) {
        expectLimit(
            kMaxExponent, [&](unsigned n) { return prefix + std::to_string(n); }, "at most 10000");
    }
}

TEST(Limits, Digits) {
    for (const std::string prefix : {"1", "16r1", "1."}) {
        expectLimit(
            kMaxDigits, [&](unsigned n) { return prefix + std::string(n - 1, '7'); },
            "at most 1000000 digits");
    }
}

TEST(Limits, LengthHasNone) {
    constexpr unsigned kLong = 70'000;
    for (const std::string& text :
         {"'" + repeated("text %", kLong) + "'", "1" + repeated(" + %", kLong),
          "1" + repeated(" abs", kLong), "x a" + repeated("; b%", kLong),
          "{" + repeated("%.", kLong) + "}", "#(" + repeated("% ", kLong) + ")",
          repeated("x% ifTrue: [y := [%]].", kLong)}) {
        EXPECT_EQ(scriptError(text), "no error") << text.substr(0, 20);
    }
}

}  // namespace
}  // namespace spyglass::test
