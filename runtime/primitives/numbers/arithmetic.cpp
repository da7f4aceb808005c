// What integers and floats do alike, in any mixture: the four operations, comparison and hashing.
// Arithmetic that involves a float is done in floats. Comparison is always exact.
#include <array>
#include <cmath>
#include <functional>

#include "runtime/primitives/families.h"
#include "runtime/primitives/numbers/calculation.h"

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

template <typename Operator, const Calculation& kOnLimbs>
Result addOrSubtract(Heap& heap, Real self, Real other) {
    if (self.isSmall() && other.isSmall()) {
        return makeInteger(heap, Operator{}(self.small(), other.small()));
    }
    if (!self.isExact() || !other.isExact()) return inFloats<Operator>(heap, self, other);
    return calculate(heap, kOnLimbs, {self.limbs().get(), other.limbs().get()});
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
    return calculate(heap, calculations::kMultiply, {self.limbs().get(), other.limbs().get()});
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
    return calculate(heap, calculations::kDivideExactly, {self.limbs().get(), other.limbs().get()});
}

/// Answers a number with the sign of the difference, or NaN.
double compareMixed(Real integer, double number) {
    return std::isnan(number) ? number : mpz_cmp_d(integer.limbs().get(), number);
}

/// Only two of one sign and one length are compared limb by limb, from the highest.
bool isLongToCompare(mpz_srcptr left, mpz_srcptr right) {
    const auto last = static_cast<mp_size_t>(mpz_size(left)) - 1;
    return !isShortToRead(left) && mpz_size(left) == mpz_size(right) &&
           mpz_sgn(left) == mpz_sgn(right) && mpz_getlimbn(left, last) == mpz_getlimbn(right, last);
}

template <typename Order>
std::optional<bool> compare(Real self, Real other) {
    if (self.isSmall() && other.isSmall()) return Order{}(self.small(), other.small());
    if (self.isExact() && other.isExact()) {
        const Limbs left = self.limbs();
        const Limbs right = other.limbs();
        if (isLongToCompare(left.get(), right.get())) return std::nullopt;
        return Order{}(mpz_cmp(left.get(), right.get()), 0);
    }
    if (self.isExact()) return Order{}(compareMixed(self, other.asDouble()), 0.0);
    if (other.isExact()) return Order{}(0.0, compareMixed(other, self.asDouble()));
    return Order{}(self.asDouble(), other.asDouble());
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

/// A whole float hashes as the integer that it equals.
std::optional<std::int64_t> hash(Real self) {
    if (self.isSmall()) return self.small() & Value::kMaxInteger;
    if (self.isExact()) {
        const Limbs limbs = self.limbs();
        if (!isShortToRead(limbs.get())) return std::nullopt;
        return hashOfLimbs(limbs.get());
    }

    const double number = self.asDouble();
    if (!std::isfinite(number) || number != std::trunc(number)) {
        return mixHashes(0, std::bit_cast<std::int64_t>(number));
    }
    constexpr auto kLeastSmall = static_cast<double>(Value::kMinInteger);
    if (number >= kLeastSmall && number < -kLeastSmall) {
        return static_cast<std::int64_t>(number) & Value::kMaxInteger;
    }
    Scratch scratch;
    return hashOfLimbs(mpz_class(number).get_mpz_t());
}

}  // namespace

std::int64_t hashOfLimbs(mpz_srcptr number) {
    std::int64_t result = mpz_sgn(number);
    for (const mp_limb_t limb : std::span(mpz_limbs_read(number), mpz_size(number))) {
        result = mixHashes(result, static_cast<std::int64_t>(limb));
    }
    return result;
}

PrimitiveRows arithmeticPrimitives() {
    static constexpr std::array kRows{
        primitive<addOrSubtract<std::plus<>, calculations::kAdd>>("numberAdd"),
        primitive<addOrSubtract<std::minus<>, calculations::kSubtract>>("numberSubtract"),
        primitive<multiply>("numberMultiply"),
        primitive<divide>("numberDivide"),
        primitive<compare<std::less<>>>("numberLess"),
        primitive<compare<std::less_equal<>>>("numberLessOrEqual"),
        primitive<compare<std::greater<>>>("numberGreater"),
        primitive<compare<std::greater_equal<>>>("numberGreaterOrEqual"),
        primitive<compare<std::equal_to<>>>("numberEqual"),
        primitive<hash>("numberHash"),
        primitive<mixHashes>("numberMixHashes"),
    };
    return kRows;
}

}  // namespace spyglass
