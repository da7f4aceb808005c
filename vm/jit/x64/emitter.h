// Turns each node into instructions. Its rules are those in allocator.cpp and registers.h.
//
// The likely blocks come first, then the cold ones, then the slow paths and exits, then constants.
#pragma once

#include <functional>
#include <unordered_map>

#include "vm/jit/x64/assembler.h"
#include "vm/jit/x64/back_end.h"
#include "vm/jit/x64/locations.h"
#include "vm/jit/x64/positions.h"
#include "vm/jit/x64/registers.h"

namespace spyglass::jit {

using namespace x86::regs;  // NOLINT(google-build-using-namespace): registers go by their names.

/// An object's address has its tag in it.
inline constexpr std::int32_t kShapeOffset = -1;
inline constexpr std::int32_t kFlagsOffset = 3;
inline constexpr unsigned kClassShift = 12;

inline x86::Mem wordIn(const x86::Gp& object, std::int64_t word) {
    return x86::qword_ptr(object, static_cast<std::int32_t>((word + 1) * kWord) + kShapeOffset);
}

inline x86::Mem slotAt(std::int32_t index) {
    return x86::qword_ptr(rbp, index * kWord);
}

class Emitter : Assembler {
public:
    Emitter(const Graph& graph, const Machine& machine, bool isStressed, CompiledCode& compiled)
        : graph_(graph), machine_(machine), compiled_(compiled), isStressed_(isStressed) {}

    std::vector<PositionMark> run();

private:
    using Operand = asmjit::Operand;

    // emitter.cpp: blocks, operands and safepoints.
    void emitBlock(const Block& block, const Block* next);
    void emitNode(Node* node);
    void emitJump(const Block& block, const Block* next);
    void emitMoves(const Block& block);
    void move(const Operand& to, const Operand& from);
    void markPosition(std::uint16_t position);
    MachineCode::Patch& reservePatch(std::uint8_t size);
    void finish(const Label& callEntry, const Label& frameEntry);
    Label later(std::function<void()> slowPath);
    Label exitOf(const Node* node);
    Label exitTo(const Safepoint& safepoint);
    Label leadingTo(const void* trampoline);
    void stress(const Label& exit);
    x86::Mem pooled(std::uint64_t bits);
    static Operand operandAt(std::int8_t reg, const Node* value);
    Operand source(const Node* value);
    x86::Gp inRegister(const Node* value, const x86::Gp& scratch);
    x86::Xmm inRegister(const Node* value, const x86::Xmm& scratch);
    static x86::Gp resultOf(const Node* node);
    static x86::Xmm rawResultOf(const Node* node);

    // tests.cpp
    Condition emitTest(const Node* node, const Label& ifTrue, const Label& ifFalse);
    Condition testType(const Node* node, const Label& ifTrue, const Label& ifFalse);
    Condition testRaw(const Node* node, const Label& ifTrue, const Label& ifFalse);
    Condition testHeader(Test kind, const x86::Gp& object);
    Condition testObject(const x86::Gp& value);
    void emitCheck(const Node* node);
    void emitCompare(const Node* node);
    void emitBranch(const Block& block, const Block* next);

    // numbers.cpp
    void emitInteger(const Node* node);
    void emitSum(const Node* node);
    void emitShift(const Node* node);
    void emitDivision(const Node* node);
    void divideByConstant(const Node* node, std::int64_t divisor);
    void divideGenerally(Op op, const Label& overflow);
    void emitRaw(const Node* node);
    void emitBox(const Node* node);
    void emitUnbox(const Node* node);
    void integerToRaw(const x86::Xmm& result, const x86::Gp& value, const Label& inexact);

    // objects.cpp
    void emitAccess(const Node* node);
    x86::Mem elementOf(const Node* node, const x86::Gp& object);
    void emitStore(const Node* node, const x86::Gp& object, const x86::Mem& place);
    void emitAllocate(const Node* node);
    void callKeeping(std::uint64_t routine, bool keepsRaw);

    // calls.cpp
    Label emitCallEntry();
    void emitCallOfC(const Node* node);
    void callRoutine(std::uint64_t routine);
    void emitCall(const Node* node);
    void findMethod(const Node* send);
    void emitPoll(const Node* node);
    void emitReturn(const Node* node);
    void lookForTick();

    const Graph& graph_;
    const Machine& machine_;
    CompiledCode& compiled_;
    bool isStressed_;
    Locations locations_{graph_, compiled_};
    std::vector<Label> labels_;  ///< By block.
    std::vector<PositionMark> marks_;
    std::vector<Position> marksAtStart_;
    Position mark_;  ///< The position that the code has last reported.
    std::vector<std::pair<Label, std::function<void()>>> slowPaths_;
    std::vector<std::pair<Label, const Safepoint*>> exits_;
    std::vector<std::pair<Label, Safepoint*>> resumptions_;
    std::unordered_map<const void*, Label> trampolines_;
    std::unordered_map<std::uint64_t, Label> pool_;
};

}  // namespace spyglass::jit
