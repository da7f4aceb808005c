// What an instruction reads, writes and goes on to, all derived from the Operands column.
#pragma once

#include <cstddef>
#include <optional>

#include "vm/bytecode/function.h"

namespace spyglass {

constexpr Operands operandsOf(const Instruction& instruction) {
    return infoOf(instruction.op).operands;
}

constexpr bool isJump(const Instruction& instruction) {
    const Operands operands = operandsOf(instruction);
    return operands == Operands::Jump || operands == Operands::Branch || operands == Operands::Step;
}

constexpr bool isTest(const Instruction& instruction) {
    return infoOf(instruction.op).name.starts_with("Test");
}

constexpr bool hasWindow(const Instruction& instruction) {
    const Operands operands = operandsOf(instruction);
    return operands == Operands::Send || operands == Operands::SendInPlace;
}

constexpr std::size_t targetOf(const Instruction& jump, std::size_t here) {
    return static_cast<std::size_t>(static_cast<std::ptrdiff_t>(here) + jump.x);
}

/// How many registers it writes, starting at a.
constexpr unsigned writtenCount(const Instruction& instruction) {
    switch (operandsOf(instruction)) {
        case Operands::None:
        case Operands::StoreName:
        case Operands::StoreBox:
        case Operands::StoreElement:
        case Operands::Jump:
        case Operands::Branch:
        case Operands::Return:
        case Operands::ReturnConstant: return 0;
        case Operands::ResultRange: return instruction.c;
        default: return 1;
    }
}

template <typename Visit>
void forEachRead(const Function& function, const Instruction& instruction, Visit visit) {
    const auto read = [&](auto... registers) { (visit(unsigned{registers}), ...); };
    switch (operandsOf(instruction)) {
        case Operands::Unary:
        case Operands::BinaryK: read(instruction.b); break;
        case Operands::Binary: read(instruction.b, instruction.c); break;
        case Operands::LoadName: read(kSelfRegister); break;
        case Operands::StoreName: read(kSelfRegister, instruction.b); break;
        case Operands::StoreBox:
        case Operands::StoreElement:
        case Operands::Step: read(instruction.a, instruction.b); break;
        case Operands::Branch:
        case Operands::Return: read(instruction.a); break;
        case Operands::Closure:
            read(kSelfRegister);
            for (const Register captured :
                 function.blocks[static_cast<std::size_t>(instruction.x)].captures) {
                read(captured);
            }
            break;
        case Operands::Send:
            read(instruction.c);
            if (instruction.n > 0) read(instruction.d);
            if (instruction.n > 1) read(instruction.e);
            break;
        case Operands::SendInPlace:
            read(instruction.c);
            for (unsigned i = 1; i <= instruction.n; ++i) {
                read(instruction.b + i);
            }
            break;
        case Operands::Primitive:
            for (unsigned i = 0; i <= function.argumentCount; ++i) {
                read(i);
            }
            break;
        default: break;
    }
}

template <typename Visit>
void forEachSuccessor(const Instruction& instruction, std::size_t here, Visit visit) {
    if (isJump(instruction)) visit(targetOf(instruction, here));
    switch (operandsOf(instruction)) {
        case Operands::Jump:
        case Operands::Return:
        case Operands::ReturnConstant: return;
        case Operands::Step: visit(here + 3); break;
        case Operands::Primitive: visit(here + 2); break;
        default: break;
    }
    visit(here + 1);
}

}  // namespace spyglass
