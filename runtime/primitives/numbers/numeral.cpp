// Numbers as text, and back. NumberParser knows the whole syntax; this reads its commonest forms.
#include "runtime/primitives/numbers/numeral.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "runtime/primitives/families.h"
#include "runtime/primitives/numbers/calculation.h"
#include "vm/heap/widening.h"

namespace spyglass {
namespace {

bool isBase(std::int64_t base) {
    return base >= 2 && base <= 36;
}

std::optional<std::string> printInBase(Integer self, std::int64_t base) {
    if (!isBase(base)) return std::nullopt;
    const Limbs limbs(self);
    if (!Cost::ofDigits(static_cast<double>(mpz_size(limbs.get()))).isShort()) return std::nullopt;
    const std::size_t digits = mpz_sizeinbase(limbs.get(), static_cast<int>(base));
    Scratch scratch;
    std::string text(digits + 2, '\0');
    mpz_get_str(text.data(), -static_cast<int>(base), limbs.get());  // Minus asks for capitals.
    text.resize(text.find('\0'));
    return text;
}

String printSmallInteger(Heap& heap, std::int64_t self) {
    std::array<char, 20> text{};
    const char* end = std::to_chars(text.begin(), text.end(), self).ptr;
    return makeString(heap, std::string_view(text.data(), end));
}

/// Fails unless the text is nothing but digits of that base, in either case, and is short.
std::optional<Value> parseDigits(Heap& heap, Unused /*self*/, String digits, std::int64_t base) {
    if (!isBase(base)) return std::nullopt;
    const double bits = static_cast<double>(digits.size()) * std::log2(static_cast<double>(base));
    if (!Cost::ofDigits(bits / GMP_NUMB_BITS).isShort()) return std::nullopt;
    const std::string text = digits.utf8();
    Scratch scratch;
    mpz_class result;
    if (!std::ranges::all_of(text, [](char each) { return each >= '0'; }) ||
        result.set_str(text, static_cast<int>(base)) != 0) {
        return std::nullopt;
    }
    return makeInteger(heap, result);
}

template <typename Number>
std::optional<Number> parseWhole(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc{} || end != text.end()) return std::nullopt;
    return number;
}

/// Empty for a wide string or a long one, which is left to NumberParser.
std::string_view narrowText(String string) {
    if (string.isWide() || string.size() > kTextPiece) return {};
    return {reinterpret_cast<const char*>(string.narrow().data()), string.size()};
}

std::optional<std::int64_t> parseInteger(String self) {
    return parseWhole<std::int64_t>(narrowText(self));
}

/// Reads a text that is wholly a word-sized decimal integer, or a float such as -1.5e3.
std::optional<Value> parseDecimal(Heap& heap, String self) {
    if (const auto integer = parseInteger(self)) return makeInteger(heap, *integer);

    const std::string_view text = narrowText(self);
    const auto isDigitAt = [&](std::size_t index) {
        return index < text.size() && text[index] >= '0' && text[index] <= '9';
    };
    const std::size_t point = text.find('.');
    if (!isDigitAt(point - 1) || !isDigitAt(point + 1)) return std::nullopt;
    if (const auto number = parseWhole<double>(text)) return makeFloat(heap, *number);
    return std::nullopt;
}

}  // namespace

std::optional<std::string> printFloat(double self) {
    if (!std::isfinite(self)) return std::nullopt;
    const double size = std::abs(self);
    const bool isPlain = size == 0 || (size >= 1e-4 && size < 1e6);
    const auto format = isPlain ? std::chars_format::fixed : std::chars_format::scientific;
    std::array<char, 32> buffer{};
    const std::string_view text(buffer.data(),
                                std::to_chars(buffer.begin(), buffer.end(), self, format).ptr);

    const std::size_t mark = text.find('e');
    std::string result(text.substr(0, mark));
    if (result.find('.') == std::string::npos) result += ".0";
    if (isPlain) return result;
    return result + 'e' + std::to_string(std::stoi(std::string(text.substr(mark + 1))));
}

PrimitiveRows numeralPrimitives() {
    static constexpr std::array kRows{
        primitive<printInBase>("numeralPrintInBase"),
        primitive<printSmallInteger>("numeralPrintSmallInteger"),
        primitive<printFloat>("numeralPrintFloat"),
        primitive<parseDigits>("numeralParseDigits"),
        primitive<parseInteger>("numeralParseInteger"),
        primitive<parseDecimal>("numeralParseDecimal"),
    };
    return kRows;
}

}  // namespace spyglass
