// Turns one analysed method or block into bytecode.
//
// Scratch registers are a stack, whose first free register is `top_`. Two rules keep code short:
//
//  - An expression writes its destination only as its last act. So the destination can be a
//    variable that the expression reads, or `top_` itself, which stays free for the operands.
//  - An operand that is in a register is used where it is, unless a later operand assigns it.
#pragma once

#include <cstdint>
#include <span>

#include "compiler/codegen/assembler.h"
#include "compiler/syntax/tree.h"

namespace spyglass {

class Generator {
public:
    /// What becomes of the last statement's value.
    enum class Ending : std::uint8_t { AnswersSelf, AnswersLastValue };

    Generator(const SourceFile& file, const Node& body, YieldHook hook)
        : file_(file), body_(body), hook_(hook) {}

    Function generate(Ending ending, std::span<const Pragma> pragmas = {}) &&;

private:
    /// Where an expression's value goes.
    struct Target {
        enum class Kind : std::uint8_t { Nowhere, InRegister, Caller };

        Kind kind = Kind::Nowhere;
        Register place = 0;

        [[nodiscard]] bool isNowhere() const { return kind == Kind::Nowhere; }
    };

    static constexpr Target kNowhere{Target::Kind::Nowhere, 0};
    static constexpr Target kCaller{Target::Kind::Caller, 0};
    static constexpr Target into(Register place) { return {Target::Kind::InRegister, place}; }

    /// Frees the scratch registers that were taken while it lived.
    class Scratch {
    public:
        explicit Scratch(Generator& generator) : top_(generator.top_), saved_(top_) {}
        ~Scratch() { top_ = saved_; }
        Scratch(const Scratch&) = delete;
        Scratch& operator=(const Scratch&) = delete;

    private:
        Register& top_;
        Register saved_;
    };

    /// Notes the variables of a block as being in scope while it lives.
    class Visible {
    public:
        Visible(Generator& generator, const Node& block);
        ~Visible();
        Visible(const Visible&) = delete;
        Visible& operator=(const Visible&) = delete;

    private:
        Assembler& code_;
        std::size_t end_ = 0;
        std::size_t count_ = 0;
    };

    // generator.cpp: functions, variables and values.
    void emitPrologue(std::span<const Pragma> pragmas);
    void declare(const std::vector<Variable*>& variables);
    void initialize(const std::vector<Variable*>& temporaries, SourcePosition position);
    const Node* compileAllButLast(const Node& block);
    void beginStatement(const Node& block, const Node& statement);
    void compileStatements(const Node& block, Target target);
    void compile(const Node& node, Target target);
    void compileName(const Node& node, Target target);
    Register compileAssignment(const Node& node);
    void compileReturn(const Node& node);
    void compileCascade(const Node& node, Target target);
    void compileChain(const Node& node, Target target);
    void compileBrace(const Node& node, Target target);
    void compileClosure(const Node& node, Target target);

    /// A register that holds the value: the variable's own, or a newly taken one.
    Register value(const Node& node);
    Register valueInScratch(const Node& node);

    /// The same, in a register that keeps the value while the rest of `user` runs.
    Register operand(const Node& node, const Node& user);

    void deliver(Register source, Target target, SourcePosition position);
    void deliver(const Constant& constant, Target target, SourcePosition position);
    void produce(Instruction instruction, Target target, SourcePosition position);
    void emitReturn(Instruction instruction, SourcePosition position);
    [[nodiscard]] Register placeOf(const Variable& variable) const;
    Register take(SourcePosition position);
    void reach(unsigned registerCount, SourcePosition position);

    // sends.cpp
    void compileSend(const Node& send, Target target);
    Instruction prepareOperator(const Node& send, Opcode opcode);
    Instruction prepareSend(const Node& send, Opcode opcode);
    Instruction prepareSendInPlace(const Node& send, Opcode opcode);
    bool branchOnTest(const Node& send, bool sense, Label target);

    // control_flow.cpp
    void compileInlined(const Node& send, Target target);
    void compileInlinedBlock(const Node& block, Target target);
    void compileConditional(const Node& send, Target target);
    void compileNilTest(const Node& send, Target target);
    void compileLoop(const Node& send, Target target);
    void compileCount(const Node& send, Target target);

    /// Goes to the label if the condition's value is `sense`, and otherwise falls through.
    void branch(const Node& condition, bool sense, Label target, SourcePosition position);
    void branchOnBlock(const Node& block, bool sense, Label target, SourcePosition position);
    void branchOnShortCircuit(const Node& send, bool sense, Label target, SourcePosition position);
    void jumpIf(Register condition, bool sense, Label target, SourcePosition position);

    const SourceFile& file_;
    const Node& body_;
    YieldHook hook_;
    Assembler code_;
    Register top_ = 1;
    Register registerCount_ = 1;
    Register home_ = 0;
    bool isAtomic_ = false;
};

}  // namespace spyglass
