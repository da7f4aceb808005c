// The functions of floats, and their IEEE 754 representation.
#include <array>
#include <bit>
#include <cmath>
#include <limits>

#include "compiler/syntax/scratch.h"
#include "runtime/primitives/families.h"
#include "runtime/primitives/numbers/integer.h"

namespace spyglass {
namespace {

using RealFunction = double (*)(double);

/// Fails outside the function's domain, where it makes a NaN out of a number.
template <RealFunction kFunction>
std::optional<double> applyPartial(double self) {
    const double result = kFunction(self);
    if (std::isnan(result) && !std::isnan(self)) return std::nullopt;
    return result;
}

template <RealFunction kFunction>
double apply(double self) {
    return kFunction(self);
}

template <double (*kFunction)(double, double)>
double applyBinary(double self, double other) {
    return kFunction(self, other);
}

template <RealFunction kRounding>
std::optional<Value> toInteger(Heap& heap, double self) {
    const double whole = kRounding(self);
    if (std::abs(whole) < -static_cast<double>(Value::kMinInteger)) [[likely]] {
        return Value::integer(static_cast<std::int64_t>(whole));
    }
    if (!std::isfinite(whole)) return std::nullopt;
    Scratch scratch;
    return makeInteger(heap, mpz_class(whole));
}

double fractionPart(double self) {
    double whole = 0;
    return std::modf(self, &whole);
}

std::int64_t exponent(double self) {
    if (!std::isfinite(self)) return std::numeric_limits<double>::max_exponent;
    return self == 0 ? -1 : std::ilogb(self);
}

double timesTwoPower(double self, std::int64_t power) {
    return std::scalbln(self, power);
}

Value toDoubleBits(Heap& heap, double self) {
    Scratch scratch;
    return makeInteger(heap, mpz_class(std::bit_cast<std::uint64_t>(self)));
}

std::int64_t toSingleBits(double self) {
    return std::bit_cast<std::uint32_t>(static_cast<float>(self));
}

template <typename Float, typename Word>
std::optional<double> fromBits(Unused /*self*/, Integer word) {
    const Limbs limbs(word);
    if (limbs.sign() < 0 || limbs.bits() > 8 * sizeof(Word)) return std::nullopt;
    return std::bit_cast<Float>(static_cast<Word>(mpz_get_ui(limbs.get())));
}

}  // namespace

PrimitiveRows floatPrimitives() {
    static constexpr std::array kRows{
        primitive<applyPartial<std::sqrt>>("floatSqrt"),
        primitive<applyPartial<std::log>>("floatLn"),
        primitive<applyPartial<std::log2>>("floatLog2"),
        primitive<applyPartial<std::log10>>("floatLog10"),
        primitive<applyPartial<std::asin>>("floatArcSin"),
        primitive<applyPartial<std::acos>>("floatArcCos"),
        primitive<applyPartial<std::acosh>>("floatArCosh"),
        primitive<applyPartial<std::atanh>>("floatArTanh"),
        primitive<apply<std::fabs>>("floatAbs"),
        primitive<apply<std::exp>>("floatExp"),
        primitive<apply<std::sin>>("floatSin"),
        primitive<apply<std::cos>>("floatCos"),
        primitive<apply<std::tan>>("floatTan"),
        primitive<apply<std::atan>>("floatArcTan"),
        primitive<apply<std::sinh>>("floatSinh"),
        primitive<apply<std::cosh>>("floatCosh"),
        primitive<apply<std::tanh>>("floatTanh"),
        primitive<apply<std::asinh>>("floatArSinh"),
        primitive<applyBinary<std::atan2>>("floatArcTan2"),
        primitive<applyBinary<std::pow>>("floatPower"),
        primitive<applyBinary<std::copysign>>("floatCopySign"),
        primitive<applyBinary<std::nextafter>>("floatNextToward"),
        primitive<toInteger<std::trunc>>("floatTruncated"),
        primitive<toInteger<std::floor>>("floatFloor"),
        primitive<toInteger<std::ceil>>("floatCeiling"),
        primitive<toInteger<std::round>>("floatRounded"),
        primitive<fractionPart>("floatFractionPart"),
        primitive<exponent>("floatExponent"),
        primitive<timesTwoPower>("floatTimesTwoPower"),
        primitive<toDoubleBits>("floatToDoubleBits"),
        primitive<toSingleBits>("floatToSingleBits"),
        primitive<fromBits<double, std::uint64_t>>("floatFromDoubleBits"),
        primitive<fromBits<float, std::uint32_t>>("floatFromSingleBits"),
    };
    return kRows;
}

}  // namespace spyglass
