// What integers and floats do alike, in any mixture: the four operations, comparison and hashing.
// Arithmetic that involves a float is done in floats. Comparison is always exact.
#include <array>
#include <cmath>
#include <compare>
#include <functional>

#include "runtime/primitives/families.h"
#include "runtime/primitives/numbers/integer.h"

namespace spyglass {
namespace {

using Result = std::optional<Value>;

/// An Integer or a Float.
class Real {
public:
    explicit Real(Value value) : value_(value) {}

    static bool accepts(Value value) { return isFloat(value) || Integer::accepts(value); }

    [[nodiscard]] bool isExact() const { return !isFloat(value_); }
    [[nodiscard]] bool isSmall() const { return value_.isInteger(); }
    [[nodiscard]] std::int64_t small() const { return value_.asInteger(); }
    [[nodiscard]] Limbs limbs() const { return Limbs(Integer(value_)); }
    [[nodiscard]] double asDouble() const {
        return isExact() ? nearestDouble(Integer(value_)) : floatOf(value_);
    }

private:
    Value value_;
};

/// An integer that no double can hold is left to the library, which works exactly.
template <typename Operator>
Result inFloats(Heap& heap, Real self, Real other) {
    const double left = self.asDouble();
    const double right = other.asDouble();
    if ((self.isExact() && std::isinf(left)) || (other.isExact() && std::isinf(right))) {
        return std::nullopt;
    }
    return makeFloat(heap, Operator{}(left, right));
}

template <typename Operator, void (*kOnLimbs)(mpz_ptr, mpz_srcptr, mpz_srcptr)>
Result addOrSubtract(Heap& heap, Real self, Real other) {
    if (self.isSmall() && other.isSmall()) {
        return makeInteger(heap, Operator{}(self.small(), other.small()));
    }
    if (!self.isExact() || !other.isExact()) return inFloats<Operator>(heap, self, other);
    mpz_class result;
    kOnLimbs(result.get_mpz_t(), self.limbs().get(), other.limbs().get());
    if (!allowsBits(heap, mpz_sizeinbase(result.get_mpz_t(), 2))) return std::nullopt;
    return makeInteger(heap, result);
}

/// The product of two SmallIntegers fits two limbs, so it needs no memory from GMP.
Value multiplySmall(Heap& heap, std::int64_t left, std::int64_t right) {
    std::int64_t product = 0;
    if (!__builtin_mul_overflow(left, right, &product)) return makeInteger(heap, product);

    std::array<mp_limb_t, 2> limbs{static_cast<mp_limb_t>(std::abs(left))};
    limbs[1] = mpn_mul_1(limbs.data(), limbs.data(), 1, static_cast<mp_limb_t>(std::abs(right)));
    const auto size = sizeof limbs - static_cast<std::size_t>(std::countl_zero(limbs[1]) / 8);
    return makeLargeInteger(heap, (left < 0) != (right < 0),
                            {reinterpret_cast<const std::uint8_t*>(limbs.data()), size});
}

Result multiply(Heap& heap, Real self, Real other) {
    if (self.isSmall() && other.isSmall()) return multiplySmall(heap, self.small(), other.small());
    if (!self.isExact() || !other.isExact()) return inFloats<std::multiplies<>>(heap, self, other);
    const Limbs left = self.limbs();
    const Limbs right = other.limbs();
    if (!allowsBits(heap, left.bits() + right.bits())) return std::nullopt;
    mpz_class result;
    mpz_mul(result.get_mpz_t(), left.get(), right.get());
    return makeInteger(heap, result);
}

/// Fails for a zero divisor, and for integers whose quotient is a Fraction.
Result divide(Heap& heap, Real self, Real other) {
    if (self.isSmall() && other.isSmall()) {
        if (other.small() == 0 || self.small() % other.small() != 0) return std::nullopt;
        return makeInteger(heap, self.small() / other.small());
    }
    if (!self.isExact() || !other.isExact()) {
        if (other.asDouble() == 0) return std::nullopt;
        return inFloats<std::divides<>>(heap, self, other);
    }
    const Limbs divisor = other.limbs();
    if (divisor.sign() == 0) return std::nullopt;
    mpz_class quotient;
    mpz_class rest;
    mpz_tdiv_qr(quotient.get_mpz_t(), rest.get_mpz_t(), self.limbs().get(), divisor.get());
    if (rest != 0) return std::nullopt;
    return makeInteger(heap, quotient);
}

std::partial_ordering compareMixed(Real integer, double number) {
    if (std::isnan(number)) return std::partial_ordering::unordered;
    return mpz_cmp_d(integer.limbs().get(), number) <=> 0;
}

std::partial_ordering compare(Real left, Real right) {
    if (left.isSmall() && right.isSmall()) return left.small() <=> right.small();
    if (left.isExact() && right.isExact()) {
        return mpz_cmp(left.limbs().get(), right.limbs().get()) <=> 0;
    }
    if (left.isExact()) return compareMixed(left, right.asDouble());
    if (right.isExact()) return 0 <=> compareMixed(right, left.asDouble());
    return left.asDouble() <=> right.asDouble();
}

bool isLess(Real self, Real other) {
    return std::is_lt(compare(self, other));
}

bool isLessOrEqual(Real self, Real other) {
    return std::is_lteq(compare(self, other));
}

bool isGreater(Real self, Real other) {
    return std::is_gt(compare(self, other));
}

bool isGreaterOrEqual(Real self, Real other) {
    return std::is_gteq(compare(self, other));
}

bool isEqual(Real self, Real other) {
    return std::is_eq(compare(self, other));
}

/// Every bit of both words affects every bit of the result, a non-negative SmallInteger.
std::int64_t mixHashes(std::int64_t first, std::int64_t second) {
    const auto scramble = [](std::uint64_t word) {
        word = (word ^ (word >> 32)) * 0xD6E8FEB86659FD93;
        return word ^ (word >> 32);
    };
    const std::uint64_t start = scramble(static_cast<std::uint64_t>(first) + 0x9E3779B97F4A7C15);
    const std::uint64_t mixed = scramble(scramble(start + static_cast<std::uint64_t>(second)));
    return static_cast<std::int64_t>(mixed) & Value::kMaxInteger;
}

std::int64_t hashOfLimbs(mpz_srcptr number) {
    std::int64_t result = mpz_sgn(number);
    for (const mp_limb_t limb : std::span(mpz_limbs_read(number), mpz_size(number))) {
        result = mixHashes(result, static_cast<std::int64_t>(limb));
    }
    return result;
}

/// A whole float hashes as the integer that it equals.
std::int64_t hash(Real self) {
    if (self.isSmall()) return self.small() & Value::kMaxInteger;
    if (self.isExact()) return hashOfLimbs(self.limbs().get());

    const double number = self.asDouble();
    if (!std::isfinite(number) || number != std::trunc(number)) {
        return mixHashes(0, std::bit_cast<std::int64_t>(number));
    }
    constexpr auto kLeastSmall = static_cast<double>(Value::kMinInteger);
    if (number >= kLeastSmall && number < -kLeastSmall) {
        return static_cast<std::int64_t>(number) & Value::kMaxInteger;
    }
    return hashOfLimbs(mpz_class(number).get_mpz_t());
}

}  // namespace

PrimitiveRows arithmeticPrimitives() {
    static constexpr std::array kRows{
        primitive<addOrSubtract<std::plus<>, mpz_add>>("numberAdd"),
        primitive<addOrSubtract<std::minus<>, mpz_sub>>("numberSubtract"),
        primitive<multiply>("numberMultiply"),
        primitive<divide>("numberDivide"),
        primitive<isLess>("numberLess"),
        primitive<isLessOrEqual>("numberLessOrEqual"),
        primitive<isGreater>("numberGreater"),
        primitive<isGreaterOrEqual>("numberGreaterOrEqual"),
        primitive<isEqual>("numberEqual"),
        primitive<hash>("numberHash"),
        primitive<mixHashes>("numberMixHashes"),
    };
    return kRows;
}

}  // namespace spyglass
