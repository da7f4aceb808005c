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

bool startsName(char32_t c);
bool continuesName(char32_t c);
bool isOperatorCharacter(char32_t c);
bool isSeparator(char32_t c);

}  // namespace spyglass
