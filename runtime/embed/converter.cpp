#include "runtime/embed/converter.h"

#include <fmt/core.h>

#include <array>
#include <bit>

#include "vm/heap/factory.h"

namespace spyglass::inline v1::detail {

Value Converter::toGuest(const Argument& argument) const {
    return std::visit([this](const auto& data) { return this->convert(data); }, argument.data_);
}

Value Converter::convert(char32_t codePoint) {
    if (codePoint > Value::kMaxCodePoint) {
        Core::fail(Error::Kind::Conversion,
                   fmt::format("{:#x} is not a code point", std::uint32_t{codePoint}));
    }
    return Value::character(codePoint);
}

Value Converter::convert(std::int64_t number) const {
    return makeInteger(heap_, number);
}

Value Converter::convert(std::uint64_t number) const {
    if (std::in_range<std::int64_t>(number)) return convert(static_cast<std::int64_t>(number));
    return makeLargeInteger(heap_, false, std::bit_cast<std::array<std::uint8_t, 8>>(number));
}

Value Converter::convert(double number) const {
    return makeFloat(heap_, number);
}

Value Converter::convert(const std::string& utf8) const {
    const String text = makeString(heap_, utf8);
    // Only invalid UTF-8 fails to round-trip, and its U+FFFD always makes the string wide.
    if (text.isWide() && text.utf8() != utf8) {
        Core::fail(Error::Kind::Conversion, "a string is not UTF-8; pass it as bytes");
    }
    return text.value();
}

Value Converter::convert(const std::vector<std::byte>& bytes) const {
    return makeByteArray(heap_, {reinterpret_cast<const char*>(bytes.data()), bytes.size()})
        .value();
}

Value Converter::convert(const std::vector<Argument>& elements) const {
    std::vector<Value> values;
    values.reserve(elements.size());
    for (const Argument& element : elements) {
        values.push_back(toGuest(element));
    }
    return makeArray(heap_, values).value();
}

}  // namespace spyglass::inline v1::detail
