// Random scripts that tangle assignments, closures, loops and returns. They always end, and they
// compute only with integers, so any two correct ways to run one print the same numbers.
#pragma once

#include <cctype>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

namespace spyglass::test {

class RandomProgram {
public:
    /// `Sent` hides each block from the compiler, so that every control message is really sent.
    enum class Control : std::uint8_t { Inlined, Sent };

    RandomProgram(unsigned seed, Control control) : random_(seed), control_(control) {}

    /// The body of a method that answers an integer. It may leave closures in `kept`.
    std::string methodBody() {
        readable_ = writable_ = {"a", "b", "c", "slot"};
        return expand("| a b c | a := 1. b := 2. c := 3. S. S. S. ^E", 4);
    }

    /// What those bodies need from their class.
    static constexpr std::string_view kSupport = R"(
        | slot kept |
        initialize [ slot := 0. kept := OrderedCollection new ]
        mix: x with: y [ ^x * 3 + y \\ 1000 ]
        mix: x with: y with: z [ ^x * 5 + (y * 3) + z \\ 1000 ]
        note: x [ slot := self mix: slot with: x. ^x ]
        summary [ ^kept inject: slot into: [:sum :each | self mix: sum with: each value] ]
    )";

private:
    using Choices = std::vector<std::string>;

    /// Capitals stand for an Expression, a Statement, a Condition, and a Readable or Writable
    /// variable. D declares an argument, T a temporary and U one that starts as nil, each until the
    /// end of the pattern. `}` closes a block that the compiler could inline, and `` ` `` a brace.
    std::string expand(std::string_view pattern, int depth) {
        const std::size_t readable = readable_.size();
        const std::size_t writable = writable_.size();
        std::string text;
        for (std::size_t i = 0; i < pattern.size(); ++i) {
            const bool isInWord = i > 0 && std::islower(pattern[i - 1]) != 0 && pattern[i] != '}';
            text += isInWord ? std::string(1, pattern[i]) : expand(pattern[i], depth);
        }
        readable_.resize(readable);
        writable_.resize(writable);
        return text;
    }

    std::string expand(char symbol, int depth) {
        switch (symbol) {
            case 'E': return expand(pick(depth > 0 ? expressions_ : leaves_), depth - 1);
            case 'S': return expand(depth > 0 ? pick(statements_) : "W := E", depth - 1);
            case 'C': return expand(depth > 0 ? pick(conditions_) : "(R odd)", depth - 1);
            case 'R': return pick(readable_);
            case 'W': return pick(writable_);
            case 'D': return declare();
            case 'T':
            case 'U': {
                const std::string value = expand('E', 0);
                const std::string name = writable_.emplace_back(declare());
                return "| " + name + " | " + name +
                       " := " + (symbol == 'T' ? value : name + " ifNil: [" + value + "]") + '.';
            }
            case '}': return control_ == Control::Sent ? "] yourself" : "]";
            case '`': return "}";
            default: return {symbol};
        }
    }

    std::string declare() { return readable_.emplace_back('v' + std::to_string(++declared_)); }
    std::string pick(const Choices& choices) { return choices[random_() % choices.size()]; }

    Choices leaves_{"R", "R", "R", "0", "7", "-3"};
    Choices expressions_{"R",
                         "(W := E)",
                         "(E + E \\\\ 1000)",
                         "(R - (W := E) \\\\ 1000)",
                         "(self mix: E with: E)",
                         "(self mix: E with: E with: E)",
                         "(self note: E; mix: E with: E)",
                         "(R max: E; + E)",
                         "(C ifTrue: [S. E} ifFalse: [E})",
                         "((C ifTrue: [E}) ifNil: [E})",
                         "((C ifFalse: [E}) ifNil: [E} ifNotNil: [:D | S. E})",
                         "(R ifNotNil: [:D | S. E})",
                         "({E. E. R` inject: 0 into: [:x :y | self mix: x with: y])",
                         "([T S. E] value)",
                         "([:D | S. E] value: 5)",
                         "(R to: -2000 do: [:D | S})"};
    Choices conditions_{"(E < E)",        "(E = 7)",        "(R ~~ E)",       "(E == 0) not",
                        "(C and: [T C})", "(C or: [S. C})", "(E isNil)",      "(C & C)",
                        "true",           "false",          "(R >= (W := E))"};
    Choices statements_{"W := E",
                        "W := W := E",
                        "self note: E",
                        "kept add: [R]",
                        "kept add: [W := R + 1]",
                        "C ifTrue: [U S. S}",
                        "C ifFalse: [S} ifTrue: [T S. kept add: [R]}",
                        "(E = 7 and: [C}) ifTrue: [^E}",
                        "1 to: E \\\\ 3 do: [:D | U S. S. kept add: [R]}",
                        "4 to: 1 by: -2 do: [:D | S. S}",
                        "2 timesRepeat: [U S. kept add: [R]. S}",
                        "[| n | n := 0. [(n := n + 1) < 3 and: [C}} whileTrue: [T S. S}] value"};

    std::mt19937 random_;
    Control control_;
    Choices readable_;
    Choices writable_;
    unsigned declared_ = 0;
};

}  // namespace spyglass::test
