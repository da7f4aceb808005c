// Characters, and what Unicode says about each one.
#include <utf8proc.h>

#include <array>
#include <cstdint>
#include <functional>
#include <optional>

#include "runtime/primitives/families.h"
#include "runtime/primitives/text/code_points.h"

namespace spyglass {
namespace {

constexpr char32_t kFirstNonAscii = 128;

utf8proc_category_t categoryOf(char32_t character) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(character));
}

constexpr bool isBetween(char32_t character, char32_t first, char32_t last) {
    return character >= first && character <= last;
}

std::optional<char32_t> fromCodePoint(Unused /*self*/, std::int64_t codePoint) {
    if (codePoint < 0 || codePoint > Value::kMaxCodePoint) return std::nullopt;
    return static_cast<char32_t>(codePoint);
}

std::int64_t codePoint(char32_t self) {
    return self;
}

template <typename Order>
bool compare(char32_t self, char32_t other) {
    return Order{}(self, other);
}

/// Numbered as utf8proc does; Unicode class>>categoryNames lists them in that order.
std::int64_t category(char32_t self) {
    return categoryOf(self);
}

bool isUppercase(char32_t self) {
    if (self < kFirstNonAscii) return isBetween(self, 'A', 'Z');
    return categoryOf(self) == UTF8PROC_CATEGORY_LU;
}

bool isLowercase(char32_t self) {
    if (self < kFirstNonAscii) return isBetween(self, 'a', 'z');
    return categoryOf(self) == UTF8PROC_CATEGORY_LL;
}

bool isLetter(char32_t self) {
    if (self < kFirstNonAscii) return isLowercase(self) || isUppercase(self);
    const utf8proc_category_t found = categoryOf(self);
    return found >= UTF8PROC_CATEGORY_LU && found <= UTF8PROC_CATEGORY_LO;
}

bool isDigit(char32_t self) {
    if (self < kFirstNonAscii) return isBetween(self, '0', '9');
    return categoryOf(self) == UTF8PROC_CATEGORY_ND;
}

bool isAlphaNumeric(char32_t self) {
    return isLetter(self) || isDigit(self);
}

std::int64_t digitValue(char32_t self) {
    if (isBetween(self, '0', '9')) return self - '0';
    if (isBetween(self, 'A', 'Z')) return self - 'A' + 10;
    if (isBetween(self, 'a', 'z')) return self - 'a' + 10;
    if (!isDigit(self)) return -1;

    // Unicode promises that decimal digits come in unbroken runs of zero to nine.
    char32_t zero = self;
    while (isDigit(zero - 1)) {
        --zero;
    }
    return (self - zero) % 10;
}

std::int64_t displayWidth(char32_t self) {
    return utf8proc_charwidth(static_cast<utf8proc_int32_t>(self));
}

}  // namespace

PrimitiveRows characterPrimitives() {
    static constexpr std::array kRows{
        primitive<fromCodePoint>("characterFromCodePoint"),
        primitive<codePoint>("characterCodePoint"),
        primitive<compare<std::less<>>>("characterLess"),
        primitive<compare<std::less_equal<>>>("characterLessOrEqual"),
        primitive<compare<std::greater<>>>("characterGreater"),
        primitive<compare<std::greater_equal<>>>("characterGreaterOrEqual"),
        primitive<category>("characterCategory"),
        primitive<isUppercase>("characterIsUppercase"),
        primitive<isLowercase>("characterIsLowercase"),
        primitive<isLetter>("characterIsLetter"),
        primitive<isDigit>("characterIsDigit"),
        primitive<isAlphaNumeric>("characterIsAlphaNumeric"),
        primitive<isSeparator>("characterIsSeparator"),
        primitive<digitValue>("characterDigitValue"),
        primitive<displayWidth>("characterDisplayWidth"),
        primitive<uppercaseOf>("characterAsUppercase"),
        primitive<lowercaseOf>("characterAsLowercase"),
    };
    return kRows;
}

}  // namespace spyglass
