// A text buffer for reports of millions of lines. Appending is inline, unlike a std::string's.
#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

namespace spyglass::probes {

/// A JSON string. Each byte that is not part of valid UTF-8 becomes U+FFFD.
struct JsonString {
    std::string_view bytes;
};

/// In quotes, for a terminal. Control characters, and bytes that are not UTF-8, become `\xNN`.
struct Quoted {
    std::string_view bytes;
};

struct Base64 {
    std::string_view bytes;
};

/// `units` with a point before their last `places` digits, which may be 0 to 9.
struct Decimal {
    std::int64_t units;
    std::size_t places;
};

bool isUtf8(std::string_view bytes);

/// With `\xNN` for each control character and stray byte. Guest code chooses names, and must not be
/// able to forge a row or steer a terminal with one.
std::string printable(std::string_view name);

/// With every `old`, which must not be empty, replaced.
std::string replaced(std::string_view text, std::string_view old, std::string_view replacement);

std::string_view trimmed(std::string_view text, std::string_view blanks = " \t\r");

/// Answers what comes before the separator, or all if there is none, and leaves what comes after.
std::string_view takeUpTo(char separator, std::string_view& text);

inline constexpr std::string_view kBase64Digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Skips whatever is not a digit, such as padding and line ends.
std::string decodeBase64(std::string_view text);

class ReportText {
public:
    [[nodiscard]] std::string_view view() const { return {bytes_.data(), size_}; }
    void clear() { size_ = 0; }

    ReportText& operator<<(std::string_view text) {
        if (!text.empty()) std::memcpy(roomFor(text.size()), text.data(), text.size());
        size_ += text.size();
        return *this;
    }

    ReportText& operator<<(char character) {
        *roomFor(1) = character;
        size_ += 1;
        return *this;
    }

    ReportText& operator<<(std::int64_t number) {
        if (number >= 0 && number < 10) return *this << static_cast<char>('0' + number);
        return *this << Decimal{number, 0};
    }

    ReportText& operator<<(JsonString string);
    ReportText& operator<<(Quoted string);
    ReportText& operator<<(Base64 data);
    ReportText& operator<<(Decimal number);

private:
    char* roomFor(std::size_t count) {
        if (count > bytes_.size() - size_) grow(count);
        return bytes_.data() + size_;
    }
    void grow(std::size_t count);

    std::vector<char> bytes_;
    std::size_t size_ = 0;
};

}  // namespace spyglass::probes
