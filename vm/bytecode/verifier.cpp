#include "vm/bytecode/verifier.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "vm/bytecode/assignment.h"
#include "vm/bytecode/effects.h"

namespace spyglass {
namespace {

/// The size of the table that x indexes, if it indexes one.
std::optional<std::size_t> tableSize(const Function& function, const Instruction& instruction) {
    switch (operandsOf(instruction)) {
        case Operands::BinaryK:
        case Operands::Constant:
        case Operands::ReturnConstant: return function.constants.size();
        case Operands::LoadName:
        case Operands::StoreName:
        case Operands::Send:
        case Operands::SendInPlace:
        case Operands::Primitive: return function.names.size();
        case Operands::Closure: return function.blocks.size();
        default: return std::nullopt;
    }
}

class Verifier {
public:
    explicit Verifier(const Function& function)
        : function_(function), code_(function.instructions) {}

    /// Each stage relies on the ones before it.
    std::optional<BytecodeFault> run() && {
        checkFrame();
        for (const auto check : {&Verifier::checkOpcode, &Verifier::checkOperands,
                                 &Verifier::checkSuccessors, &Verifier::checkShape}) {
            for (here_ = 0; here_ < code_.size() && !fault_; ++here_) {
                (this->*check)(code_[here_]);
            }
        }
        if (!fault_) checkReads();
        return std::move(fault_);
    }

private:
    void checkFrame() {
        const bool isSound =
            !code_.empty() && function_.positions.size() == code_.size() &&
            function_.argumentCount <= kMaxArguments && function_.captures.size() <= kMaxCaptures &&
            function_.argumentCount + function_.captures.size() < function_.pinnedCount &&
            function_.pinnedCount <= function_.registerCount &&
            function_.registerCount <= kMaxRegisters &&
            function_.homeRegister.value_or(0) < function_.pinnedCount;
        if (!isSound) fault_ = {function_.position, "the function's counts do not agree"};
    }

    void checkOpcode(const Instruction& instruction) {
        if (static_cast<std::size_t>(instruction.op) >= kOpcodeCount) {
            fault_ = {function_.positions[here_], fmt::format("instruction {} is unknown", here_)};
        }
    }

    void checkOperands(const Instruction& instruction) {
        if (const auto size = tableSize(function_, instruction)) {
            require(instruction.x >= 0 && std::cmp_less(instruction.x, *size),
                    "indexes past its table");
            if (fault_) return;
        }
        const unsigned count = function_.registerCount;
        forEachRead(function_, instruction,
                    [&](unsigned r) { require(r < count, "reads outside the frame"); });
        require(instruction.a + writtenCount(instruction) <= count, "writes outside the frame");
        if (hasWindow(instruction)) {
            require(instruction.b >= function_.pinnedCount + kFrameHeaderSize,
                    "has a window over pinned registers");
            require(unsigned{instruction.b} + instruction.n < count,
                    "has a window outside the frame");
        }
    }

    void checkSuccessors(const Instruction& instruction) {
        forEachSuccessor(instruction, here_, [&](std::size_t next) {
            require(next < code_.size(), "leaves the function");
            if (!fault_ && next != here_ + 1 && next > 0) {
                require(!isTest(code_[next - 1]), "lands between a test and its jump");
            }
        });
        if (isJump(instruction)) {
            const bool polls = instruction.op == Opcode::Loop || instruction.op == Opcode::Step;
            require(polls == (instruction.x <= 0), "jumps in the wrong direction");
        }
    }

    void checkShape(const Instruction& instruction) {
        const auto isFollowedBy = [&](Opcode opcode) {
            return code_[here_ + 1].op == opcode && code_[here_ + 1].a == instruction.a;
        };
        if (isTest(instruction)) {
            require(isFollowedBy(instruction.n != 0 ? Opcode::JumpIfTrue : Opcode::JumpIfFalse),
                    "is not followed by its jump");
        } else if (instruction.op == Opcode::Step) {
            require(instruction.c != 0 && isFollowedBy(Opcode::AddK) &&
                        code_[here_ + 2].op == Opcode::Loop,
                    "is not followed by its slow path");
        } else if (instruction.op == Opcode::Primitive) {
            require(here_ == 0 && isFollowedBy(Opcode::Return) &&
                        instruction.a >= function_.pinnedCount,
                    "does not open the method and return its result");
        } else if (instruction.op == Opcode::ReturnFromHome) {
            require(isFollowedBy(Opcode::Return), "is not followed by a return");
        } else if (instruction.op == Opcode::MakeHome) {
            require(here_ == (code_[0].op == Opcode::Primitive ? 2U : 0U) &&
                        function_.homeRegister == instruction.a,
                    "does not open the method and fill its home register");
        } else if (hasWindow(instruction)) {
            checkArgumentCount(instruction);
        }
    }

    void checkArgumentCount(const Instruction& send) {
        const std::string& selector = function_.names[static_cast<std::size_t>(send.x)];
        const auto colons = std::ranges::count(selector, ':');
        const unsigned most = operandsOf(send) == Operands::Send ? 2 : kMaxArguments;
        require(send.n <= most && (colons == 0 ? send.n <= 1 : send.n == colons),
                "has the wrong number of arguments");
    }

    void checkReads() {
        forEachAssignedSet(function_, [&](std::size_t here, const RegisterSet& assigned) {
            here_ = here;
            forEachRead(function_, code_[here], [&](unsigned r) {
                require(assigned.contains(r), "reads a register that may hold no value");
            });
        });
    }

    void require(bool holds, std::string_view otherwise) {
        if (holds || fault_) return;
        fault_ = {function_.positions[here_],
                  fmt::format("{} at {} {}", infoOf(code_[here_].op).name, here_, otherwise)};
    }

    const Function& function_;
    const std::vector<Instruction>& code_;
    std::size_t here_ = 0;
    std::optional<BytecodeFault> fault_;
};

}  // namespace

std::optional<BytecodeFault> verify(const Function& function) {
    if (auto fault = Verifier(function).run()) return fault;
    for (const Function& block : function.blocks) {
        if (auto fault = verify(block)) return fault;
    }
    return std::nullopt;
}

}  // namespace spyglass
