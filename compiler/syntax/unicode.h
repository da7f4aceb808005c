#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace spyglass {

struct CodePoint {
    char32_t value = 0;
    std::size_t size = 0;  ///< In bytes. Zero at the end of the text, or where it is not UTF-8.
};

CodePoint firstCodePoint(std::string_view text);
void appendUtf8(std::string& text, char32_t codePoint);

constexpr bool isDecimalDigit(char32_t c) {
    return c >= '0' && c <= '9';
}

constexpr bool isHighSurrogate(char32_t unit) {
    return unit >= 0xD800 && unit < 0xDC00;
}

constexpr bool isLowSurrogate(char32_t unit) {
    return unit >= 0xDC00 && unit < 0xE000;
}

constexpr char32_t joinSurrogates(char32_t high, char32_t low) {
    return 0x10000 + ((high - 0xD800) << 10U) + (low - 0xDC00);
}

bool startsName(char32_t c);
bool continuesName(char32_t c);
bool isOperatorCharacter(char32_t c);
bool isSeparator(char32_t c);

}  // namespace spyglass
