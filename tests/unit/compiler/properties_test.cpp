#include <fmt/core.h>
#include <rapidcheck.h>

#include <bit>
#include <cmath>

#include "compiler/readers/source_path.h"
#include "tests/unit/compiler/compiling.h"
#include "tests/unit/compiler/random_programs.h"

namespace spyglass::test {
namespace {

using Control = RandomProgram::Control;

/// The compiler verifies what it emits, and reports a fault as an error of its own.
TEST(Properties, EveryProgramCompilesToVerifiedCode) {
    EXPECT_TRUE(rc::check([](unsigned seed) {
        for (const Control control : {Control::Inlined, Control::Sent}) {
            RC_ASSERT(methodError("m " + RandomProgram(seed, control).methodBody()) == "no error");
        }
    }));
}

TEST(Properties, DamagedTextCompilesOrGetsAnErrorInsideIt) {
    const std::vector<std::string> samples{
        "Object subclass: A [ | a | B := #(1 $a 2r1e2). m: x [ <p: 1> ^x foo; at: {a} put: [:e | "
        "^e] ] ]",
        "\"c\" Class { #name : #A, #superclass : 'B', #traits : 'T - {#a}' } { #c : #d } A >> m [ "
        "^1 ]",
        "B subclass: #A uses: T @ {#a->#b} slots: {#x}!\n!A methodsFor: 'p'!\nm x _ '!!'! !\nA "
        "new!"};
    const std::string damage = "[](){}'\"#$|.:;^!-<>\\_ \n1e\xC3";
    EXPECT_TRUE(rc::check([&](unsigned seed) {
        std::mt19937 random(seed);
        for (int round = 0; round < 100; ++round) {
            std::string text = samples[random() % samples.size()];
            for (auto edits = 1 + (random() % 3); edits > 0; --edits) {
                const std::size_t at = random() % text.size();
                const std::size_t removed = random() % 4;
                const std::size_t added = random() % 2;
                text.replace(at, removed, added, damage[random() % damage.size()]);
            }
            try {
                readSource(sourceOf(text));
            } catch (const CompileError& error) {
                RC_ASSERT(error.message().find("faulty code") == std::string::npos);
                RC_ASSERT(error.position().line >= 1U);
                RC_ASSERT(error.position().line <= positionAfter({1, 1}, text).line);
            }
        }
    }));
}

TEST(Properties, AFloatReadsBackExactly) {
    EXPECT_TRUE(rc::check([](unsigned seed) {
        const auto value = std::bit_cast<double>(std::mt19937_64(seed)());
        RC_PRE(std::isfinite(value));
        std::string text = fmt::format("m ^{:.16e}", value);
        std::erase(text, '+');
        RC_ASSERT(compiled(text).constants.at(0).real == value);
    }));
}

}  // namespace
}  // namespace spyglass::test
