#include "tests/unit/compiler/compiling.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string codeOf(std::string_view method) {
    return squeezed(disassemble(compiled(method)));
}

void expectCode(std::string_view method, const std::string& expected) {
    EXPECT_EQ(codeOf(method), squeezed(expected)) << method;
}

TEST(Codegen, Accessors) {
    expectCode("x ^x", "0 LoadName r1, x \n 1 Return r1");
    expectCode("x: new x := new", "0 StoreName x, r1 \n 1 Return self");
}

TEST(Codegen, ReturnsMoveIntoBranches) {
    expectCode("fib: n ^n < 2 ifTrue: [n] ifFalse: [(self fib: n - 1) + (self fib: n - 2)]", R"(
        0 TestLessK    r2, r1, 2
        1 JumpIfFalse  r2, to 3
        2 Return       r1
        3 SubtractK    r2, r1, 1
        4 Send1        r2, self, #fib:, r2, window r5
        5 SubtractK    r3, r1, 2
        6 Send1        r3, self, #fib:, r3, window r6
        7 Add          r2, r2, r3
        8 Return       r2)");
}

TEST(Codegen, CountedLoop) {
    expectCode("sum: n | s | s := 0. n to: 1 by: -2 do: [:i | s := s + i]. ^s", R"(
        0 LoadConstant      r2, 0
        1 Move              r3, r1
        2 LoadConstant      r4, 1
        3 TestGreaterEqual  r5, r3, r4
        4 JumpIfFalse       r5, to 9
        5 Add               r2, r2, r3
        6 Step              r3, r4, by -2, to 5
        7 AddK              r3, r3, -2
        8 Loop              to 3
        9 Return            r2)");
}

TEST(Codegen, ConditionsNeverMakeBooleans) {
    expectCode("a: a b: b (a notNil and: [a ~~ #x or: [b = $c]]) ifTrue: [^1]", R"(
        0 TestNotNil      r3, r1
        1 JumpIfFalse     r3, to 7
        2 TestIdenticalK  r3, r1, #x
        3 JumpIfFalse     r3, to 6
        4 TestEqualK      r3, r2, $c
        5 JumpIfFalse     r3, to 7
        6 ReturnConstant  1
        7 Return          self)");
}

TEST(Codegen, AJumpToALoopBecomesTheLoop) {
    expectCode("m: a [a] whileTrue: [a ifTrue: [a x] ifFalse: [a y]]", R"(
        0 JumpIfFalse  r1, to 6
        1 JumpIfFalse  r1, to 4
        2 Send0        r2, r1, #x, window r5
        3 Loop         to 0
        4 Send0        r2, r1, #y, window r5
        5 Loop         to 0
        6 Return       self)");
}

TEST(Codegen, DeadCodeIsDropped) {
    expectCode("m 3. x. [4]. false ifTrue: [self a]. ^5. self b", "0 ReturnConstant 5");
    expectCode("m [] repeat", "0 Loop to 0");
}

TEST(Codegen, AnOperandIsCopiedOnlyIfALaterOneAssignsIt) {
    expectCode("m | a b | a := 1. a := a + (b := 2). ^a + (a := 3)", R"(
        0 LoadConstant  r1, 1
        1 LoadConstant  r2, 2
        2 Add           r1, r1, r2
        3 Move          r3, r1
        4 LoadConstant  r1, 3
        5 Add           r3, r3, r1
        6 Return        r3)");
}

TEST(Codegen, ManyArgumentsAreBuiltInTheWindow) {
    expectCode("m: x ^x foo a: 1 b: x c: x bar", R"(
        0 Send0         r2, r1, #foo, window r5
        1 LoadConstant  r6, 1
        2 Move          r7, r1
        3 Send0         r8, r1, #bar, window r11
        4 SendN         r2, r2, #a:b:c:, r6, r7, r8, window r5
        5 Return        r2)");
}

TEST(Codegen, MessagesToSuperAreNeverSpecial) {
    expectCode("m: x super size; + x", R"(
        0 SuperSend  r2, self, #size, window r5
        1 Move       r6, r1
        2 SuperSend  r2, self, #+, r6, window r5
        3 Return     self)");
    EXPECT_THAT(codeOf("m super ifNil: [1]"), HasSubstr("MakeClosure"));
}

TEST(Codegen, LazyInitialization) {
    expectCode("m ^x ifNil: [x := 1]", R"(
        0 LoadName      r1, x
        1 JumpIfNotNil  r1, to 5
        2 LoadConstant  r1, 1
        3 StoreName     x, r1
        4 Return        r1
        5 Return        r1)");
}

TEST(Codegen, ReturnFromABlock) {
    expectCode("find: x <primitive: 'find'> self do: [:e | e = x ifTrue: [^e]]", R"(
        0 Primitive       r3, 'find'
        1 Return          r3
        2 MakeHome        r2
        3 MakeClosure     r3, block 1
        4 Send1           r3, self, #do:, r3, window r6
        5 Return          self
        block 1, captures r1 r2
        0 TestEqual       r4, r1, r2
        1 JumpIfFalse     r4, to 4
        2 ReturnFromHome  r4, r1, r3
        3 Return          r4
        4 ReturnConstant  nil)");
}

TEST(Codegen, AtomicMethodsLeaveBeforeEachReturn) {
    expectCode("m: x <atomic> x ifTrue: [^1]", R"(
        0 EnterAtomic
        1 JumpIfFalse     r1, to 4
        2 LeaveAtomic
        3 ReturnConstant  1
        4 LeaveAtomic
        5 Return          self)");
}

TEST(Codegen, PharoPrimitivesGoByTheirNumberAndArguments) {
    expectCode("m <primitive: 62> ^1",
               "0 Primitive r1, '62/0' \n 1 Return r1 \n 2 ReturnConstant 1");
    expectCode("m <primitive: 'p' module: 'M' error: code> ^code",
               "0 LoadNils r1, 1 \n 1 Return r1");
}

TEST(Codegen, TracingForms) {
    expectCode("m: x is_dtrace_on() ifTrue: [dtrace(x)]. ^is_dtrace_off()", R"(
        0 IsTracing    r2, on
        1 JumpIfFalse  r2, to 3
        2 Send0        r2, r1, #dtrace, window r5
        3 IsTracing    r2, off
        4 Return       r2)");
}

TEST(Codegen, ASendStandsAtItsSelector) {
    const Function function = compiled("m\n  self\n    at: 1 put: 2");
    EXPECT_EQ(function.instructions.at(2).op, Opcode::AtPut);
    EXPECT_EQ(function.positions.at(2).line, 3);
    EXPECT_EQ(function.positions.at(2).column, 5);
}

TEST(Codegen, OnlyLiteralBlocksOfTheRightShapeAreInlined) {
    for (const auto* method :
         {"m x ifTrue: [:a | ]", "m x ifTrue: y ifFalse: []", "m x timesRepeat: []",
          "m 1 to: 2 by: x do: [:i | ]", "m 1 to: 2 by: 0 do: [:i | ]",
          "m 1 to: 2 by: 32768 do: [:i | ]", "m x whileTrue: []"}) {
        EXPECT_THAT(codeOf(method), HasSubstr("MakeClosure")) << method;
    }
}

TEST(Scopes, AVariableThatCanChangeAfterItsCaptureIsBoxed) {
    for (const auto* method : {"m | a | ^[a := 1]", "m | a b | b := [a]. a := 1",
                               "m | a | a := [a]", "m | a | [a := 1. x add: [a]] repeat"}) {
        EXPECT_THAT(codeOf(method), HasSubstr("MakeBox")) << method;
    }
}

TEST(Scopes, AnyOtherIsCopied) {
    for (const auto* method :
         {"m | a | a := 1. a := 2. ^[a]", "m [| a | a := 1. x add: [a]] repeat",
          "m | a | [a := 1. x] whileTrue. ^[a]", "m 1 to: 3 do: [:i | x add: [i]]"}) {
        EXPECT_THAT(codeOf(method), Not(HasSubstr("MakeBox"))) << method;
    }
}

TEST(Scopes, OnlyATemporaryThatMayBeReadFirstStartsAsNil) {
    EXPECT_THAT(codeOf("m | a | x ifTrue: [a := 1]. ^a"), HasSubstr("LoadNils"));
    EXPECT_THAT(codeOf("m | a | a := a"), HasSubstr("LoadNils"));
    EXPECT_THAT(codeOf("m | a b | x ifTrue: [a := 1. ^a]"), Not(HasSubstr("LoadNils")));
}

TEST(Scopes, BlocksNeedSelfForFreeNamesExceptInScripts) {
    EXPECT_TRUE(compiled("m ^[[x]]").blocks[0].needsSelf);
    EXPECT_FALSE(compiled("m ^[:a | a]").blocks[0].needsSelf);
    EXPECT_FALSE(compileScript(sourceOf("[x]")).script->function.blocks[0].needsSelf);
    EXPECT_TRUE(compileScript(sourceOf("[self]")).script->function.blocks[0].needsSelf);
}

}  // namespace
}  // namespace spyglass::test
