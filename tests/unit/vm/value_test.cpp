#include "vm/object/value.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <limits>

namespace spyglass {
namespace {

/// How many of the tests for a kind of value accept it. The right answer is always 1.
int kindsOf(Value value) {
    int count = 0;
    for (const bool accepts :
         {value.isInteger(), value.isObject(), value.isImmediateFloat(), value.isCharacter(),
          value.isSentinel(), value.isNil(), value.isTrue(), value.isFalse()}) {
        count += accepts ? 1 : 0;
    }
    return count;
}

bool isImmediate(double number) {
    return Value::tryFloat(number).isImmediateFloat();
}

template <typename Integer>
Integer anyBits() {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<Integer>());
}

TEST(Value, IntegersHave61Bits) {
    EXPECT_EQ(Value::integer(Value::kMaxInteger).asInteger(), (std::int64_t{1} << 60) - 1);
    EXPECT_EQ(Value::integer(Value::kMinInteger).asInteger(), -(std::int64_t{1} << 60));
    EXPECT_FALSE(Value::fitsInteger(Value::kMaxInteger + 1));
    EXPECT_FALSE(Value::fitsInteger(Value::kMinInteger - 1));
}

RC_GTEST_PROP(Value, AnIntegerComesBack, ()) {
    const std::int64_t number = anyBits<std::int64_t>() >> Value::kTagBits;
    const Value value = Value::integer(number);
    RC_ASSERT(value.isInteger() && kindsOf(value) == 1);
    RC_ASSERT(value.asInteger() == number);
}

TEST(Value, EveryCharacterComesBack) {
    for (char32_t codePoint = 0; codePoint <= Value::kMaxCodePoint; ++codePoint) {
        const Value value = Value::character(codePoint);
        ASSERT_TRUE(value.isCharacter() && kindsOf(value) == 1 && value.asCharacter() == codePoint);
    }
}

TEST(Value, EachConstantIsOfOneKind) {
    for (const Value value :
         {Value::nil(), Value::boolean(true), Value::boolean(false), Value::unbound(),
          Value::failed(), Value::transferred(), Value::exhausted(), Value::poison()}) {
        EXPECT_EQ(kindsOf(value), 1) << value.bits();
    }
}

RC_GTEST_PROP(Value, AnImmediateFloatComesBackBitForBit, ()) {
    constexpr unsigned kFractionBits = 52;
    const std::uint64_t fraction = anyBits<std::uint64_t>() >> (64 - kFractionBits);
    for (std::uint64_t signAndExponent = 0; signAndExponent < 4096; ++signAndExponent) {
        const std::uint64_t bits = (signAndExponent << kFractionBits) | fraction;
        const Value value = Value::tryFloat(std::bit_cast<double>(bits));
        if (!value.isImmediateFloat()) continue;
        RC_ASSERT(kindsOf(value) == 1);
        RC_ASSERT(std::bit_cast<std::uint64_t>(value.asImmediateFloat()) == bits);
    }
}

TEST(Value, TheCommonFloatsNeedNoBox) {
    using Limits = std::numeric_limits<double>;
    for (const double number : {0.0, Limits::infinity(), Limits::quiet_NaN()}) {
        EXPECT_TRUE(isImmediate(number) && isImmediate(-number)) << number;
    }
    for (int exponent = -76; exponent <= 77; ++exponent) {
        const double number = std::pow(10.0, exponent);
        EXPECT_TRUE(isImmediate(number) && isImmediate(-number)) << number;
    }
    EXPECT_FALSE(isImmediate(1e100));
    EXPECT_FALSE(isImmediate(1e-100));
}

}  // namespace
}  // namespace spyglass
