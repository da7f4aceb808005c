// Lets GMP read the guest's integers where they lie, and brings its results back.
#pragma once

#include <gmpxx.h>

#include <bit>
#include <cstddef>
#include <cstdint>

#include "vm/heap/heap.h"

namespace spyglass {

static_assert(std::endian::native == std::endian::little && sizeof(mp_limb_t) == 8,
              "The bytes of a large integer are read as GMP's limbs.");

/// A primitive fails rather than make an integer longer than this, which is about 80 million
/// decimal digits.
inline constexpr std::size_t kMaxIntegerBits = std::size_t{1} << 28;

/// A SmallInteger or a large one.
class Integer {
public:
    explicit Integer(Value value) : value_(value) {}

    static bool accepts(Value value) {
        return value.isInteger() ||
               hasShape(value, {ClassIndex::LargePositiveInteger, Format::Bytes}) ||
               hasShape(value, {ClassIndex::LargeNegativeInteger, Format::Bytes});
    }

    [[nodiscard]] Value value() const { return value_; }
    [[nodiscard]] bool isSmall() const { return value_.isInteger(); }
    [[nodiscard]] std::int64_t small() const { return value_.asInteger(); }

private:
    Value value_;
};

/// An Integer as a read-only operand for GMP. It does not count on a large integer's bytes being
/// normalised: the high ones may be zero, or there may be none.
class Limbs {
public:
    explicit Limbs(Integer integer);
    Limbs(const Limbs&) = delete;
    Limbs& operator=(const Limbs&) = delete;
    ~Limbs() = default;

    [[nodiscard]] mpz_srcptr get() const { return &number_; }
    [[nodiscard]] int sign() const { return mpz_sgn(get()); }

    /// The length of the magnitude, which for zero is 0.
    [[nodiscard]] std::size_t bits() const { return sign() == 0 ? 0 : mpz_sizeinbase(get(), 2); }

private:
    mp_limb_t onlyLimb_ = 0;
    __mpz_struct number_{};
};

/// Nil if the number is no SmallInteger.
inline Value trySmallInteger(mpz_srcptr number) {
    const auto magnitude = static_cast<std::int64_t>(mpz_getlimbn(number, 0));
    if (mpz_size(number) > 1 || magnitude < 0) return Value::nil();
    const std::int64_t small = mpz_sgn(number) < 0 ? -magnitude : magnitude;
    return Value::fitsInteger(small) ? Value::integer(small) : Value::nil();
}

Value makeInteger(Heap& heap, mpz_srcptr number);

inline Value makeInteger(Heap& heap, const mpz_class& number) {
    return makeInteger(heap, number.get_mpz_t());
}

std::int64_t hashOfLimbs(mpz_srcptr number);

/// The nearest double, with ties to even. The denominator must be positive.
double nearestDouble(mpz_srcptr numerator, mpz_srcptr denominator);
double nearestDouble(Integer integer);

}  // namespace spyglass
