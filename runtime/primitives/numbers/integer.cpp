// What only integers do: division with a remainder, bits, number theory and digits.
#include "runtime/primitives/numbers/integer.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>

#include "runtime/primitives/families.h"
#include "runtime/primitives/numbers/calculation.h"
#include "runtime/primitives/numbers/long_calculation.h"

namespace spyglass {

Limbs::Limbs(Integer integer) {
    if (integer.isSmall()) {
        onlyLimb_ = static_cast<mp_limb_t>(std::abs(integer.small()));
        mpz_roinit_n(&number_, &onlyLimb_, integer.small() < 0 ? -1 : 1);
        return;
    }
    const Bytes bytes(integer.value());
    const auto count = static_cast<mp_size_t>((bytes.size() + 7) / 8);
    const bool negative = bytes.object()->classIndex() == ClassIndex::LargeNegativeInteger;
    const auto* limbs = reinterpret_cast<const mp_limb_t*>(bytes.elements().data());
    mpz_roinit_n(&number_, count == 0 ? &onlyLimb_ : limbs, negative ? -count : count);
}

Value makeInteger(Heap& heap, mpz_srcptr number) {
    if (const Value small = trySmallInteger(number); !small.isNil()) return small;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(mpz_limbs_read(number));
    const std::size_t size = (mpz_sizeinbase(number, 2) + 7) / 8;
    return makeLargeInteger(heap, mpz_sgn(number) < 0, {bytes, size});
}

double nearestDouble(mpz_srcptr numerator, mpz_srcptr denominator) {
    using Limits = std::numeric_limits<double>;
    const auto length = [](mpz_srcptr number) {
        return static_cast<std::int64_t>(mpz_sizeinbase(number, 2));
    };
    Scratch scratch;
    mpz_class top = abs(mpz_class(numerator));
    mpz_class bottom(denominator);

    // Divide in units a few bits below the result's last, and never far below the least denormal.
    constexpr std::int64_t kLeastUnit = Limits::min_exponent - Limits::digits;
    const std::int64_t unit =
        std::max(length(numerator) - length(denominator) - Limits::digits, kLeastUnit) - 2;
    (unit < 0 ? top : bottom) <<= static_cast<mp_bitcnt_t>(std::abs(unit));
    mpz_tdiv_qr(top.get_mpz_t(), bottom.get_mpz_t(), top.get_mpz_t(), bottom.get_mpz_t());
    const std::uint64_t quotient = top.get_ui() | (bottom == 0 ? 0U : 1U);

    const int excess = std::max(64 - std::countl_zero(quotient) - Limits::digits, 2);
    const std::uint64_t half = std::uint64_t{1} << (excess - 1);
    const std::uint64_t rounded = (quotient + half - 1 + ((quotient >> excess) & 1)) >> excess;
    const double magnitude = std::scalbln(static_cast<double>(rounded), unit + excess);
    return mpz_sgn(numerator) < 0 ? -magnitude : magnitude;
}

double nearestDouble(Integer integer) {
    if (integer.isSmall()) return static_cast<double>(integer.small());
    const Limbs limbs(integer);
    if (limbs.bits() > std::numeric_limits<double>::max_exponent) {
        return std::copysign(std::numeric_limits<double>::infinity(), limbs.sign());
    }
    return nearestDouble(limbs.get(), Limbs(Integer(Value::integer(1))).get());
}

namespace {

using Result = std::optional<Value>;

Result quotient(Heap& heap, Integer self, Integer divisor) {
    if (self.isSmall() && divisor.isSmall() && divisor.small() > 0) {
        return Value::integer(self.small() / divisor.small());
    }
    return calculateFrom<calculations::kQuotient>(heap, self, divisor);
}

Result truncatedRemainder(Heap& heap, Integer self, Integer divisor) {
    if (self.isSmall() && divisor.isSmall() && divisor.small() != 0) {
        return Value::integer(self.small() % divisor.small());
    }
    return calculateFrom<calculations::kRemainder>(heap, self, divisor);
}

// Hash functions and random generators overflow a word, and at once cut the result down with one of
// the next two primitives, so neither allocates.

Result modulo(Heap& heap, Integer self, Integer divisor) {
    const Limbs limbs(self);
    if (divisor.isSmall() && divisor.small() > 0 && isShortToRead(limbs.get())) {
        const auto rest = mpz_fdiv_ui(limbs.get(), static_cast<mp_limb_t>(divisor.small()));
        return Value::integer(static_cast<std::int64_t>(rest));
    }
    return calculateFrom<calculations::kModulo>(heap, self, divisor);
}

/// The low word, in two's complement.
std::uint64_t lowBits(Integer integer) {
    const Limbs limbs(integer);
    const std::uint64_t magnitude = mpz_getlimbn(limbs.get(), 0);
    return limbs.sign() < 0 ? 0 - magnitude : magnitude;
}

Result bitAnd(Heap& heap, Integer self, Integer mask) {
    if (mask.isSmall() && mask.small() >= 0) {
        return Value::integer(static_cast<std::int64_t>(lowBits(self)) & mask.small());
    }
    return calculateFrom<calculations::kBitAnd>(heap, self, mask);
}

std::int64_t highBit(Integer self) {
    return static_cast<std::int64_t>(Limbs(self).bits());
}

Result greatestCommonDivisor(Heap& heap, Integer self, Integer other) {
    if (self.isSmall() && other.isSmall()) {
        return makeInteger(heap, std::gcd(self.small(), other.small()));
    }
    return calculateFrom<calculations::kGcd>(heap, self, other);
}

Result lowBit(Heap& heap, Integer self) {
    const std::uint64_t low = lowBits(self);
    if (low != 0) return Value::integer(std::countr_zero(low) + 1);
    return calculateFrom<calculations::kLowBit>(heap, self);
}

Result bitCount(Heap& heap, Integer self) {
    if (self.isSmall() && self.small() >= 0) {
        return Value::integer(std::popcount(static_cast<std::uint64_t>(self.small())));
    }
    return calculateFrom<calculations::kBitCount>(heap, self);
}

std::optional<bool> isPrime(Heap& heap, Integer self) {
    const Result answer = calculateFrom<calculations::kIsPrime>(heap, self);
    return answer ? std::optional(answer->asInteger() != 0) : std::nullopt;
}

std::optional<double> ratioAsFloat(Integer self, Integer denominator) {
    const Limbs top(self);
    const Limbs bottom(denominator);
    if (bottom.sign() <= 0 || !isShortToRead(top.get()) || !isShortToRead(bottom.get()))
        return std::nullopt;
    if (std::max(top.bits(), bottom.bits()) <= std::numeric_limits<double>::digits) {
        return mpz_get_d(top.get()) / mpz_get_d(bottom.get());
    }
    return nearestDouble(top.get(), bottom.get());
}

double asFloat(Integer self) {
    return nearestDouble(self);
}

std::int64_t hashMultiply(Integer self) {
    return static_cast<std::int64_t>((lowBits(self) * 1664525) & 0xFFFFFFF);
}

}  // namespace

PrimitiveRows integerPrimitives() {
    static constexpr std::array kRows{
        primitive<calculateFrom<calculations::kFloorDivide, Integer, Integer>>(
            "integerFloorDivide"),
        primitive<modulo>("integerModulo"),
        primitive<quotient>("integerQuotient"),
        primitive<truncatedRemainder>("integerRemainder"),
        primitive<bitAnd>("integerBitAnd"),
        primitive<calculateFrom<calculations::kBitOr, Integer, Integer>>("integerBitOr"),
        primitive<calculateFrom<calculations::kBitXor, Integer, Integer>>("integerBitXor"),
        primitive<calculateFrom<calculations::kShift, Integer, Integer>>("integerShift"),
        primitive<highBit>("integerHighBit"),
        primitive<lowBit>("integerLowBit"),
        primitive<bitCount>("integerBitCount"),
        primitive<greatestCommonDivisor>("integerGcd"),
        primitive<calculateFrom<calculations::kPower, Integer, Integer>>("integerPower"),
        primitive<calculateFrom<calculations::kPowerModulo, Integer, Integer, Integer>>(
            "integerPowerModulo"),
        primitive<calculateFrom<calculations::kInverseModulo, Integer, Integer>>(
            "integerInverseModulo"),
        primitive<calculateFrom<calculations::kRoot, Integer, Integer>>("integerRoot"),
        primitive<calculateFrom<calculations::kFactorial, Integer>>("integerFactorial"),
        primitive<isPrime>("integerIsPrime"),
        primitive<ratioAsFloat>("integerRatioAsFloat"),
        primitive<asFloat>("integerAsFloat"),
        primitive<hashMultiply>("integerHashMultiply"),
        primitive<calculateOnWorker>("integerCalculateOnWorker"),
    };
    return kRows;
}

}  // namespace spyglass
