// Makes the kernel's objects from C++ data. Nothing here collects, so values stay where they are.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "vm/heap/heap.h"
#include "vm/object/views.h"

namespace spyglass {

Value boxFloat(Heap& heap, double number, Age age = Age::Young);

inline Value makeFloat(Heap& heap, double number, Age age = Age::Young) {
    const Value immediate = Value::tryFloat(number);
    return immediate.isImmediateFloat() ? immediate : boxFloat(heap, number, age);
}

/// A large integer is Bytes: its magnitude, low byte first, with no leading zero. The padding makes
/// that a whole number of GMP limbs. The magnitude must not fit a SmallInteger.
Value makeLargeInteger(Heap& heap, bool negative, std::span<const std::uint8_t> magnitude,
                       Age age = Age::Young);

Value makeInteger(Heap& heap, std::int64_t number);

Array makeArray(Heap& heap, std::size_t size, Age age = Age::Young);
Array makeArray(Heap& heap, std::span<const Value> elements, Age age = Age::Young);
Bytes makeByteArray(Heap& heap, std::string_view bytes, Age age = Age::Young);

/// Each byte that is not part of valid UTF-8 becomes U+FFFD.
String makeString(Heap& heap, std::string_view utf8, Age age = Age::Young);
String makeString(Heap& heap, std::u32string_view codePoints, Age age = Age::Young);

/// Lets a string hold any code point, without changing its identity. An empty one stays as it is.
void widen(Heap& heap, String string);

Value makeNative(Heap& heap, std::unique_ptr<Resource> resource,
                 ClassIndex index = ClassIndex::NativeHandle);

}  // namespace spyglass
