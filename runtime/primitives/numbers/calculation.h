// Each operation on integers whose cost follows their length. Its plan says what it would cost. A
// primitive does a short one at once and fails for any other, which a worker thread then does.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string_view>

#include "compiler/syntax/scratch.h"
#include "runtime/primitives/numbers/integer.h"

namespace spyglass {

/// Those that an operation does not take are never read.
struct Integers {
    mpz_srcptr self;
    mpz_srcptr other = nullptr;
    mpz_srcptr third = nullptr;
};

/// A rough guess, on the high side.
struct Cost {
    double nanoseconds;
    double limbs;  ///< How many GMP holds at once, the result included.

    [[nodiscard]] bool isShort() const { return nanoseconds <= 500'000; }
    [[nodiscard]] Cost times(double count) const { return {nanoseconds * count, limbs}; }

    friend Cost operator+(Cost left, Cost right) {
        return {left.nanoseconds + right.nanoseconds, std::max(left.limbs, right.limbs)};
    }

    /// Most of this is the first touch of the result's memory, and of its copy in the heap.
    static Cost ofPass(double limbs) { return {8 * limbs, limbs}; }

    static Cost ofProduct(double left, double right) {
        const auto [shorter, longer] = std::minmax(left, right);
        const double each = shorter < 25 ? shorter : 5 * std::sqrt(shorter);
        return {longer * (each + 16),
                longer + shorter + std::min(4 * (longer + shorter), 32 * shorter)};
    }

    /// Printing or reading the digits of a number.
    static Cost ofDigits(double limbs) { return ofProduct(limbs, limbs).times(4); }
};

struct Calculation {
    std::string_view selector;

    /// Nothing if the operands will not do, or if the result would pass kMaxIntegerBits.
    std::optional<Cost> (*plan)(Integers);

    /// False if there turns out to be no answer. It may run on any thread.
    bool (*run)(mpz_ptr result, Integers);
};

namespace calculations {

extern const Calculation kAdd, kSubtract, kMultiply, kDivideExactly;
extern const Calculation kFloorDivide, kModulo, kQuotient, kRemainder;
extern const Calculation kBitAnd, kBitOr, kBitXor, kShift, kLowBit, kBitCount, kHash;
extern const Calculation kGcd, kPower, kPowerModulo, kInverseModulo, kRoot, kFactorial, kIsPrime;

/// Null if there is none.
const Calculation* named(std::string_view selector);

}  // namespace calculations

/// Whether a few passes over the number are sure to be short.
inline bool isShortToRead(mpz_srcptr number) {
    return mpz_size(number) <= 32768;
}

inline bool isTooLong(mpz_srcptr number) {
    return mpz_size(number) > kMaxIntegerBits / GMP_NUMB_BITS;
}

/// Fails unless the calculation is short and has an answer.
std::optional<Value> calculate(Heap& heap, const Calculation& calculation, Integers operands);

/// The same for a primitive's table: `primitive<calculateFrom<kGcd, Integer, Integer>>`.
template <const Calculation& kCalculation, typename... Arguments>
std::optional<Value> calculateFrom(Heap& heap, Arguments... integers) {
    return calculate(heap, kCalculation, {Limbs(integers).get()...});
}

}  // namespace spyglass
