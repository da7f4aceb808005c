#include "runtime/primitives/numbers/calculation.h"

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <numbers>

namespace spyglass {
namespace {

using Plan = std::optional<Cost>;

double limbsOf(mpz_srcptr number) {
    return static_cast<double>(static_cast<std::int64_t>(mpz_size(number)));
}

double bitsOf(mpz_srcptr number) {
    const auto last = static_cast<mp_size_t>(mpz_size(number)) - 1;
    if (last < 0) return 0;
    return static_cast<double>(((last + 1) * GMP_NUMB_BITS) -
                               std::countl_zero(mpz_getlimbn(number, last)));
}

/// The operand as a count, which must be a SmallInteger.
std::optional<std::int64_t> countOf(mpz_srcptr number) {
    const Value count = trySmallInteger(number);
    return count.isNil() ? std::nullopt : std::optional(count.asInteger());
}

template <void (*kOperation)(mpz_ptr, mpz_srcptr, mpz_srcptr)>
bool combine(mpz_ptr result, Integers operands) {
    kOperation(result, operands.self, operands.other);
    return true;
}

// Passes over the limbs

Plan planPass(Integers operands) {
    return Cost::ofPass(std::max(limbsOf(operands.self), limbsOf(operands.other)));
}

Plan planScan(Integers operands) {
    return Cost{Cost::ofPass(limbsOf(operands.self)).nanoseconds, 1};
}

Plan planBitCount(Integers operands) {
    return mpz_sgn(operands.self) < 0 ? std::nullopt : planScan(operands);
}

bool countBits(mpz_ptr result, Integers operands) {
    mpz_set_ui(result, mpz_popcount(operands.self));
    return true;
}

bool findLowBit(mpz_ptr result, Integers operands) {
    mpz_set_ui(result, mpz_sgn(operands.self) == 0 ? 0 : mpz_scan1(operands.self, 0) + 1);
    return true;
}

bool hashLimbs(mpz_ptr result, Integers operands) {
    mpz_set_si(result, hashOfLimbs(operands.self));
    return true;
}

/// Rounding a negative number down takes a look at the bits that are shifted out.
Plan planShift(Integers operands) {
    const std::optional<std::int64_t> count = countOf(operands.other);
    if (!count) return std::nullopt;
    if (mpz_sgn(operands.self) == 0) return Cost::ofPass(0);
    const double bits = bitsOf(operands.self) + static_cast<double>(*count);
    if (bits > kMaxIntegerBits) return std::nullopt;
    const double read = mpz_sgn(operands.self) < 0 ? limbsOf(operands.self) : 0;
    return Cost::ofPass(std::max(bits / GMP_NUMB_BITS, read));
}

bool shift(mpz_ptr result, Integers operands) {
    const auto function = mpz_sgn(operands.other) < 0 ? mpz_fdiv_q_2exp : mpz_mul_2exp;
    function(result, operands.self, mpz_get_ui(operands.other));
    return true;
}

// Products and quotients

Plan planProduct(Integers operands) {
    const double left = limbsOf(operands.self);
    const double right = limbsOf(operands.other);
    if ((left + right) * GMP_NUMB_BITS > kMaxIntegerBits &&
        bitsOf(operands.self) + bitsOf(operands.other) > kMaxIntegerBits) {
        return std::nullopt;
    }
    return Cost::ofProduct(left, right);
}

Cost costOfDivision(double dividend, double divisor) {
    return Cost::ofProduct(std::max(dividend - divisor, 0.0), divisor)
               .times(divisor > 1 ? 2.5 : 0.5) +
           Cost::ofPass(dividend + divisor);
}

Plan planDivision(Integers operands) {
    if (mpz_sgn(operands.other) == 0) return std::nullopt;
    return costOfDivision(limbsOf(operands.self), limbsOf(operands.other));
}

bool divideExactly(mpz_ptr result, Integers operands) {
    __mpz_struct rest{};
    mpz_init(&rest);
    mpz_tdiv_qr(result, &rest, operands.self, operands.other);
    const bool isExact = mpz_sgn(&rest) == 0;
    mpz_clear(&rest);
    return isExact;
}

Plan planGcd(Integers operands) {
    const auto [shorter, longer] = std::minmax({limbsOf(operands.self), limbsOf(operands.other)});
    return costOfDivision(longer, shorter) + Cost::ofProduct(shorter, shorter).times(20);
}

Plan planInverse(Integers operands) {
    if (mpz_sgn(operands.other) <= 0) return std::nullopt;
    const auto [shorter, longer] = std::minmax({limbsOf(operands.self), limbsOf(operands.other)});
    return costOfDivision(longer, shorter) + Cost::ofProduct(longer, shorter).times(30);
}

bool inverseModulo(mpz_ptr result, Integers operands) {
    return mpz_invert(result, operands.self, operands.other) != 0;
}

// Powers and roots

/// For a result that is built by multiplying halves.
Plan planGrowthTo(double bits, double rounds) {
    if (bits >= kMaxIntegerBits) return std::nullopt;
    const double half = std::max(bits, 0.0) / (2 * GMP_NUMB_BITS);
    return Cost::ofProduct(half, half).times(rounds);
}

Plan planPower(Integers operands) {
    const std::optional<std::int64_t> exponent = countOf(operands.other);
    if (!exponent || *exponent < 0) return std::nullopt;
    const double mostLimbs = limbsOf(operands.self) * static_cast<double>(*exponent);
    if (mostLimbs < 256) return Cost::ofProduct(mostLimbs, mostLimbs);
    if (mpz_cmpabs_ui(operands.self, 1) <= 0) return Cost::ofPass(1);
    std::int64_t scale = 0;
    const double fraction = std::abs(mpz_get_d_2exp(&scale, operands.self));
    const double bits = std::log2(fraction) + static_cast<double>(scale);
    return planGrowthTo(bits * static_cast<double>(*exponent), 2);
}

bool power(mpz_ptr result, Integers operands) {
    // The powers of 0, 1 and -1 repeat, but GMP would reserve room as though they grew.
    const mp_limb_t exponent = mpz_get_ui(operands.other);
    const bool grows = bitsOf(operands.self) > 1;
    mpz_pow_ui(result, operands.self, grows || exponent < 2 ? exponent : 2 + (exponent % 2));
    return true;
}

Plan planFactorial(Integers operands) {
    const std::optional<std::int64_t> count = countOf(operands.self);
    if (!count || *count < 0) return std::nullopt;
    const auto last = static_cast<double>(*count);
    return planGrowthTo(last * (std::log2(last + 1) - std::numbers::log2e), 5);
}

bool factorial(mpz_ptr result, Integers operands) {
    mpz_fac_ui(result, mpz_get_ui(operands.self));
    return true;
}

Plan planRoot(Integers operands) {
    const std::optional<std::int64_t> degree = countOf(operands.other);
    if (!degree || *degree < 1 || (mpz_sgn(operands.self) < 0 && *degree % 2 == 0)) return {};
    const double half = limbsOf(operands.self) / 2;
    return Cost::ofProduct(half, half).times(10);
}

bool root(mpz_ptr result, Integers operands) {
    mpz_root(result, operands.self, mpz_get_ui(operands.other));
    return true;
}

Cost costOfPowerModulo(mpz_srcptr exponent, mpz_srcptr modulus) {
    return Cost::ofProduct(limbsOf(modulus), limbsOf(modulus)).times(2 * (bitsOf(exponent) + 1));
}

Plan planPowerModulo(Integers operands) {
    if (mpz_sgn(operands.other) < 0 || mpz_sgn(operands.third) <= 0) return std::nullopt;
    return costOfDivision(limbsOf(operands.self), limbsOf(operands.third)) +
           costOfPowerModulo(operands.other, operands.third);
}

/// Each step asks for memory anew, which is where a Scratch can stop it.
void multiplyModulo(mpz_ptr result, mpz_srcptr factor, mpz_srcptr modulus) {
    __mpz_struct product{};
    mpz_init(&product);
    mpz_mul(&product, result, factor);
    mpz_fdiv_r(result, &product, modulus);
    mpz_clear(&product);
}

/// mpz_powm is quicker, but nothing can stop it, so it is kept for what takes a few seconds at
/// most.
bool powerModulo(mpz_ptr result, Integers operands) {
    const auto [base, exponent, modulus] = operands;
    if (costOfPowerModulo(exponent, modulus).nanoseconds < 5e9) {
        mpz_powm(result, base, exponent, modulus);
        return true;
    }
    mpz_class factor;
    mpz_fdiv_r(factor.get_mpz_t(), base, modulus);
    mpz_set_ui(result, 1);
    for (std::size_t bit = mpz_sizeinbase(exponent, 2); bit-- > 0;) {
        multiplyModulo(result, result, modulus);
        if (mpz_tstbit(exponent, bit) != 0) multiplyModulo(result, factor.get_mpz_t(), modulus);
    }
    return true;
}

Plan planPrimeTest(Integers operands) {
    return costOfPowerModulo(operands.self, operands.self).times(4);
}

/// Up to 24 rounds, GMP runs the Baillie-PSW test alone: exact below 2^64, and never seen to fail.
bool testPrime(mpz_ptr result, Integers operands) {
    const bool passes = mpz_sgn(operands.self) > 0 && mpz_probab_prime_p(operands.self, 24) != 0;
    mpz_set_ui(result, passes ? 1 : 0);
    return true;
}

}  // namespace

namespace calculations {

const Calculation kAdd{"+", planPass, combine<mpz_add>};
const Calculation kSubtract{"-", planPass, combine<mpz_sub>};
const Calculation kMultiply{"*", planProduct, combine<mpz_mul>};
const Calculation kDivideExactly{"/", planDivision, divideExactly};
const Calculation kFloorDivide{"//", planDivision, combine<mpz_fdiv_q>};
const Calculation kModulo{"\\\\", planDivision, combine<mpz_fdiv_r>};
const Calculation kQuotient{"quo:", planDivision, combine<mpz_tdiv_q>};
const Calculation kRemainder{"rem:", planDivision, combine<mpz_tdiv_r>};
const Calculation kBitAnd{"bitAnd:", planPass, combine<mpz_and>};
const Calculation kBitOr{"bitOr:", planPass, combine<mpz_ior>};
const Calculation kBitXor{"bitXor:", planPass, combine<mpz_xor>};
const Calculation kShift{"bitShift:", planShift, shift};
const Calculation kLowBit{"lowBit", planScan, findLowBit};
const Calculation kBitCount{"bitCount", planBitCount, countBits};
const Calculation kHash{"hash", planScan, hashLimbs};
const Calculation kGcd{"gcd:", planGcd, combine<mpz_gcd>};
const Calculation kPower{"raisedToInteger:", planPower, power};
const Calculation kPowerModulo{"raisedTo:modulo:", planPowerModulo, powerModulo};
const Calculation kInverseModulo{"reciprocalModulo:", planInverse, inverseModulo};
const Calculation kRoot{"nthRootTruncated:", planRoot, root};
const Calculation kFactorial{"factorial", planFactorial, factorial};
const Calculation kIsPrime{"isPrime", planPrimeTest, testPrime};

const Calculation* named(std::string_view selector) {
    static constexpr std::array kAll{
        &kAdd,           &kSubtract,  &kMultiply,  &kDivideExactly, &kFloorDivide, &kModulo,
        &kQuotient,      &kRemainder, &kBitAnd,    &kBitOr,         &kBitXor,      &kShift,
        &kLowBit,        &kBitCount,  &kHash,      &kGcd,           &kPower,       &kPowerModulo,
        &kInverseModulo, &kRoot,      &kFactorial, &kIsPrime};
    const auto* found = std::ranges::find(kAll, selector, &Calculation::selector);
    return found == kAll.end() ? nullptr : *found;
}

}  // namespace calculations

std::optional<Value> calculate(Heap& heap, const Calculation& calculation, Integers operands) {
    const Plan cost = calculation.plan(operands);
    if (!cost || !cost->isShort()) return std::nullopt;
    Scratch scratch;
    __mpz_struct result{};
    mpz_init(&result);
    std::optional<Value> answer;
    if (calculation.run(&result, operands)) answer = makeInteger(heap, &result);
    mpz_clear(&result);
    return answer;
}

}  // namespace spyglass
