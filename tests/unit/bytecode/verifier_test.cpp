#include "vm/bytecode/verifier.h"

#include "tests/unit/compiler/compiling.h"

namespace spyglass::test {
namespace {

using enum Opcode;

constexpr Instruction kLoad{.op = LoadConstant, .a = 1};
constexpr Instruction kReturnSelf{.op = Return};

std::string faultIn(std::vector<Instruction> instructions) {
    Function function{.registerCount = 8, .constants = {{}}, .names = {"foo"}};
    function.positions.resize(instructions.size());
    function.instructions = std::move(instructions);
    return verify(function).value_or(BytecodeFault{.message = "none"}).message;
}

TEST(Verifier, OperandsStayInRange) {
    EXPECT_EQ(faultIn({{.op = LoadNils, .a = 1, .c = 7}, {.op = Return, .a = 7}}), "none");
    EXPECT_EQ(faultIn({}), "the function's counts do not agree");
    EXPECT_EQ(faultIn({{.op = static_cast<Opcode>(kOpcodeCount)}}), "instruction 0 is unknown");
    EXPECT_EQ(faultIn({{.op = Return, .a = 8}}), "Return at 0 reads outside the frame");
    EXPECT_EQ(faultIn({{.op = LoadNils, .a = 1, .c = 8}}),
              "LoadNils at 0 writes outside the frame");
    EXPECT_EQ(faultIn({{.op = MakeClosure, .a = 1}}), "MakeClosure at 0 indexes past its table");
    EXPECT_EQ(faultIn({{.op = Send0, .b = 3}}), "Send0 at 0 has a window over pinned registers");
    EXPECT_EQ(faultIn({{.op = Send0, .b = 8}}), "Send0 at 0 has a window outside the frame");
}

TEST(Verifier, ControlStaysInsideAndOnlyLoopsGoBack) {
    EXPECT_EQ(faultIn({kLoad}), "LoadConstant at 0 leaves the function");
    EXPECT_EQ(faultIn({{.op = Loop, .x = -1}}), "Loop at 0 leaves the function");
    EXPECT_EQ(faultIn({kLoad, {.op = Jump, .x = -1}}), "Jump at 1 jumps in the wrong direction");
}

TEST(Verifier, FusedInstructionsKeepTheirShape) {
    const Instruction test{.op = TestIsNil, .n = 1, .a = 1};
    const Instruction jump{.op = JumpIfTrue, .a = 1, .x = 1};
    EXPECT_EQ(faultIn({test, jump, kReturnSelf}), "none");
    EXPECT_EQ(faultIn({test, {.op = JumpIfFalse, .a = 1, .x = 1}, kReturnSelf}),
              "TestIsNil at 0 is not followed by its jump");
    EXPECT_EQ(faultIn({{.op = Jump, .x = 2}, test, jump, kReturnSelf}),
              "Jump at 0 lands between a test and its jump");
    EXPECT_EQ(faultIn({{.op = Step, .c = 1}, kLoad, kLoad, kReturnSelf}),
              "Step at 0 is not followed by its slow path");
    EXPECT_EQ(faultIn({{.op = Primitive, .a = 1}, kLoad, kReturnSelf}),
              "Primitive at 0 does not open the method and return its result");
}

TEST(Verifier, ARegisterIsAssignedOnEveryPathBeforeItIsRead) {
    const Instruction use{.op = Return, .a = 1};
    EXPECT_EQ(faultIn({{.op = JumpIfNil, .x = 2}, kLoad, use}),
              "Return at 2 reads a register that may hold no value");
    EXPECT_EQ(faultIn({{.op = Primitive, .a = 1}, use, use}),
              "Return at 2 reads a register that may hold no value");
}

TEST(Verifier, ASendDestroysItsHeaderAndAllAbove) {
    const auto readAfterSend = [](Register window) {
        return faultIn({kLoad,
                        {.op = Move, .a = 2, .b = 1},
                        {.op = Send0, .a = 2, .b = window},
                        {.op = Loop, .x = -2}});
    };
    EXPECT_EQ(readAfterSend(5), "none");
    EXPECT_EQ(readAfterSend(4), "Move at 1 reads a register that may hold no value");
}

TEST(Verifier, LooksInsideBlocks) {
    Function function = compiled("m ^[:x | x]");
    function.blocks[0].instructions[0].a = 9;
    EXPECT_EQ(verify(function).value().message, "Return at 0 reads outside the frame");
}

}  // namespace
}  // namespace spyglass::test
