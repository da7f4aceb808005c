#include "vm/bytecode/flow.h"

#include <algorithm>

#include "vm/bytecode/assignment.h"
#include "vm/bytecode/effects.h"

namespace spyglass {
namespace {

constexpr unsigned kWordBits = RegisterSet::kWordBits;

/// One backward pass of liveness over rows of `width` words. Answers whether any row grew.
bool spreadLiveness(const Function& function, std::span<std::uint64_t> rows, std::size_t width) {
    bool grew = false;
    std::vector<std::uint64_t> live(width);
    const auto bit = [](unsigned r) { return std::uint64_t{1} << (r % kWordBits); };
    for (std::size_t here = function.instructions.size(); here-- > 0;) {
        const Instruction& instruction = function.instructions[here];
        std::ranges::fill(live, 0);
        forEachSuccessor(instruction, here, [&](std::size_t next) {
            for (std::size_t word = 0; word < width; ++word) {
                live[word] |= rows[(next * width) + word];
            }
        });
        for (unsigned r = instruction.a; r < instruction.a + writtenCount(instruction); ++r) {
            live[r / kWordBits] &= ~bit(r);
        }
        forEachRead(function, instruction, [&](unsigned r) { live[r / kWordBits] |= bit(r); });

        const std::span row = rows.subspan(here * width, width);
        grew |= !std::ranges::equal(live, row);
        std::ranges::copy(live, row.begin());
    }
    return grew;
}

}  // namespace

RootMap::RootMap(const Function& function)
    : wordsPerInstruction_((function.registerCount + kWordBits - 1) / kWordBits),
      bits_(wordsPerInstruction_ * function.instructions.size()) {
    for (bool grew = true; grew;) {
        grew = spreadLiveness(function, bits_, wordsPerInstruction_);
    }
    RegisterSet pinned(function.registerCount);
    for (unsigned r = 0; r < function.pinnedCount; ++r) {
        pinned.add(r);
    }
    forEachAssignedSet(function, [&](std::size_t here, const RegisterSet& assigned) {
        for (std::size_t word = 0; word < wordsPerInstruction_; ++word) {
            bits_[(here * wordsPerInstruction_) + word] |=
                assigned.words()[word] & pinned.words()[word];
        }
    });
    if (!function.keepsVariables) return;
    for (const VariableNote& each : function.variables) {
        if (each.place < function.pinnedCount) continue;
        for (std::size_t here = each.first; here < each.end; ++here) {
            bits_[(here * wordsPerInstruction_) + (each.place / kWordBits)] |=
                std::uint64_t{1} << (each.place % kWordBits);
        }
    }
}

}  // namespace spyglass
