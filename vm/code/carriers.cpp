#include "vm/code/carriers.h"

#include <algorithm>
#include <optional>

#include "vm/bytecode/effects.h"
#include "vm/code/code.h"

namespace spyglass {
namespace {

bool makesCarry(const Instruction& instruction) {
    return !isTest(instruction) &&
           std::ranges::count(kCarriers, instruction.op, &Carrier::opcode) > 0;
}

std::optional<CarriedAs> placeIn(const Instruction& next, Register result) {
    if (operandsOf(next) == Operands::BinaryK) {
        return next.b == result ? std::optional(CarriedAs::LeftOfConstant) : std::nullopt;
    }
    if ((next.b == result) == (next.c == result)) return std::nullopt;
    return next.b == result ? CarriedAs::Left : CarriedAs::Right;
}

}  // namespace

void findCarriers(Code& code) {
    const std::vector<Instruction>& compiled = code.function.instructions;
    for (std::size_t index = 0; index + 2 < compiled.size(); ++index) {
        if (!makesCarry(compiled[index])) continue;
        const Register result = compiled[index].a;
        const Instruction& next = compiled[index + 1];
        const auto place = placeIn(next, result);
        if (!place) continue;
        const auto* row = std::ranges::find(kCarriers, Carrier{next.op, *place});
        if (row != kCarriers.end() && (next.a == result || !code.roots().has(index + 2, result))) {
            code.instructions()[index].n = static_cast<std::uint8_t>(row - kCarriers.begin() + 1);
        }
    }
}

}  // namespace spyglass
