// Which registers hold a value on every path to an instruction.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "vm/bytecode/function.h"

namespace spyglass {

class RegisterSet {
public:
    static constexpr unsigned kWordBits = 64;

    explicit RegisterSet(unsigned capacity) : words_((capacity + kWordBits - 1) / kWordBits) {}

    [[nodiscard]] bool contains(unsigned r) const { return (words_[r / kWordBits] & bit(r)) != 0; }
    void add(unsigned r) { words_[r / kWordBits] |= bit(r); }
    void remove(unsigned r) { words_[r / kWordBits] &= ~bit(r); }
    void removeFrom(unsigned first);

    /// Answers whether that removed any.
    bool intersectWith(const RegisterSet& other);

    [[nodiscard]] const std::vector<std::uint64_t>& words() const { return words_; }

private:
    static std::uint64_t bit(unsigned r) { return std::uint64_t{1} << (r % kWordBits); }

    std::vector<std::uint64_t> words_;
};

/// Visits each reachable instruction, in order, with the registers assigned just before it.
/// The function's operands must be in range.
void forEachAssignedSet(const Function& function,
                        const std::function<void(std::size_t, const RegisterSet&)>& visit);

}  // namespace spyglass
