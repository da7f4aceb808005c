#include "probes/support/report_text.h"

#include <algorithm>
#include <array>

namespace spyglass::probes {
namespace {

unsigned byteAt(std::string_view bytes, std::size_t index) {
    return index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : 0U;
}

/// The length of the UTF-8 sequence at the start, or 0 if there is no valid one.
std::size_t sequenceLength(std::string_view bytes) {
    constexpr std::array kLeastOfLength{0U, 0U, 0x80U, 0x800U, 0x10000U};
    const unsigned lead = byteAt(bytes, 0);
    if (lead < 0x80) return 1;
    if (lead < 0xC0 || lead >= 0xF8) return 0;
    const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    unsigned codePoint = lead & (0x7FU >> length);
    for (std::size_t index = 1; index < length; ++index) {
        if ((byteAt(bytes, index) & 0xC0) != 0x80) return 0;
        codePoint = codePoint << 6 | (byteAt(bytes, index) & 0x3F);
    }
    const bool isSurrogate = codePoint >= 0xD800 && codePoint <= 0xDFFF;
    return codePoint >= kLeastOfLength[length] && codePoint <= 0x10FFFF && !isSurrogate ? length
                                                                                        : 0;
}

constexpr auto kFourDigits = [] {
    std::array<std::array<char, 4>, 10'000> all{};
    const auto digit = [](std::size_t number) { return static_cast<char>('0' + (number % 10)); };
    for (std::size_t each = 0; each < all.size(); ++each) {
        all[each] = {digit(each / 1000), digit(each / 100), digit(each / 10), digit(each)};
    }
    return all;
}();

/// How many bytes at the start are printable ASCII that needs no escape. It looks at eight at once.
std::size_t plainLength(std::string_view bytes) {
    constexpr std::uint64_t kEach = 0x0101'0101'0101'0101;
    std::size_t length = 0;
    for (std::uint64_t word = 0; length + sizeof word <= bytes.size(); length += sizeof word) {
        std::memcpy(&word, &bytes[length], sizeof word);
        // Each term sets the top bit of some byte if there is one of its kind.
        const std::uint64_t control = word - (kEach * ' ');
        const std::uint64_t pastTilde = word | (word + kEach);
        const std::uint64_t quote = (word ^ (kEach * '"')) - kEach;
        const std::uint64_t backslash = (word ^ (kEach * '\\')) - kEach;
        if (((control | pastTilde | quote | backslash) & (kEach * 0x80)) != 0) break;
    }
    const auto isPlain = [](unsigned byte) {
        return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
    };
    while (isPlain(byteAt(bytes, length))) {
        ++length;
    }
    return length;
}

void addHex(ReportText& out, unsigned byte) {
    constexpr std::string_view kDigits = "0123456789abcdef";
    out << kDigits[byte >> 4] << kDigits[byte & 0xF];
}

std::string_view shortEscapeOf(char character) {
    switch (character) {
        case '"': return R"(\")";
        case '\\': return R"(\\)";
        case '\n': return R"(\n)";
        case '\r': return R"(\r)";
        case '\t': return R"(\t)";
        default: return {};
    }
}

/// One character, or one byte that is not part of any.
std::string_view firstCharacterOf(std::string_view bytes) {
    return bytes.substr(0, std::max(sequenceLength(bytes), std::size_t{1}));
}

/// Terminals obey the controls from U+0080 to U+009F too.
bool isControlOrStray(std::string_view character) {
    const unsigned lead = byteAt(character, 0);
    if (character.size() == 1) return lead < ' ' || lead > '~';
    return lead == 0xC2 && byteAt(character, 1) < 0xA0;
}

/// `escape` gets each control character, and each stray byte.
template <typename Escape>
void addInQuotes(ReportText& out, std::string_view bytes, const Escape& escape) {
    out << '"';
    while (true) {
        const std::size_t plain = plainLength(bytes);
        out << bytes.substr(0, plain);
        bytes.remove_prefix(plain);
        if (bytes.empty()) break;

        const std::string_view next = firstCharacterOf(bytes);
        if (const std::string_view known = shortEscapeOf(next[0]); !known.empty()) {
            out << known;
        } else if (isControlOrStray(next)) {
            escape(next);
        } else {
            out << next;
        }
        bytes.remove_prefix(next.size());
    }
    out << '"';
}

}  // namespace

bool isUtf8(std::string_view bytes) {
    bytes.remove_prefix(plainLength(bytes));
    while (!bytes.empty()) {
        const std::size_t length = byteAt(bytes, 0) < 0x80 ? 1 : sequenceLength(bytes);
        if (length == 0) return false;
        bytes.remove_prefix(length);
    }
    return true;
}

std::string_view trimmed(std::string_view text, std::string_view blanks) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string_view takeUpTo(char separator, std::string_view& text) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

std::string decodeBase64(std::string_view text) {
    std::string bytes;
    std::size_t bits = 0;
    std::size_t bitCount = 0;
    for (const char each : text) {
        const std::size_t digit = kBase64Digits.find(each);
        if (digit == std::string_view::npos) continue;
        bits = bits << 6 | digit;
        bitCount += 6;
        if (bitCount < 8) continue;
        bitCount -= 8;
        bytes += static_cast<char>(bits >> bitCount & 0xFF);
    }
    return bytes;
}

std::string printable(std::string_view name) {
    ReportText out;
    while (!name.empty()) {
        const std::string_view next = firstCharacterOf(name);
        if (isControlOrStray(next)) {
            addHex(out << R"(\x)", byteAt(next, next.size() - 1));
        } else {
            out << next;
        }
        name.remove_prefix(next.size());
    }
    return std::string(out.view());
}

std::string replaced(std::string_view text, std::string_view old, std::string_view replacement) {
    std::string result;
    for (std::size_t at = text.find(old); at != std::string_view::npos; at = text.find(old)) {
        result.append(text.substr(0, at)).append(replacement);
        text.remove_prefix(at + old.size());
    }
    return result.append(text);
}

ReportText& ReportText::operator<<(JsonString string) {
    addInQuotes(*this, string.bytes, [&](std::string_view odd) {
        if (isUtf8(odd)) {
            addHex(*this << R"(\u00)", byteAt(odd, odd.size() - 1));
        } else {
            *this << R"(\ufffd)";
        }
    });
    return *this;
}

ReportText& ReportText::operator<<(Quoted string) {
    addInQuotes(*this, string.bytes, [&](std::string_view odd) {
        for (std::size_t index = 0; index < odd.size(); ++index) {
            addHex(*this << R"(\x)", byteAt(odd, index));
        }
    });
    return *this;
}

ReportText& ReportText::operator<<(Base64 data) {
    for (std::size_t start = 0; start < data.bytes.size(); start += 3) {
        const std::string_view three = data.bytes.substr(start, 3);
        const unsigned bits = byteAt(three, 0) << 16 | byteAt(three, 1) << 8 | byteAt(three, 2);
        for (std::size_t digit = 0; digit < 4; ++digit) {
            *this << (digit <= three.size() ? kBase64Digits[bits >> (18 - 6 * digit) & 0x3F] : '=');
        }
    }
    return *this;
}

/// The digits go at the end of a run of zeros, four at a time. Each copy then has a fixed size and
/// takes too much, which is far quicker than one of the right size.
ReportText& ReportText::operator<<(Decimal number) {
    constexpr std::size_t kWidth = 24;
    std::array<char, 2 * kWidth> digits{};
    std::memset(digits.data(), '0', kWidth);
    const auto bits = static_cast<std::uint64_t>(number.units);
    std::size_t first = kWidth;
    for (std::uint64_t rest = number.units < 0 ? 0 - bits : bits; rest > 0; rest /= 10'000) {
        std::memcpy(&digits[first -= 4], &kFourDigits[rest % 10'000], 4);
    }
    const std::size_t point = kWidth - number.places;
    while (first < point && digits[first] == '0') {
        ++first;
    }
    first = std::min(first, point - 1);

    if (number.units < 0) *this << '-';
    std::memcpy(roomFor(kWidth), &digits[first], kWidth);
    size_ += point - first;
    if (number.places == 0) return *this;
    *this << '.';
    std::memcpy(roomFor(kWidth), &digits[point], kWidth);
    size_ += number.places;
    return *this;
}

void ReportText::grow(std::size_t count) {
    bytes_.resize(std::max(size_ + count, 2 * bytes_.size()));
}

}  // namespace spyglass::probes
