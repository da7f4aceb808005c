// Messages that are not inlined: ordinary sends, and the selectors with instructions of their own.
#include <array>
#include <optional>
#include <string_view>

#include "compiler/codegen/generator.h"

namespace spyglass {
namespace {

/// Whether an instruction answers a value or decides a branch.
enum class Use : std::uint8_t { Value, Test };

/// Where the argument is, if there is one.
enum class Argument : std::uint8_t { InRegister, InConstant };

/// The opcode table says which selector each special instruction stands for.
std::optional<Opcode> findOpcode(std::string_view selector, Use use, Argument argument) {
    for (std::size_t index = 0; index < kOpcodeCount; ++index) {
        const OpcodeInfo& info = infoOf(static_cast<Opcode>(index));
        if (info.selector == selector && info.name.starts_with("Test") == (use == Use::Test) &&
            (info.operands == Operands::BinaryK) == (argument == Argument::InConstant)) {
            return static_cast<Opcode>(index);
        }
    }
    return std::nullopt;
}

bool suitsConstantForm(std::string_view selector, const Node& argument) {
    using enum Constant::Kind;
    if (argument.is(SmallInteger)) return true;
    if (selector == "==") {
        return argument.is(Nil) || argument.is(True) || argument.is(False) ||
               argument.is(Character) || argument.is(Symbol);
    }
    return argument.is(Float) || (argument.is(Character) && (selector == "=" || selector == "~="));
}

std::optional<Opcode> specialOpcode(const Node& send, std::string_view selector, Use use) {
    if (send.operand->is(Node::Kind::Super)) return std::nullopt;
    if (send.children.size() == 1 && suitsConstantForm(selector, *send.children[0])) {
        if (const auto opcode = findOpcode(selector, use, Argument::InConstant)) return opcode;
    }
    return findOpcode(selector, use, Argument::InRegister);
}

Opcode ordinaryOpcode(const Node& send) {
    constexpr std::array kByArgumentCount{Opcode::Send0, Opcode::Send1, Opcode::Send2};
    if (send.operand->is(Node::Kind::Super)) return Opcode::SuperSend;
    const std::size_t count = send.children.size();
    return count < kByArgumentCount.size() ? kByArgumentCount[count] : Opcode::SendN;
}

}  // namespace

void Generator::compileSend(const Node& send, Target target) {
    if (send.inlined != Inlined::No) {
        compileInlined(send, target);
        return;
    }
    const Opcode opcode = specialOpcode(send, send.name, Use::Value).value_or(ordinaryOpcode(send));
    Instruction instruction;
    switch (infoOf(opcode).operands) {
        case Operands::Send: instruction = prepareSend(send, opcode); break;
        case Operands::SendInPlace: instruction = prepareSendInPlace(send, opcode); break;
        default: instruction = prepareOperator(send, opcode);
    }
    produce(instruction, target, send.position);
}

Instruction Generator::prepareOperator(const Node& send, Opcode opcode) {
    const Scratch scratch(*this);
    Instruction instruction{.op = opcode, .b = operand(*send.operand, send)};
    if (infoOf(opcode).operands == Operands::BinaryK) {
        instruction.x = code_.constant(send.children[0]->constant);
    } else if (!send.children.empty()) {
        instruction.c = value(*send.children[0]);
    }
    return instruction;
}

Instruction Generator::prepareSend(const Node& send, Opcode opcode) {
    const Scratch scratch(*this);
    Instruction instruction{.op = opcode,
                            .n = static_cast<std::uint8_t>(send.children.size()),
                            .b = static_cast<Register>(top_ + kFrameHeaderSize)};
    reach(instruction.b + 1U + instruction.n, send.position);
    instruction.c = operand(*send.operand, send);
    if (instruction.n > 0) instruction.d = operand(*send.children[0], send);
    if (instruction.n > 1) instruction.e = value(*send.children[1]);
    instruction.x = code_.name(send.name);
    return instruction;
}

Instruction Generator::prepareSendInPlace(const Node& send, Opcode opcode) {
    const Scratch scratch(*this);
    Instruction instruction{.op = opcode,
                            .n = static_cast<std::uint8_t>(send.children.size()),
                            .b = static_cast<Register>(top_ + kFrameHeaderSize)};
    reach(instruction.b + 1U + instruction.n, send.position);
    instruction.c = operand(*send.operand, send);
    top_ = static_cast<Register>(instruction.b + 1);
    for (const Node* argument : send.children) {
        valueInScratch(*argument);
    }
    instruction.x = code_.name(send.name);
    return instruction;
}

/// Answers false, having emitted nothing, if the send has no Test instruction.
bool Generator::branchOnTest(const Node& send, bool sense, Label target) {
    const bool isNegated = send.name == "~~";
    const auto opcode =
        specialOpcode(send, isNegated ? std::string_view("==") : send.name, Use::Test);
    if (!opcode) return false;

    const bool jumpsOn = sense != isNegated;
    Instruction test = prepareOperator(send, *opcode);
    test.n = jumpsOn ? 1 : 0;
    produce(test, into(top_), send.position);
    jumpIf(top_, jumpsOn, target, send.position);
    return true;
}

}  // namespace spyglass
