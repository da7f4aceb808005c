// An object is an 8-byte header and its named slots. An indexable one goes on with its length, as
// a SmallInteger, and its elements, padded with zeros to a whole word.
//
//   63            40 39     32 31              12 11       4 3      0
//   +---------------+---------+------------------+----------+--------+
//   | identity hash |  flags  |   class index    |  slots   | format |
//   +---------------+---------+------------------+----------+--------+
//   | named slots ...                                                |
//   | length                                      (indexable only)   |
//   | elements ...                                (indexable only)   |
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "vm/object/class_index.h"
#include "vm/object/value.h"

namespace spyglass {

enum class Format : std::uint8_t {
    Fixed,      ///< Named slots only.
    Ephemeron,  ///< As Fixed, but the slots are held only while something else holds the first.
    Closure,    ///< The address of its Code, then self and the captures.
    Float,      ///< One raw double.
    Native,     ///< The address of a Resource, which dies with the object.
    Free,       ///< A hole in the old space.
    Pointers,   ///< This format and the later ones are indexable.
    Weak,
    Words,
    DoubleWords,
    Bytes,
    Text,     ///< A string with a byte for each code point.
    WideText  ///< As large as Text, but its first word now points at a WordArray of code points.
};

/// The half of the header that all instances of a class start with.
class Shape {
public:
    static constexpr unsigned kMaxSlots = 255;

    constexpr Shape() = default;
    constexpr Shape(ClassIndex index, Format format, unsigned slotCount = 0)
        : bits_((static_cast<std::uint32_t>(index) << 12) | (slotCount << 4) |
                static_cast<std::uint32_t>(format)) {}

    [[nodiscard]] constexpr ClassIndex classIndex() const { return ClassIndex{bits_ >> 12}; }
    [[nodiscard]] constexpr unsigned slotCount() const { return (bits_ >> 4) & 0xFF; }
    [[nodiscard]] constexpr Format format() const { return static_cast<Format>(bits_ & 0xF); }
    [[nodiscard]] constexpr bool isIndexable() const { return format() >= Format::Pointers; }

    [[nodiscard]] constexpr std::size_t elementSize() const {
        if (format() >= Format::Bytes) return 1;
        return format() == Format::Words ? 4 : 8;
    }

    /// The size of an object of this shape, header included.
    [[nodiscard]] constexpr std::size_t byteSize(std::size_t length = 0) const {
        const std::size_t fixed = std::size_t{8} * (1 + slotCount());
        if (!isIndexable()) return fixed;
        return fixed + 8 + (((length * elementSize()) + 7) & ~std::size_t{7});
    }

    friend constexpr bool operator==(Shape, Shape) = default;

private:
    std::uint32_t bits_ = 0;
};

inline constexpr Shape kArrayShape{ClassIndex::Array, Format::Pointers};
inline constexpr Shape kByteArrayShape{ClassIndex::ByteArray, Format::Bytes};
inline constexpr Shape kByteStringShape{ClassIndex::ByteString, Format::Text};
inline constexpr Shape kBoxedFloatShape{ClassIndex::BoxedFloat64, Format::Float, 1};
inline constexpr Shape kBoxShape{ClassIndex::VariableBox, Format::Fixed, 1};

class Object {
public:
    enum Flag : std::uint8_t {
        ReadOnly = 1,
        Old = 2,
        Remembered = 4,  ///< Old, and on the list of those that may point at young objects.
        Marked = 8,
        Large = 16,     ///< Old, and in an allocation of its own.
        Replaced = 32,  ///< Every reference to it is about to be rewritten.
        Pinned = 64,    ///< The VM holds its address, so becomeForward: must refuse it.
        Awaited = 128   ///< The marker has more to do once it reaches this.
    };

    static constexpr std::uint32_t kHashMask = (1U << 24) - 1;

    explicit Object(Shape shape, std::uint8_t flags = 0) : shape_(shape), state_(flags) {}

    [[nodiscard]] Value value() const { return Value::object(this); }

    [[nodiscard]] Shape shape() const { return shape_; }
    void setShape(Shape shape) { shape_ = shape; }
    [[nodiscard]] ClassIndex classIndex() const { return shape_.classIndex(); }
    [[nodiscard]] Format format() const { return shape_.format(); }

    [[nodiscard]] bool has(unsigned anyOfFlags) const { return (state_ & anyOfFlags) != 0; }
    void set(unsigned flags) { state_ |= flags; }
    void clear(unsigned flags) { state_ &= ~flags; }

    /// Old, and not marked. Once marking has ended and until sweeping begins, that means dead.
    [[nodiscard]] bool isWhite() const { return (state_ & (Old | Marked)) == Old; }

    /// Zero until Heap::identityHash() first asks.
    [[nodiscard]] std::uint32_t hash() const { return state_ >> 8; }
    void setHash(std::uint32_t hash) { state_ = (state_ & 0xFF) | (hash << 8); }

    /// Write through Heap::store(), never through these, unless the value is immediate.
    [[nodiscard]] Value* words() { return reinterpret_cast<Value*>(this + 1); }
    [[nodiscard]] std::span<Value> slots() { return {words(), shape_.slotCount()}; }
    [[nodiscard]] Value& slot(std::size_t index) {
        assert(index < shape_.slotCount() + (shape_.isIndexable() ? 1 : 0) ||
               index < references().size());
        return words()[index];
    }

    [[nodiscard]] std::size_t length() {
        return static_cast<std::size_t>(slot(shape_.slotCount()).asInteger());
    }

    template <typename Element>
    [[nodiscard]] std::span<Element> elements() {
        assert(shape_.isIndexable() && sizeof(Element) == shape_.elementSize());
        return {reinterpret_cast<Element*>(words() + shape_.slotCount() + 1), length()};
    }

    [[nodiscard]] std::size_t byteSize() {
        return shape_.byteSize(shape_.isIndexable() ? length() : 0);
    }

    /// Every word that holds a value, weak ones included.
    [[nodiscard]] std::span<Value> references() {
        const std::size_t named = shape_.slotCount();
        if (format() <= Format::Closure) [[likely]] {
            return {words(), named};  // A Code's address is aligned, so it reads as an integer.
        }
        switch (format()) {
            case Format::Pointers:
            case Format::Weak: return {words(), named + 1 + length()};
            case Format::WideText: return {words(), named + 2};
            default: return {words(), shape_.isIndexable() ? named : 0};
        }
    }

private:
    Shape shape_;
    std::uint32_t state_;
};

static_assert(sizeof(Object) == 8);

namespace detail {

inline constexpr auto kImmediateClasses = [] {
    std::array<ClassIndex, 32> classes{};
    for (std::uint64_t bits = 0; bits < classes.size(); ++bits) {
        const Value value = Value::fromBits(bits);
        if (value.isInteger()) classes[bits] = ClassIndex::SmallInteger;
        if (value.isImmediateFloat()) classes[bits] = ClassIndex::SmallFloat64;
        if (value.isCharacter()) classes[bits] = ClassIndex::Character;
        if (value.isNil()) classes[bits] = ClassIndex::UndefinedObject;
        if (value.isFalse()) classes[bits] = ClassIndex::False;
        if (value.isTrue()) classes[bits] = ClassIndex::True;
    }
    return classes;
}();

}  // namespace detail

inline ClassIndex classIndexOf(Value value) {
    if (value.isObject()) [[likely]] {
        return value.asObject()->classIndex();
    }
    return detail::kImmediateClasses[value.bits() & 31];
}

inline bool hasShape(Value value, Shape shape) {
    return value.isObject() && value.asObject()->shape() == shape;
}

inline bool hasFormat(Value value, Format format) {
    return value.isObject() && value.asObject()->format() == format;
}

inline bool isFloat(Value value) {
    return value.isImmediateFloat() || hasShape(value, kBoxedFloatShape);
}

/// The value must be isFloat().
inline double floatOf(Value value) {
    if (value.isImmediateFloat()) return value.asImmediateFloat();
    return std::bit_cast<double>(value.asObject()->slot(0).bits());
}

}  // namespace spyglass
