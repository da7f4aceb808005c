#include "compiler/syntax/number_literal.h"

#include <gmpxx.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

#include "compiler/limits.h"
#include "compiler/syntax/scratch.h"
#include "compiler/syntax/unicode.h"

namespace spyglass {
namespace {

constexpr int kMaxRadix = 36;
constexpr long kSmallIntegerBound = 1L << 60;

int digitValue(char c) {
    if (c >= '0' && c <= '9') return c - '0';
    if (c >= 'a' && c <= 'z') return c - 'a' + 10;
    if (c >= 'A' && c <= 'Z') return c - 'A' + 10;
    return kMaxRadix;
}

bool startsWithDigit(std::string_view text, int radix) {
    return !text.empty() && digitValue(text[0]) < radix;
}

/// An underscore may stand between two digits.
std::string takeDigits(std::string_view& text, int radix) {
    std::string digits;
    while (startsWithDigit(text, radix)) {
        digits += text[0];
        text.remove_prefix(1);
        if (text.starts_with('_') && startsWithDigit(text.substr(1), radix)) text.remove_prefix(1);
    }
    return digits;
}

bool take(std::string_view& text, char c) {
    if (!text.starts_with(c)) return false;
    text.remove_prefix(1);
    return true;
}

/// Stops counting just past the largest value that any caller accepts.
long boundedValue(std::string_view digits) {
    long value = 0;
    for (const char c : digits) {
        value = std::min((value * 10) + digitValue(c), kMaxExponent + 1);
    }
    return value;
}

/// A letter that no digits follow starts a message instead, as in `2exp` and `4sqrt`.
void scanSuffix(std::string_view& text, NumberLiteral& literal) {
    std::string_view rest = text;
    if (take(rest, 'e') || take(rest, 'd') || take(rest, 'q')) {
        const bool negative = take(rest, '-');
        if (!startsWithDigit(rest, 10)) return;
        literal.exponent = boundedValue(takeDigits(rest, 10)) * (negative ? -1 : 1);
    } else if (take(rest, 's') && !startsName(firstCodePoint(rest).value)) {
        const std::string digits = takeDigits(rest, 10);
        literal.scale =
            digits.empty() ? static_cast<long>(literal.fraction.size()) : boundedValue(digits);
    } else {
        return;
    }
    text = rest;
}

Constant integerConstant(const mpz_class& value) {
    if (value >= -kSmallIntegerBound && value < kSmallIntegerBound) {
        return {.kind = Constant::Kind::SmallInteger, .integer = value.get_si()};
    }
    std::string magnitude((mpz_sizeinbase(value.get_mpz_t(), 2) + 7) / 8, '\0');
    mpz_export(magnitude.data(), nullptr, -1, 1, 0, 0, value.get_mpz_t());
    return {.kind = Constant::Kind::LargeInteger, .integer = sgn(value), .text = magnitude};
}

long bitLength(const mpz_class& value) {
    return static_cast<long>(mpz_sizeinbase(value.get_mpz_t(), 2));
}

mpq_class timesPowerOfTwo(const mpq_class& value, long power) {
    if (power >= 0) return value << static_cast<mp_bitcnt_t>(power);
    return value >> static_cast<mp_bitcnt_t>(-power);
}

/// GMP's own conversion truncates. This one rounds to nearest, ties to even.
double nearestDouble(const mpq_class& magnitude) {
    using Limits = std::numeric_limits<double>;
    long exponent = bitLength(magnitude.get_num()) - bitLength(magnitude.get_den());
    if (timesPowerOfTwo(magnitude, -exponent) >= 1) ++exponent;
    if (exponent > Limits::max_exponent) return Limits::infinity();

    const long lastBit = std::max<long>(exponent, Limits::min_exponent) - Limits::digits;
    const mpq_class scaled = timesPowerOfTwo(magnitude, -lastBit);
    mpz_class mantissa = scaled.get_num() / scaled.get_den();
    const mpq_class twiceTheRest = (scaled - mantissa) * 2;
    if (twiceTheRest > 1 || (twiceTheRest == 1 && mantissa % 2 == 1)) ++mantissa;
    return std::ldexp(mantissa.get_d(), static_cast<int>(lastBit));
}

mpq_class magnitudeOf(const NumberLiteral& literal) {
    const mpz_class digits(literal.whole + literal.fraction, literal.radix);
    const long exponent = literal.exponent - static_cast<long>(literal.fraction.size());
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), static_cast<unsigned long>(literal.radix),
                  static_cast<unsigned long>(std::abs(exponent)));
    if (exponent >= 0) return {digits * power};
    return mpq_class(digits) / power;
}

}  // namespace

NumberLiteral scanNumber(std::string_view text) {
    NumberLiteral literal;
    std::string_view rest = text;
    literal.whole = takeDigits(rest, 10);

    // Like a suffix, an `r` may start a message: `2raisedTo: 8`.
    if (std::string_view digits = rest; take(digits, 'r')) {
        const long radix = boundedValue(literal.whole);
        const bool negative = take(digits, '-');
        const bool isRadix = radix >= 2 && radix <= kMaxRadix;
        if (isRadix && startsWithDigit(digits, static_cast<int>(radix))) {
            literal.radix = static_cast<int>(radix);
            literal.negative = negative;
            literal.whole = takeDigits(digits, literal.radix);
            rest = digits;
        } else if (!startsWithDigit(digits, kMaxRadix) || digits[0] < 'a') {
            literal.error = isRadix ? "expected a digit of this radix after the 'r'"
                                    : "a radix must be between 2 and 36";
        }
    }
    if (rest.starts_with('.') && startsWithDigit(rest.substr(1), literal.radix)) {
        rest.remove_prefix(1);
        literal.fraction = takeDigits(rest, literal.radix);
    }
    if (startsWithDigit(rest, 10)) literal.error = "this number has a digit too big for its radix";
    scanSuffix(rest, literal);
    if (std::max(std::abs(literal.exponent), literal.scale.value_or(0)) > kMaxExponent) {
        static_assert(kMaxExponent == 10'000);
        literal.error = "an exponent or a scale can be at most 10000";
    }
    if (literal.whole.size() + literal.fraction.size() > kMaxDigits) {
        static_assert(kMaxDigits == 1'000'000);
        literal.error = "a number can be written with at most 1000000 digits";
    }
    literal.size = text.size() - rest.size();
    return literal;
}

Constant valueOf(const NumberLiteral& literal) {
    const Scratch scratch;
    mpq_class value = magnitudeOf(literal);
    if (!literal.fraction.empty() && !literal.scale) {
        const double real = nearestDouble(value);
        return {.kind = Constant::Kind::Float, .real = literal.negative ? -real : real};
    }
    if (literal.negative) value = -value;
    if (!literal.scale && value.get_den() == 1) return integerConstant(value.get_num());
    return {.kind = literal.scale ? Constant::Kind::ScaledDecimal : Constant::Kind::Fraction,
            .integer = literal.scale.value_or(0),
            .elements = {integerConstant(value.get_num()), integerConstant(value.get_den())}};
}

}  // namespace spyglass
