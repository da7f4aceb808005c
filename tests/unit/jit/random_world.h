// A random program for the two tiers to agree on. A family of classes calls itself in hot loops,
// while the kinds of number, the classes of receiver, the methods and the layouts change under it.
// It prints a digest of every answer, and of every error with its stack.
#pragma once

#include <fmt/core.h>

#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/files.h"

namespace spyglass::test {

class RandomWorld {
public:
    static constexpr unsigned kPhases = 6;

    explicit RandomWorld(unsigned seed) : random_(seed) {
        const Choices& flavour = seed % 3 == 0 ? floatForms_ : integerForms_;
        for (unsigned copies = 0; copies < 1 + (seed % 4); ++copies) {
            expressions_.insert(expressions_.end(), flavour.begin(), flavour.end());
        }
        usual_ = seed % 3 == 0 ? "0.5. -2.25. 3.0. 10.125" : "1. 2. -7. 13. 100";
    }

    /// Writes main.st, which takes the number of calls in a phase, and the files that it loads.
    void writeTo(const TemporaryDirectory& folder) {
        std::string main(kSupport);
        for (unsigned kind = 0; kind < kClasses; ++kind) {
            main += fmt::format("{} subclass: K{} [ | own{} | ]\n",
                                kind == 0 ? "Base" : fmt::format("K{}", below(kind)), kind, kind);
        }
        for (level_ = 0; level_ < kLevels; ++level_) {
            main += method("Base") + method(anyClass()) + method(anyClass());
        }
        for (unsigned phase = 0; phase < kPhases; ++phase) {
            level_ = below(kLevels);
            const std::string layout = pick({"z y all x", "x y all", "all spare x other y"});
            folder.write(
                fmt::format("change{}.st", phase),
                method(anyClass()) +
                    (below(2) == 0 ? "" : "Object subclass: Fields [ | " + layout + " | ]\n"));
            main += fmt::format("Driver new run: {} numbers: {{{}}} kinds: {{{}}} changeAt: {}.\n",
                                phase, numbers(phase), kinds(1 + below(1 + phase * 2)), below(100));
        }
        folder.write("main.st", main);
    }

private:
    using Choices = std::vector<std::string>;
    static constexpr unsigned kClasses = 9;
    static constexpr unsigned kLevels = 5;

    /// `tame` keeps numbers from growing without end. `mischief` changes the world from inside it.
    static constexpr std::string_view kSupport = R"(
Object extend [ tame [ ^self ] index [ ^1 ] ]
SmallInteger extend [ index [ ^self \\ 4 + 1 ] ]
LargePositiveInteger extend [ tame [ ^self highBit > 130 ifTrue: [5] ifFalse: [self] ] ]
LargeNegativeInteger extend [ tame [ ^self negated tame negated ] ]
Fraction extend [ tame [ ^numerator abs + denominator > 1000 ifTrue: [3] ifFalse: [self] ] ]
Object subclass: Pair [ | left right |
    left [ ^left ] right [ ^right ] left: a [ left := a ]
    left: a right: b [ left := a. right := b ]
]
Object subclass: Fields [ | x y all | ]
Fields subclass: Base [ | other2 list table text bytes kept |
    Shared := 1.
    Base class >> share: a [ Shared := a ]
    x: a y: b other: c [
        x := a. y := b. other2 := c. all := {a. b. 3. a}. list := OrderedCollection with: a with: b.
        table := Dictionary new. text := 'abcd' copy. bytes := ByteArray new: 4. kept := [0]
    ]
    x: a [ x := a ]
    x [ ^x ]
    state [ ^{x. y. all. list. table size. text. bytes. Shared} ]
    twice: aBlock [ aBlock value. ^aBlock value ]
    mischief [ ^Driver current mischiefTo: self ]
]
Object subclass: Driver [ | digest trick |
    Current := nil.
    Driver class >> current [ ^Current ]
    note: anObject [
        anObject printString do: [:each | digest := digest * 31 + each codePoint \\ 1000000007]
    ]
    mischiefTo: anObject [
        trick ifNotNil: [:block | trick := nil. block value: anObject].
        ^2
    ]
    stackOf: anError [ | context frames |
        frames := OrderedCollection with: anError class with: anError messageText.
        context := anError signalerContext.
        [context isNil] whileFalse: [frames add: context printString. context := context sender].
        ^frames
    ]
    run: phase numbers: numbers kinds: kinds changeAt: percent [ | count dice |
        Current := self.
        digest := 0.
        dice := Random seed: phase + 1.
        count := Smalltalk arguments first asInteger.
        1 to: count do: [:turn | | pick one other |
            pick := [numbers atRandom: dice].
            one := (kinds atRandom: dice) new.
            other := (kinds atRandom: dice) new x: pick value y: pick value other: one.
            one x: pick value y: pick value other: other.
            Base share: pick value.
            turn = (count * percent // 100) ifTrue: [
                trick := [:each | Smalltalk load: 'change', phase printString, '.st']].
            turn \\ 97 = 0 ifTrue: [trick ifNil: [trick := self tricks atRandom: dice]].
            self note: ([one level4: pick value with: pick value]
                on: Error do: [:error | error return: (self stackOf: error)]).
            self note: one state; note: other state].
        digest printNl
    ]
    tricks [
        ^{[:each | Smalltalk garbageCollectMost].
          [:each | each x: 0.25].
          [:each | each beReadOnlyObject].
          [:each | each becomeForward: each copy].
          [:each | ([Base share: 9. each x: 4] forkAt: 60) join].
          [:each | self note: thisContext sender sender sender printString]}
    ]
]
)";

    unsigned below(std::size_t count) { return static_cast<unsigned>(random_() % count); }
    std::string pick(const Choices& choices) { return choices[below(choices.size())]; }
    std::string anyClass() { return fmt::format("K{}", below(kClasses)); }

    std::string kinds(unsigned count) {
        return count == 1 ? anyClass() : anyClass() + ". " + kinds(count - 1);
    }

    /// The first phase has only the usual ones, so that the compiler bets on them.
    std::string numbers(unsigned phase) {
        std::string text = usual_;
        for (unsigned count = phase == 0 ? 0 : below(4); count > 0; --count) {
            text += ". " + pick(edges_);
        }
        return text;
    }

    std::string method(const std::string& owner) {
        readable_ = writable_ = {"x", "y", "Shared", "t", "u"};
        readable_.insert(readable_.end(), {"a", "b", "a", "b", "t", "u"});
        isOverride_ = owner != "Base";
        return fmt::format("{} >> level{}: a with: b [ | t u | t := a. u := b. {} ]\n", owner,
                           level_,
                           expand(level_ == 0 ? "S. ^E" : "S. t := M tame. S. ^E",
                                  1 + static_cast<int>(below(3))));
    }

    /// Capitals that start no word stand for an Expression, a Statement, a Condition, a Message to
    /// a lower level, and a Readable or Writable variable. D declares an argument.
    std::string expand(std::string_view pattern, int depth) {
        const std::size_t readable = readable_.size();
        const auto isLetterAt = [&](std::size_t index) {
            return index < pattern.size() && std::isalpha(pattern[index]) != 0;
        };
        std::string text;
        for (std::size_t index = 0; index < pattern.size(); ++index) {
            const bool isInWord = isLetterAt(index - 1) || isLetterAt(index + 1);
            text += isInWord ? std::string(1, pattern[index]) : expand(pattern[index], depth);
        }
        readable_.resize(readable);
        return text;
    }

    std::string expand(char symbol, int depth) {
        const int lower = depth - 1 - static_cast<int>(below(2));
        switch (symbol) {
            case 'E':
                return depth > 0 ? "(" + expand(pick(expressions_), lower) + ")"
                                 : expand(pick(leaves_), 0);
            case 'S': return expand(depth > 0 ? pick(statements_) : "W := (R + E) tame", depth - 1);
            case 'C': return "(" + expand(depth > 0 ? pick(conditions_) : "R < E", lower) + ")";
            case 'M': return message();
            case 'R': return pick(readable_);
            case 'W': return pick(writable_);
            case 'D': return readable_.emplace_back(fmt::format("v{}", ++declared_));
            default: return {symbol};
        }
    }

    std::string message() {
        if (level_ == 0) return "self mischief";
        const std::string receiver = pick({"self", "other2", isOverride_ ? "super" : "self"});
        const unsigned level = below(level_);
        return fmt::format("({} level{}: {}) tame", receiver, level, expand("R with: E", 0));
    }

    Choices leaves_{"R", "R", "R", "R", "R", "R", "1", "3", "-2", "self x", "self mischief"};
    Choices edges_{"0",
                   "-1",
                   "3",
                   "1.5",
                   "-0.0",
                   "1e77",
                   "1e-77",
                   "1e308",
                   "Float nan",
                   "1/3",
                   "nil",
                   "$a",
                   "255",
                   "64",
                   "SmallInteger maxVal",
                   "SmallInteger minVal",
                   "9007199254740993",
                   "2 ** 60",
                   "2 ** 31",
                   "-1000000007"};
    Choices integerForms_{"E // 7",         "E \\\\ 10",
                          "E // E",         "E \\\\ E",
                          "E rem: E",       "E quo: -3",
                          "E quo: 8",       "E bitAnd: E",
                          "E bitXor: E",    "E << (E \\\\ 70)",
                          "E >> 2",         "E bitShift: E \\\\ 9 - 4",
                          "E * 1000000007", "bytes at: E index put: E \\\\ 256"};
    Choices floatForms_{"E / E",       "E * 0.5",   "E + 1e-3",  "E abs sqrt", "E floor",
                        "E truncated", "E ceiling", "E asFloat", "E * E - E",  "E / 4"};
    Choices expressions_{
        "E + E",
        "E - E",
        "E * E",
        "E max: E",
        "E negated",
        "E abs",
        "M",
        "M + E",
        "W := E tame",
        "C ifTrue: [E] ifFalse: [E]",
        "C ifTrue: [S. E] ifFalse: [R]",
        "(E @ E + (R @ 1)) y",
        "(Pair new left: E right: E) left: R; right",
        "all at: E index",
        "all at: E index put: E tame",
        "{E. R. E} at: 2",
        "{R. R} at: R index ifAbsent: [E]",
        "(text at: E index) codePoint",
        "bytes at: R index",
        "table at: E index ifAbsent: [E]",
        "table at: R index ifAbsentPut: [E tame]",
        "list inject: R into: [:D :D | E tame]",
        "all detect: [:D | C] ifNone: [E]",
        "(list collect: [:D | E]) last",
        "(all select: [:D | C]) size",
        "[:D | S. E] value: t",
        "self twice: [S. E]",
        "[E] ensure: [S]",
        "[E] on: Error do: [:error | error return: R]",
        "[E] on: ZeroDivide do: [:error | error resume: 1]",
        "kept value",
        "[:pair | C ifTrue: [pair left: E]. S. pair left] value: (Pair new left: t right: u)"};
    Choices conditions_{"E < E",
                        "E >= E",
                        "E = E",
                        "E ~= R",
                        "E > 0",
                        "E isNil",
                        "C not",
                        "C and: [C]",
                        "C or: [C]",
                        "C & C",
                        "C | C",
                        "E isInteger",
                        "E isKindOf: Float",
                        "E between: R and: 9",
                        "list includes: E",
                        "(text at: 2) < $c"};
    Choices statements_{
        "W := E tame",
        "W := E tame",
        "C ifTrue: [S] ifFalse: [S]",
        "C ifTrue: [^E]",
        "S. S",
        "1 to: 3 do: [:D | S]",
        "R index to: 1 by: -1 do: [:D | S. t := (t + R) tame]",
        "1 to: all size do: [:each | u := (u + (all at: each) * R) tame. S]",
        "list do: [:D | S. C ifTrue: [^R]]",
        "all doWithIndex: [:D :D | S]",
        "other2 x: E tame",
        "kept := [t := (t + 1) tame]",
        "text at: E index put: (C ifTrue: [$z] ifFalse: [$λ])",
        "list addFirst: E tame; removeLast",
        "[:limit | | n | n := 0. [(n := n + 1) < limit and: [C]] whileTrue: [S]] value: 4"};

    std::mt19937 random_;
    std::string usual_;
    Choices readable_;
    Choices writable_;
    unsigned level_ = 0;
    unsigned declared_ = 0;
    bool isOverride_ = false;
};

}  // namespace spyglass::test
