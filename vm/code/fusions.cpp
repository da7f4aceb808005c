#include "vm/code/fusions.h"

#include <algorithm>

#include "vm/code/code.h"

namespace spyglass {
namespace {

/// The opcodes of a run, a byte each with the first lowest. Each has 1 added, so no byte is zero.
using Key = std::uint32_t;

constexpr Key extended(Key key, std::size_t length, Opcode opcode) {
    return key | ((static_cast<Key>(opcode) + 1) << (8 * length));
}

constexpr auto kSortedFusions = [] {
    std::array<std::pair<Key, Opcode>, kFusions.size()> rows{};
    for (std::size_t index = 0; index < rows.size(); ++index) {
        for (std::size_t part = 0; part < kFusions[index].length; ++part) {
            rows[index].first = extended(rows[index].first, part, kFusions[index].opcodes[part]);
        }
        rows[index].second = static_cast<Opcode>(kOpcodeCount + index);
    }
    std::ranges::sort(rows);
    return rows;
}();

const Instruction* successorOf(const Instruction* instruction, Opcode opcode) {
    const OpcodeInfo& info = infoOf(opcode);
    if (info.operands == Operands::Jump || info.operands == Operands::Step) {
        return atDistance<const Instruction>(instruction);
    }
    return instruction + (info.name.starts_with("Test") ? 2 : 1);
}

Opcode longestRunAt(const Instruction* first, const Instruction* end) {
    Opcode longest = plain(first->op);
    Key key = 0;
    const Instruction* next = first;
    for (std::size_t length = 0; length < sizeof(Key) && next < end; ++length) {
        const Opcode opcode = plain(next->op);
        key = extended(key, length, opcode);
        const auto* found =
            std::ranges::lower_bound(kSortedFusions, key, {}, &std::pair<Key, Opcode>::first);
        if (found != kSortedFusions.end() && found->first == key) longest = found->second;
        next = successorOf(next, opcode);
    }
    return longest;
}

}  // namespace

void fuse(std::span<Instruction> instructions) {
    for (Instruction& each : instructions) {
        each.op = longestRunAt(&each, instructions.data() + instructions.size());
    }
}

}  // namespace spyglass
