// Which registers matter at each instruction. The collector asks, so that frames need no clearing
// and a dead register never keeps or corrupts an object.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "vm/bytecode/function.h"

namespace spyglass {

/// For each instruction, the registers that are roots just before it runs: those that may still be
/// read, and the pinned ones that every path to it has assigned.
class RootMap {
public:
    explicit RootMap(const Function& function);

    /// Register r is bit `r % 64` of word `r / 64`.
    [[nodiscard]] std::span<const std::uint64_t> before(std::size_t instruction) const {
        assert(instruction < bits_.size() / wordsPerInstruction_);
        return {bits_.data() + (instruction * wordsPerInstruction_), wordsPerInstruction_};
    }

    [[nodiscard]] bool has(std::size_t instruction, Register r) const {
        return ((before(instruction)[r / 64U] >> (r % 64U)) & 1) != 0;
    }

private:
    std::size_t wordsPerInstruction_;
    std::vector<std::uint64_t> bits_;
};

}  // namespace spyglass
