// A value is one 64-bit word, and its low bits say what it is.
//
//   iiiiiiii ... iiiii000   SmallInteger, 61 bits. An index is already a byte offset.
//   pppppppp ... ppppp001   the address of an Object, plus one
//   cccccccc ... 00000010   Character
//   00000000 ... 00001010   nil        00010010  false        00011010  true
//   ssssssss ... sssss011   a sentinel of the VM's own, which guest code never sees
//   ffffffff ... fffff1ff   Float
//
// A Float tags itself. Its bits are rotated to bring the top of the exponent to the bottom, and
// biased so that bit 2 comes out set for zero, the infinities, NaN, and every magnitude from about
// 1e-77 to 1e77. The few others are boxed.
#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

namespace spyglass {

class Object;

class Value {
public:
    static constexpr unsigned kTagBits = 3;
    static constexpr std::uint64_t kTagMask = 7;
    static constexpr std::int64_t kMaxInteger = (std::int64_t{1} << 60) - 1;
    static constexpr std::int64_t kMinInteger = -kMaxInteger - 1;
    static constexpr char32_t kMaxCodePoint = 0x10FFFF;
    static constexpr std::uint64_t kFloatBit = 0b100;
    static constexpr int kFloatRotation = 5;
    static constexpr std::uint64_t kFloatBias = 0b110;

    constexpr Value() = default;

    static constexpr Value fromBits(std::uint64_t bits) { return Value(bits); }
    static constexpr Value nil() { return Value(kNil); }
    static constexpr Value boolean(bool truth) { return Value(truth ? kTrue : kFalse); }

    static constexpr bool fitsInteger(std::int64_t number) {
        return number >= kMinInteger && number <= kMaxInteger;
    }
    static constexpr Value integer(std::int64_t number) {
        return Value(static_cast<std::uint64_t>(number) << kTagBits);
    }
    static constexpr Value character(char32_t codePoint) {
        return Value((std::uint64_t{codePoint} << 8) | kCharacterTag);
    }
    static Value object(const Object* object) {
        return Value(std::bit_cast<std::uint64_t>(object) + kObjectTag);
    }

    /// The word is a value only if it then says isImmediateFloat(); see makeFloat().
    static constexpr Value tryFloat(double number) {
        return Value(std::rotl(std::bit_cast<std::uint64_t>(number), kFloatRotation) + kFloatBias);
    }

    /// What the cell of a global holds until something defines it.
    static constexpr Value unbound() { return sentinel(0); }
    /// A primitive's answer when its method's Smalltalk code should run instead.
    static constexpr Value failed() { return sentinel(1); }
    /// A primitive's answer when it has pushed or popped frames itself.
    static constexpr Value transferred() { return sentinel(2); }
    /// A primitive's answer when the heap had no room for its result.
    static constexpr Value exhausted() { return sentinel(3); }
    /// What the stress mode leaves in dead registers.
    static constexpr Value poison() { return sentinel(4); }

    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }

    [[nodiscard]] constexpr bool isInteger() const { return (bits_ & kTagMask) == 0; }
    [[nodiscard]] constexpr bool isObject() const { return ((bits_ - kObjectTag) & kTagMask) == 0; }
    [[nodiscard]] constexpr bool isImmediateFloat() const { return (bits_ & kFloatBit) != 0; }
    [[nodiscard]] constexpr bool isCharacter() const { return (bits_ & 0xFF) == kCharacterTag; }
    [[nodiscard]] constexpr bool isSentinel() const { return (bits_ & kTagMask) == kSentinelTag; }
    [[nodiscard]] constexpr bool isNil() const { return bits_ == kNil; }
    [[nodiscard]] constexpr bool isTrue() const { return bits_ == kTrue; }
    [[nodiscard]] constexpr bool isFalse() const { return bits_ == kFalse; }
    [[nodiscard]] constexpr bool isBoolean() const { return isTrue() || isFalse(); }

    static constexpr bool bothIntegers(Value left, Value right) {
        return ((left.bits_ | right.bits_) & kTagMask) == 0;
    }
    static constexpr bool bothImmediateFloats(Value left, Value right) {
        return (left.bits_ & right.bits_ & kFloatBit) != 0;
    }

    [[nodiscard]] constexpr std::int64_t asInteger() const {
        assert(isInteger());
        return static_cast<std::int64_t>(bits_) >> kTagBits;
    }
    [[nodiscard]] constexpr char32_t asCharacter() const {
        assert(isCharacter());
        return static_cast<char32_t>(bits_ >> 8);
    }
    [[nodiscard]] constexpr double asImmediateFloat() const {
        assert(isImmediateFloat());
        return std::bit_cast<double>(std::rotr(bits_ - kFloatBias, kFloatRotation));
    }
    [[nodiscard]] Object* asObject() const {
        assert(isObject());
        return std::bit_cast<Object*>(bits_ - kObjectTag);
    }

    friend constexpr bool operator==(Value, Value) = default;

private:
    static constexpr std::uint64_t kObjectTag = 0b001;
    static constexpr std::uint64_t kCharacterTag = 0b010;
    static constexpr std::uint64_t kSentinelTag = 0b011;
    static constexpr std::uint64_t kNil = 0b01010;
    static constexpr std::uint64_t kFalse = 0b10010;
    static constexpr std::uint64_t kTrue = 0b11010;

    constexpr explicit Value(std::uint64_t bits) : bits_(bits) {}

    static constexpr Value sentinel(std::uint64_t which) {
        return Value((which << kTagBits) | kSentinelTag);
    }

    std::uint64_t bits_ = kNil;
};

}  // namespace spyglass
