#include "compiler/syntax/unicode.h"

#include <utf8proc.h>

#include <array>

namespace spyglass {
namespace {

constexpr char32_t kFirstNonAscii = 0x80;

bool isInCategories(char32_t c, utf8proc_category_t first, utf8proc_category_t last) {
    const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(c));
    return category >= first && category <= last;
}

}  // namespace

CodePoint firstCodePoint(std::string_view text) {
    if (text.empty()) return {};
    if (const auto byte = static_cast<unsigned char>(text[0]); byte < kFirstNonAscii) {
        return {byte, 1};
    }
    utf8proc_int32_t value = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &value);
    if (size < 0) return {};
    return {static_cast<char32_t>(value), static_cast<std::size_t>(size)};
}

void appendUtf8(std::string& text, char32_t codePoint) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(codePoint), bytes.data());
    text.append(bytes.begin(), bytes.begin() + size);
}

bool startsName(char32_t c) {
    if (c < kFirstNonAscii) return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    return isInCategories(c, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LO);
}

bool continuesName(char32_t c) {
    if (c < kFirstNonAscii) return startsName(c) || isDecimalDigit(c);
    // Letters, then the combining marks that many scripts spell with, then digits.
    return isInCategories(c, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_ND);
}

bool isOperatorCharacter(char32_t c) {
    constexpr std::u32string_view kOperators = U"+-*/\\~<>=@%|&?!,\u00b7";
    if (kOperators.find(c) != std::u32string_view::npos) return true;
    return c >= kFirstNonAscii && isInCategories(c, UTF8PROC_CATEGORY_SM, UTF8PROC_CATEGORY_SM);
}

bool isSeparator(char32_t c) {
    if (c < kFirstNonAscii) return c == ' ' || (c >= '\t' && c <= '\r');
    // Joining two files leaves the second one's byte-order mark in the middle.
    return c == U'\uFEFF' || isInCategories(c, UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_ZP);
}

}  // namespace spyglass
