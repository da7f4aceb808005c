// What every object can do, whatever its format: be indexed, copied, hashed and made read-only.
#include <array>
#include <cstdint>
#include <limits>
#include <optional>

#include "runtime/primitives/families.h"
#include "runtime/primitives/objects/pieces.h"
#include "vm/heap/widening.h"

namespace spyglass {
namespace {

/// An object with elements, of any format.
class AnyIndexable : public View {
public:
    using View::View;

    static bool accepts(Value value) {
        return value.isObject() && value.asObject()->shape().isIndexable();
    }

    /// The place, from 0, of the element that guest code calls `index`.
    [[nodiscard]] std::optional<std::size_t> placeOf(std::int64_t index) const {
        const auto place = static_cast<std::size_t>(index - 1);
        return place < object()->length() ? std::optional(place) : std::nullopt;
    }
};

bool isLargeInteger(Value value) {
    const ClassIndex index = classIndexOf(value);
    return index == ClassIndex::LargePositiveInteger || index == ClassIndex::LargeNegativeInteger;
}

bool isClass(Value value) {
    const ClassIndex index = classIndexOf(value);
    return index == ClassIndex::Metaclass || static_cast<std::uint32_t>(index) % 2 == 1;
}

/// Whether the VM counts on this value never changing, or on there being only one of it.
bool isConstant(Value value) {
    if (!value.isObject() || Symbol::accepts(value) || isLargeInteger(value)) return true;
    const Format format = value.asObject()->format();
    return format == Format::Closure || format == Format::Float || format == Format::Native ||
           isClass(value) || classIndexOf(value) == ClassIndex::GlobalCell;
}

Value unsignedToGuest(Heap& heap, std::uint64_t number) {
    if (number <= Value::kMaxInteger) return Value::integer(static_cast<std::int64_t>(number));
    const auto magnitude = std::bit_cast<std::array<std::uint8_t, sizeof number>>(number);
    return makeLargeInteger(heap, false, magnitude);
}

std::optional<std::uint64_t> unsignedFromGuest(Value value) {
    if (value.isInteger() && value.asInteger() >= 0) return value.asInteger();
    if (classIndexOf(value) != ClassIndex::LargePositiveInteger) return std::nullopt;
    if (Bytes(value).size() > sizeof(std::uint64_t)) return std::nullopt;
    std::uint64_t number = 0;
    std::memcpy(&number, Bytes(value).elements().data(), Bytes(value).size());
    return number;
}

template <typename Element>
Done storeUnsigned(Object* object, std::size_t place, Value value) {
    const auto number = unsignedFromGuest(value);
    if (!number || *number > std::numeric_limits<Element>::max()) return Done::No;
    object->elements<Element>()[place] = static_cast<Element>(*number);
    return Done::Yes;
}

Done storeCharacter(Heap& heap, String string, std::size_t place, Value value) {
    if (!value.isCharacter()) return Done::No;
    const char32_t codePoint = value.asCharacter();
    if (!string.isWide() && codePoint > std::numeric_limits<std::uint8_t>::max()) {
        if (isTooLongToWiden(string)) return Done::No;
        widen(heap, string);
    }
    if (string.isWide()) {
        string.wide()[place] = codePoint;
    } else {
        string.narrow()[place] = static_cast<std::uint8_t>(codePoint);
    }
    return Done::Yes;
}

Done storeElement(Heap& heap, Object* object, std::size_t place, Value value) {
    switch (object->format()) {
        case Format::Pointers:
        case Format::Weak:
            heap.store(object, object->elements<Value>()[place], value);
            return Done::Yes;
        case Format::Bytes: return storeUnsigned<std::uint8_t>(object, place, value);
        case Format::Words: return storeUnsigned<std::uint32_t>(object, place, value);
        case Format::DoubleWords: return storeUnsigned<std::uint64_t>(object, place, value);
        default: return storeCharacter(heap, String(object->value()), place, value);
    }
}

std::optional<Value> basicAt(Heap& heap, AnyIndexable self, std::int64_t index) {
    const auto place = self.placeOf(index);
    if (!place) return std::nullopt;
    Object* object = self.object();
    switch (object->format()) {
        case Format::Weak:
            heap.clearDead(object, object->elements<Value>().subspan(*place, 1));
            [[fallthrough]];
        case Format::Pointers: return object->elements<Value>()[*place];
        case Format::Bytes: return Value::integer(object->elements<std::uint8_t>()[*place]);
        case Format::Words: return Value::integer(object->elements<std::uint32_t>()[*place]);
        case Format::DoubleWords:
            return unsignedToGuest(heap, object->elements<std::uint64_t>()[*place]);
        default: return Value::character(String(self.value()).at(*place));
    }
}

std::optional<Value> basicAtPut(Heap& heap, AnyIndexable self, std::int64_t index, Value value) {
    const auto place = self.placeOf(index);
    if (!place || self.isReadOnly() || isConstant(self.value())) return std::nullopt;
    if (storeElement(heap, self.object(), *place, value) == Done::No) return std::nullopt;
    return value;
}

std::int64_t basicSize(AnyIndexable self) {
    return static_cast<std::int64_t>(self.object()->length());
}

std::optional<Value> shallowCopy(Heap& heap, Value self) {
    if (isConstant(self)) return self;
    Object* object = self.asObject();
    const bool isLong = object->has(Object::Large) && object->shape().isIndexable() &&
                        object->length() * object->shape().elementSize() > kPieceBytes;
    if (isLong) return std::nullopt;
    return heap.clone(object)->value();
}

std::int64_t identityHash(Heap& heap, Value self) {
    if (self.isObject()) return heap.identityHash(self.asObject());
    if (self.isInteger()) return self.asInteger();
    if (self.isCharacter()) return self.asCharacter();

    // A round float differs from its neighbours only in its high bits, so mix them downwards.
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    return static_cast<std::int64_t>(((self.bits() ^ (self.bits() >> 32)) * kGoldenRatio) >> 34);
}

std::int64_t sizeInMemory(Value self) {
    if (!self.isObject()) return 0;
    std::size_t bytes = self.asObject()->byteSize();
    if (hasFormat(self, Format::WideText)) {
        bytes += self.asObject()->references().back().asObject()->byteSize();
    }
    return static_cast<std::int64_t>(bytes);
}

bool isImmediate(Value self) {
    return !self.isObject();
}

bool isReadOnly(Value self) {
    return !self.isObject() || self.asObject()->has(Object::ReadOnly);
}

/// Answers whether the object was read-only before.
std::optional<bool> setReadOnly(Value self, bool readOnly) {
    const bool before = isReadOnly(self);
    if (readOnly == before) return before;
    if (isConstant(self)) return std::nullopt;
    if (readOnly) {
        self.asObject()->set(Object::ReadOnly);
    } else {
        self.asObject()->clear(Object::ReadOnly);
    }
    return before;
}

}  // namespace

PrimitiveRows objectPrimitives() {
    static constexpr std::array kRows{
        primitive<basicAt>("basicAt"),
        primitive<basicAtPut>("basicAtPut", Effect::PutsLast),
        primitive<basicSize>("basicSize"),
        primitive<shallowCopy>("shallowCopy"),
        primitive<identityHash>("identityHash"),
        primitive<sizeInMemory>("objectSizeInMemory"),
        primitive<isImmediate>("objectIsImmediate"),
        primitive<isReadOnly>("objectIsReadOnly"),
        primitive<setReadOnly>("objectSetReadOnly"),
    };
    return kRows;
}

}  // namespace spyglass
