#include "compiler/readers/source_path.h"
#include "tests/unit/compiler/compiling.h"

namespace spyglass::test {
namespace {

bool endsEarly(std::string_view text) {
    try {
        compileScript(sourceOf(text));
        return false;
    } catch (const CompileError& error) {
        return error.cause() == CompileError::Cause::EndedEarly;
    }
}

TEST(SyntaxErrors, OddButLegalFormsCompile) {
    for (const auto* text :
         {"", ". . 1 . .", "[:a||t| ]", "[ : x | ]", "[:x]", "[|| 1]", "[:a | | a | a]", "{.}",
          "x -1", "x - -1", "$ ", "#!/usr/bin/env spyglass\n1", "^1. 2", "1 foo; + 2; at: 3 put: 4",
          "| a | a := 1. | a b | b", "[| thisProcess | thisProcess := 1]"}) {
        EXPECT_EQ(scriptError(text), "no error") << text;
    }
}

TEST(SyntaxErrors, KeepTheirCauseAfterAZeroInAName) {
    using namespace std::string_view_literals;
    EXPECT_THAT([] { readSource(sourceOf("Extension { #name : 'A\0' }"sv)); },
                testing::ThrowsMessage<CompileError>(testing::HasSubstr("the name of a class")));
}

TEST(SyntaxErrors, NameThePlaceAndTheCause) {
    EXPECT_EQ(scriptError("1 +\n  ]"), "2:3: expected an expression, but found ']'");
    EXPECT_EQ(scriptError("'é' 3"), "1:5: expected a period to end the statement, but found '3'");
    EXPECT_EQ(scriptError("a := 1\nb := 2"), "2:1: expected a period before the assignment to 'b'");
    EXPECT_EQ(scriptError("(1\n]"), "2:1: expected ')' to close the '(' of line 1, but found ']'");
    EXPECT_EQ(scriptError("[:x x]"),
              "1:5: expected '|' after the block's arguments, but found 'x'");
    EXPECT_EQ(scriptError("3; foo"), "1:2: a cascade needs a message before its first ';'");
    EXPECT_EQ(scriptError("3 foo; 4"), "1:8: expected a message after ';', but found '4'");
    EXPECT_EQ(scriptError("a `b"), "1:3: unexpected character '`', U+0060");
    EXPECT_EQ(scriptError("print(3)"),
              "1:1: 'print' cannot be called with parentheses: only dtrace(), is_dtrace_on() and "
              "is_dtrace_off() can");
}

TEST(SyntaxErrors, InLiterals) {
    EXPECT_EQ(scriptError("x := 'abc"), "1:6: this string has no closing '");
    EXPECT_EQ(scriptError("2r102"), "1:1: this number has a digit too big for its radix");
    EXPECT_EQ(scriptError("37r1"), "1:1: a radix must be between 2 and 36");
    EXPECT_EQ(scriptError("16rG"), "1:1: expected a digit of this radix after the 'r'");
    EXPECT_EQ(scriptError("#[1 256]"), "1:5: a byte array holds only integers from 0 to 255");
    EXPECT_EQ(scriptError("#1"),
              "1:2: expected a name, an operator, a string, '(' or '[' after '#'");
}

TEST(SyntaxErrors, InVariables) {
    EXPECT_EQ(scriptError("self := 1"), "1:1: cannot assign to 'self'");
    EXPECT_EQ(scriptError("thisProcess := 1"), "1:1: cannot assign to 'thisProcess'");
    EXPECT_EQ(scriptError("[:nil | ]"), "1:3: 'nil' is reserved, so it cannot name a variable");
    EXPECT_EQ(methodError("at: i | i |"), "1:9: 'i' is declared twice");
    EXPECT_EQ(scriptError("1 to: 3 do: [:i | i := 2]"),
              "1:19: cannot assign to the argument 'i'; copy it to a temporary");
}

TEST(SyntaxErrors, InClassBodies) {
    EXPECT_EQ(scriptError("Object subclass: A [ B class >> x [ ] ]"),
              "1:22: this is the body of A, but it names B");
    EXPECT_EQ(scriptError("Object subclass: A [ | x y x | ]"), "1:28: 'x' is declared twice");
    EXPECT_EQ(scriptError("Object subclass: A [ <shape: #round> ]"),
              "1:22: a shape is #pointer, #weak, #ephemeron, #byte, #word or #doubleWord");
    EXPECT_EQ(scriptError("Object subclass: A [ foo ^1 ]"),
              "1:26: expected '[' to start the method's body, but found '^'");
    EXPECT_EQ(scriptError("Object subclass: A [\n  foo [ ^1 ]"),
              "1:20: this '[' has no closing ']'");
}

TEST(SyntaxErrors, UnfinishedTextCanBeContinued) {
    for (const auto* text : {"1 +", "x :=", "(1", "[:x", "{1.", "#(1", "#[1", "'a", "\"a", "$", "^",
                             "a foo;", "a at:", "| a", "Object subclass: A [", "A extend [ foo"}) {
        EXPECT_TRUE(endsEarly(text)) << text;
    }
    for (const auto* text : {"1 + )", "1 2", "]", "(1]"}) {
        EXPECT_FALSE(endsEarly(text)) << text;
    }
}

}  // namespace
}  // namespace spyglass::test
