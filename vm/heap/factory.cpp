#include "vm/heap/factory.h"

#include <algorithm>
#include <array>
#include <bit>

#include "probes/support/utf8.h"
#include "vm/heap/widening.h"

namespace spyglass {
namespace {

/// The code points of a wide string. Like a variable's box, guest code never sees this object.
constexpr Shape kCodePointsShape{ClassIndex::VariableBox, Format::Words};

/// Makes `codePoints` the contents of a string that was narrow.
void attachCodePoints(Heap& heap, Object* string, Object* codePoints) {
    ClassIndex index = string->classIndex();
    if (index == ClassIndex::ByteString) index = ClassIndex::WideString;
    string->setShape(Shape(index, Format::WideText, string->shape().slotCount()));
    heap.store(string, string->references().back(), codePoints->value());
}

}  // namespace

Value boxFloat(Heap& heap, double number, Age age) {
    Object* box = heap.allocate(kBoxedFloatShape, 0, age);
    box->slot(0) = Value::fromBits(std::bit_cast<std::uint64_t>(number));
    return box->value();
}

Value makeLargeInteger(Heap& heap, bool negative, std::span<const std::uint8_t> magnitude,
                       Age age) {
    const ClassIndex index =
        negative ? ClassIndex::LargeNegativeInteger : ClassIndex::LargePositiveInteger;
    Object* integer = heap.allocate(Shape(index, Format::Bytes), magnitude.size(), age);
    std::ranges::copy(magnitude, integer->elements<std::uint8_t>().begin());
    return integer->value();
}

Value makeInteger(Heap& heap, std::int64_t number) {
    static_assert(std::endian::native == std::endian::little);
    if (Value::fitsInteger(number)) return Value::integer(number);
    const auto bits = static_cast<std::uint64_t>(number);
    const auto magnitude = std::bit_cast<std::array<std::uint8_t, 8>>(number < 0 ? 0 - bits : bits);
    return makeLargeInteger(heap, number < 0, magnitude);
}

Array makeArray(Heap& heap, std::size_t size, Age age) {
    return Array(heap.allocate(kArrayShape, size, age)->value());
}

Array makeArray(Heap& heap, std::span<const Value> elements, Age age) {
    const Array array = makeArray(heap, elements.size(), age);
    std::ranges::copy(elements, array.elements().begin());
    heap.noteStores(array.object(), array.elements());
    return array;
}

Bytes makeByteArray(Heap& heap, std::string_view bytes, Age age) {
    Object* array = heap.allocate(kByteArrayShape, bytes.size(), age);
    std::ranges::copy(bytes, array->elements<char>().begin());
    return Bytes(array->value());
}

String makeString(Heap& heap, std::string_view utf8, Age age) {
    if (!isAscii(utf8)) return makeString(heap, decodeUtf8(utf8), age);
    Object* string = heap.allocate(kByteStringShape, utf8.size(), age);
    std::ranges::copy(utf8, string->elements<char>().begin());
    return String(string->value());
}

String makeString(Heap& heap, std::u32string_view codePoints, Age age) {
    const String string(heap.allocate(kByteStringShape, codePoints.size(), age)->value());
    if (std::ranges::all_of(codePoints, [](char32_t each) { return each <= 0xFF; })) {
        std::ranges::transform(codePoints, string.narrow().begin(),
                               [](char32_t each) { return static_cast<std::uint8_t>(each); });
    } else {
        attachCodePoints(heap, string.object(),
                         heap.allocate(kCodePointsShape, codePoints.size(), age));
        std::ranges::copy(codePoints, string.wide().begin());
    }
    return string;
}

void widen(Heap& heap, String string) {
    if (string.isWide() || string.size() == 0) return;
    Object* codePoints = heap.allocate(kCodePointsShape, string.size());
    std::ranges::copy(string.narrow(), codePoints->elements<char32_t>().begin());
    attachCodePoints(heap, string.object(), codePoints);
}

void widenBlank(Heap& heap, String string) {
    if (string.size() == 0) return;
    attachCodePoints(heap, string.object(), heap.allocate(kCodePointsShape, string.size()));
}

void widenAs(Heap& heap, String string, String wide) {
    attachCodePoints(heap, string.object(), wide.object()->references().back().asObject());
}

Value makeNative(Heap& heap, std::unique_ptr<Resource> resource, ClassIndex index) {
    Object* handle = heap.allocate(Shape(index, Format::Native, 1), 0, Age::Old);
    handle->set(Object::Pinned);
    heap.adopt(handle, std::move(resource));
    return handle->value();
}

}  // namespace spyglass
