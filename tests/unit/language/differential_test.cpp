// Random programs must print the same, whichever way the VM runs them.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/spyglass.h"
#include "tests/unit/compiler/random_programs.h"

namespace spyglass::test {
namespace {

using Control = RandomProgram::Control;
using Words = std::vector<std::string>;

constexpr unsigned kPrograms = 300;

/// Tangles of control flow, which the compiler inlines if it may.
std::string tangles(Control control) {
    std::string script = "Object subclass: Sample [" + std::string(RandomProgram::kSupport) + "]\n";
    for (unsigned seed = 0; seed < kPrograms; ++seed) {
        script += "Sample >> run [ " + RandomProgram(seed, control).methodBody() + " ]\n";
        script += "sample := Sample new. {sample run. sample summary} printNl.\n";
    }
    return script;
}

/// Arithmetic at the edges of the interpreter's fast paths, with operands from every kind of place.
class RandomSums {
public:
    std::string script() {
        std::string text = R"(Object subclass: Sum [ | x y all |
            x: a y: b [ x := a. y := b. all := {a. b} ]
            try: a with: b [ ^[self of: a with: b] on: Error do: [:error | error class] ] ])";
        for (unsigned index = 0; index < kPrograms; ++index) {
            text += fmt::format("\nSum >> of: a with: b [ ^{} ]\n", expression(3));
            text += "({";
            for (int round = 0; round < 8; ++round) {
                for (const char* part : {"(Sum new x: ", " y: ", ") try: ", " with: "}) {
                    text += part + pick(round < 4 ? usual_ : edges_);
                }
                text += ". ";
            }
            text += "} collect: #printString) printNl.";
        }
        return text;
    }

private:
    std::string expression(int depth) {
        if (depth == 0) return pick(leaves_);
        std::string text;
        for (const char symbol : pick(forms_)) {
            if (symbol == 'E') {
                text += expression(static_cast<int>(random_() % static_cast<unsigned>(depth)));
            } else {
                text += symbol == 'O' ? pick(operators_) : std::string(1, symbol);
            }
        }
        return text;
    }

    std::string pick(const Words& choices) { return choices[random_() % choices.size()]; }

    std::mt19937 random_{1};  // NOLINT(cert-msc32-c, cert-msc51-cpp)
    Words usual_{"1", "2", "-7", "13", "0.5", "-2.25"};
    Words edges_{"0",
                 "-1",
                 "3",
                 "1.5",
                 "-0.0",
                 "1e77",
                 "1e-77",
                 "1e308",
                 "Float nan",
                 "(1/3)",
                 "nil",
                 "SmallInteger maxVal",
                 "SmallInteger minVal",
                 "9007199254740993",
                 "(2 ** 60)"};
    Words leaves_{"a", "b", "x", "y", "a", "x", "0", "1", "-3", "2.0", "(all at: 2)", "all size"};
    Words operators_{"+", "-", "*", "+", "-", "*", "/", "//", "\\\\", "bitAnd:", "bitXor:", "|"};
    Words forms_{"(E O E)",
                 "(E O E O E)",
                 "(x := E O E)",
                 "(all at: 1 put: E O E)",
                 "(E << 3)",
                 "(E >> 2)",
                 "(E bitShift: 59)",
                 "(E < E ifTrue: [E] ifFalse: [E])",
                 "(E >= E ifTrue: [E] ifFalse: [E])",
                 "(E = E ifTrue: [E] ifFalse: [E])"};
};

Words resultsOf(const std::string& script, Words command = {"run"}) {
    const TemporaryDirectory folder;
    command.push_back(folder.write("script.st", script));
    const Outcome outcome = runSpyglass(command, {.directory = folder.path()});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    Words lines = linesOf(outcome.out);
    EXPECT_EQ(lines.size(), kPrograms);
    return lines;
}

TEST(Inlining, NeverChangesWhatAProgramComputes) {
    EXPECT_EQ(resultsOf(tangles(Control::Inlined)), resultsOf(tangles(Control::Sent)));
}

/// The tracer's table is the plain one: it runs no fused instruction, and sends every operator.
const Words kTraced{"trace", "--count", "--probes", "method_entry", "-o", "counts.txt"};

class AnotherWay : public testing::TestWithParam<Words> {};

TEST_P(AnotherWay, GivesWhatThePlainTableGives) {
    for (const std::string& script : {tangles(Control::Inlined), RandomSums().script()}) {
        EXPECT_EQ(resultsOf(script, GetParam()), resultsOf(script, kTraced));
    }
}

INSTANTIATE_TEST_SUITE_P(Differential, AnotherWay,
                         testing::Values(Words{"run"}, Words{"run", "--gc-stress"},
                                         Words{"run", "--virtual-clock"},
                                         Words{"profile", "-o", "profile.txt"},
                                         Words{"value", "-o", "value.txt"}));

}  // namespace
}  // namespace spyglass::test
