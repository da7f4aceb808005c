// What only integers do: division with a remainder, bits, number theory and digits.
#include "runtime/primitives/numbers/integer.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>

#include "runtime/primitives/families.h"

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

bool allowsBits(const Heap& heap, std::size_t bits) {
    constexpr std::size_t kNegligibleBits = std::size_t{1} << 20;
    if (bits > kMaxIntegerBits) return false;
    if (bits > kNegligibleBits) heap.requireRoom(bits / 8);
    return true;
}

Value makeInteger(Heap& heap, const mpz_class& number) {
    if (number.fits_slong_p() && Value::fitsInteger(number.get_si())) {
        return Value::integer(number.get_si());
    }
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(mpz_limbs_read(number.get_mpz_t()));
    const std::size_t size = (mpz_sizeinbase(number.get_mpz_t(), 2) + 7) / 8;
    return makeLargeInteger(heap, number < 0, {bytes, size});
}

double nearestDouble(mpz_srcptr numerator, mpz_srcptr denominator) {
    using Limits = std::numeric_limits<double>;
    const auto length = [](mpz_srcptr number) {
        return static_cast<std::int64_t>(mpz_sizeinbase(number, 2));
    };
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
    return nearestDouble(Limbs(integer).get(), Limbs(Integer(Value::integer(1))).get());
}

namespace {

using Result = std::optional<Value>;
using Operation = void (*)(mpz_ptr, mpz_srcptr, mpz_srcptr);

/// Calls a GMP function that writes its result through its first argument.
template <typename Function, typename... Operands>
Value compute(Heap& heap, Function function, Operands... operands) {
    mpz_class result;
    function(result.get_mpz_t(), operands...);
    return makeInteger(heap, result);
}

template <Operation kOperation>
Value combine(Heap& heap, Integer self, Integer other) {
    return compute(heap, kOperation, Limbs(self).get(), Limbs(other).get());
}

template <Operation kOperation>
Result divide(Heap& heap, Integer self, Integer divisor) {
    if (Limbs(divisor).sign() == 0) return std::nullopt;
    return combine<kOperation>(heap, self, divisor);
}

Result quotient(Heap& heap, Integer self, Integer divisor) {
    if (self.isSmall() && divisor.isSmall() && divisor.small() > 0) {
        return Value::integer(self.small() / divisor.small());
    }
    return divide<mpz_tdiv_q>(heap, self, divisor);
}

Result truncatedRemainder(Heap& heap, Integer self, Integer divisor) {
    if (self.isSmall() && divisor.isSmall() && divisor.small() != 0) {
        return Value::integer(self.small() % divisor.small());
    }
    return divide<mpz_tdiv_r>(heap, self, divisor);
}

// Hash functions and random generators overflow a word, and at once cut the result down with one of
// the next two primitives, so neither allocates.

Result modulo(Heap& heap, Integer self, Integer divisor) {
    if (divisor.isSmall() && divisor.small() > 0) {
        const auto rest = mpz_fdiv_ui(Limbs(self).get(), static_cast<mp_limb_t>(divisor.small()));
        return Value::integer(static_cast<std::int64_t>(rest));
    }
    return divide<mpz_fdiv_r>(heap, self, divisor);
}

/// The low word, in two's complement.
std::uint64_t lowBits(Integer integer) {
    const Limbs limbs(integer);
    const std::uint64_t magnitude = mpz_getlimbn(limbs.get(), 0);
    return limbs.sign() < 0 ? 0 - magnitude : magnitude;
}

Value bitAnd(Heap& heap, Integer self, Integer mask) {
    if (mask.isSmall() && mask.small() >= 0) {
        return Value::integer(static_cast<std::int64_t>(lowBits(self)) & mask.small());
    }
    return combine<mpz_and>(heap, self, mask);
}

Result shift(Heap& heap, Integer self, std::int64_t count) {
    const Limbs limbs(self);
    const auto distance = static_cast<mp_bitcnt_t>(std::abs(count));
    if (count < 0) return compute(heap, mpz_fdiv_q_2exp, limbs.get(), distance);
    if (limbs.sign() != 0 && !allowsBits(heap, limbs.bits() + distance)) return std::nullopt;
    return compute(heap, mpz_mul_2exp, limbs.get(), distance);
}

std::int64_t highBit(Integer self) {
    return static_cast<std::int64_t>(Limbs(self).bits());
}

std::int64_t lowBit(Integer self) {
    const Limbs limbs(self);
    return limbs.sign() == 0 ? 0 : static_cast<std::int64_t>(mpz_scan1(limbs.get(), 0)) + 1;
}

std::optional<std::int64_t> bitCount(Integer self) {
    const Limbs limbs(self);
    if (limbs.sign() < 0) return std::nullopt;
    return static_cast<std::int64_t>(mpz_popcount(limbs.get()));
}

Value greatestCommonDivisor(Heap& heap, Integer self, Integer other) {
    if (self.isSmall() && other.isSmall()) {
        return makeInteger(heap, std::gcd(self.small(), other.small()));
    }
    return combine<mpz_gcd>(heap, self, other);
}

/// The natural logarithm of the magnitude, which may be far beyond the range of a double.
double logarithm(Integer self) {
    std::int64_t exponent = 0;
    const double fraction = mpz_get_d_2exp(&exponent, Limbs(self).get());
    return std::log(std::abs(fraction)) + (static_cast<double>(exponent) * std::log(2.0));
}

bool allowsLogarithm(const Heap& heap, double naturalLogarithm) {
    const double bits = std::clamp(naturalLogarithm / std::log(2.0), 0.0, 2.0 * kMaxIntegerBits);
    return allowsBits(heap, static_cast<std::size_t>(bits) + 1);
}

Result power(Heap& heap, Integer self, std::int64_t exponent) {
    if (exponent < 0) return std::nullopt;
    const Limbs base(self);
    const bool grows = base.bits() > 1;
    if (grows && !allowsLogarithm(heap, logarithm(self) * static_cast<double>(exponent))) {
        return std::nullopt;
    }
    // The powers of 0, 1 and -1 repeat, but GMP would reserve room as though they grew.
    const std::int64_t needed = grows || exponent < 2 ? exponent : 2 + (exponent % 2);
    return compute(heap, mpz_pow_ui, base.get(), static_cast<mp_limb_t>(needed));
}

Result powerModulo(Heap& heap, Integer self, Integer exponent, Integer modulus) {
    if (Limbs(exponent).sign() < 0 || Limbs(modulus).sign() <= 0) return std::nullopt;
    return compute(heap, mpz_powm, Limbs(self).get(), Limbs(exponent).get(), Limbs(modulus).get());
}

Result inverseModulo(Heap& heap, Integer self, Integer modulus) {
    mpz_class result;
    if (Limbs(modulus).sign() <= 0 ||
        mpz_invert(result.get_mpz_t(), Limbs(self).get(), Limbs(modulus).get()) == 0) {
        return std::nullopt;
    }
    return makeInteger(heap, result);
}

Result root(Heap& heap, Integer self, std::int64_t degree) {
    const Limbs limbs(self);
    if (degree < 1 || (limbs.sign() < 0 && degree % 2 == 0)) return std::nullopt;
    return compute(heap, mpz_root, limbs.get(), static_cast<mp_limb_t>(degree));
}

Result factorial(Heap& heap, std::int64_t self) {
    const auto count = static_cast<double>(self);
    if (self < 0 || !allowsLogarithm(heap, count * (std::log(count + 1) - 1))) return std::nullopt;
    return compute(heap, mpz_fac_ui, static_cast<mp_limb_t>(self));
}

/// Up to 24 rounds, GMP runs the Baillie-PSW test alone: exact below 2^64, and never seen to fail.
bool isPrime(Integer self) {
    const Limbs limbs(self);
    return limbs.sign() > 0 && mpz_probab_prime_p(limbs.get(), 24) != 0;
}

std::optional<double> ratioAsFloat(Integer self, Integer denominator) {
    const Limbs top(self);
    const Limbs bottom(denominator);
    if (bottom.sign() <= 0) return std::nullopt;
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
        primitive<divide<mpz_fdiv_q>>("integerFloorDivide"),
        primitive<modulo>("integerModulo"),
        primitive<quotient>("integerQuotient"),
        primitive<truncatedRemainder>("integerRemainder"),
        primitive<bitAnd>("integerBitAnd"),
        primitive<combine<mpz_ior>>("integerBitOr"),
        primitive<combine<mpz_xor>>("integerBitXor"),
        primitive<shift>("integerShift"),
        primitive<highBit>("integerHighBit"),
        primitive<lowBit>("integerLowBit"),
        primitive<bitCount>("integerBitCount"),
        primitive<greatestCommonDivisor>("integerGcd"),
        primitive<power>("integerPower"),
        primitive<powerModulo>("integerPowerModulo"),
        primitive<inverseModulo>("integerInverseModulo"),
        primitive<root>("integerRoot"),
        primitive<factorial>("integerFactorial"),
        primitive<isPrime>("integerIsPrime"),
        primitive<ratioAsFloat>("integerRatioAsFloat"),
        primitive<asFloat>("integerAsFloat"),
        primitive<hashMultiply>("integerHashMultiply"),
    };
    return kRows;
}

}  // namespace spyglass
