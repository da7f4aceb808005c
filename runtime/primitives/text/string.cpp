// Comparing, searching and copying strings. A wide string may hold only small code points, so no
// answer depends on width, and a new string is narrow whenever its content allows.
// Each primitive fails rather than handle more than a piece, and String-pieces then takes over.
#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <cstring>
#include <functional>
#include <numeric>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "probes/support/utf8.h"
#include "runtime/primitives/families.h"
#include "runtime/primitives/string_hash.h"
#include "runtime/primitives/text/code_points.h"
#include "runtime/primitives/text/piece.h"

namespace spyglass {
namespace {

using Narrow = std::span<std::uint8_t>;
using Wide = std::span<char32_t>;

constexpr char32_t kLastNarrow = 255;
constexpr std::size_t kNotFound = std::string_view::npos;

std::string_view viewOf(Narrow text) {
    return {reinterpret_cast<const char*>(text.data()), text.size()};
}

std::u32string_view viewOf(Wide text) {
    return {text.data(), text.size()};
}

/// Calls `visitor` with the code points of both strings, each at its own width.
template <typename Visitor>
auto visitBoth(String left, String right, const Visitor& visitor) {
    return left.visit([&](auto first) {
        return right.visit([&](auto second) { return visitor(first, second); });
    });
}

// Comparing

int order(Narrow left, Narrow right) {
    return viewOf(left).compare(viewOf(right));
}

template <typename Left, typename Right>
int order(Left left, Right right) {
    const auto [first, second] =
        std::mismatch(left.begin(), left.end(), right.begin(), right.end());
    if (first == left.end()) return second == right.end() ? 0 : -1;
    return second == right.end() || *first > *second ? 1 : -1;
}

/// The order of the two from an offset on. Nothing if it is not settled within a piece.
std::optional<int> orderFrom(String self, String other, std::size_t from) {
    const int sign = visitBoth(self, other, [from](auto left, auto right) {
        return order(pieceOf(left, from, 1), pieceOf(right, from, 1));
    });
    if (sign == 0 && self.size() - from > kTextPiece) return std::nullopt;
    return sign;
}

std::optional<std::int64_t> compareFrom(String self, String other, std::int64_t start) {
    return orderFrom(self, other, offsetOf(start, std::min(self.size(), other.size())));
}

template <typename Order>
std::optional<bool> compareStrings(String self, String other) {
    if (self.size() <= kTextPiece) [[likely]] {
        return Order{}(
            visitBoth(self, other, [](auto left, auto right) { return order(left, right); }), 0);
    }
    const std::optional<int> sign = orderFrom(self, other, 0);
    return sign ? std::optional(Order{}(*sign, 0)) : std::nullopt;
}

std::optional<bool> equal(String self, Value other) {
    if (self.value() == other) return true;
    if (!String::accepts(other) || self.size() != String(other).size()) return false;
    if (Symbol::accepts(self.value()) && Symbol::accepts(other)) return false;
    return compareStrings<std::equal_to<>>(self, String(other));
}

template <typename Text>
bool fitsNarrow(const Text& text) {
    return std::all_of(text.begin(), text.end(), [](char32_t each) { return each <= kLastNarrow; });
}

std::size_t hashOf(Narrow text) {
    return std::hash<std::string_view>{}(viewOf(text));
}

std::size_t hashOf(Wide text) {
    if (!fitsNarrow(text)) return std::hash<std::u32string_view>{}(viewOf(text));
    return std::hash<std::string>{}(std::string(text.begin(), text.end()));
}

// Searching

using Index = std::optional<std::int64_t>;

/// Answers what `search` finds in the piece at `start`, or 0 if that was the last.
template <typename Text, typename Search>
Index searchPiece(Text text, std::int64_t start, std::size_t overlap, const Search& search) {
    const std::size_t from = offsetOf(start, text.size());
    const Text piece = pieceOf(text, from, overlap);
    const std::size_t offset = search(piece);
    if (offset != kNotFound) return static_cast<std::int64_t>(from + offset) + 1;
    return piece.end() == text.end() ? Index(0) : std::nullopt;
}

Index indexOf(String self, Value element, std::int64_t start) {
    if (!element.isCharacter()) return 0;
    const char32_t character = element.asCharacter();
    if (self.isWide()) {
        return searchPiece(self.wide(), start, 0,
                           [=](Wide piece) { return viewOf(piece).find(character); });
    }
    if (character > kLastNarrow) return 0;
    return searchPiece(self.narrow(), start, 0, [=](Narrow piece) {
        return viewOf(piece).find(static_cast<char>(character));
    });
}

constexpr auto kEndsLine = [](char32_t each) { return each == '\n' || each == '\r'; };

/// memchr is faster, but must not look through a whole piece for LF where lines end in CR.
Index lineEndIn(Narrow text, std::int64_t start) {
    constexpr std::size_t kLongestUsualLine = 256;
    const std::size_t from = offsetOf(start, text.size());
    const std::string_view near = viewOf(text).substr(from, kLongestUsualLine);
    const std::size_t feed = near.find('\n');
    const std::size_t end = std::min(feed, near.substr(0, feed).find('\r'));
    return end == kNotFound ? findInPiece(text, start, kEndsLine) : Index(from + end + 1);
}

Index lineEnd(String self, std::int64_t start) {
    return self.isWide() ? findInPiece(self.wide(), start, kEndsLine)
                         : lineEndIn(self.narrow(), start);
}

Index lineEndInBytes(Bytes self, std::int64_t start) {
    return lineEndIn(self.elements(), start);
}

std::size_t locate(Narrow text, Narrow pattern) {
    if (pattern.size() == 1) return viewOf(text).find(viewOf(pattern).front());
    // Unlike string_view::find, memmem takes linear time whatever the pattern.
    const void* found = memmem(text.data(), text.size(), pattern.data(), pattern.size());
    if (found == nullptr) return kNotFound;
    return static_cast<std::size_t>(static_cast<const std::uint8_t*>(found) - text.data());
}

/// The search of Knuth, Morris and Pratt, which never steps back in the text. The standard
/// library's searchers promise no better than quadratic time.
template <typename Text, typename Pattern>
std::size_t locateLong(Text text, Pattern pattern) {
    // For each length of a match, the longest shorter one that ends at the same place.
    std::vector<std::size_t> shorter(pattern.size() + 1);
    const auto extend = [&](std::size_t matched, char32_t next) {
        while (matched > 0 && pattern[matched] != next) {
            matched = shorter[matched];
        }
        return pattern[matched] == next ? matched + 1 : 0;
    };
    for (std::size_t length = 1; length < pattern.size(); ++length) {
        shorter[length + 1] = extend(shorter[length], pattern[length]);
    }
    std::size_t matched = 0;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        matched = extend(matched, text[offset]);
        if (matched == pattern.size()) return offset + 1 - matched;
    }
    return kNotFound;
}

template <typename Text, typename Pattern>
std::size_t locate(Text text, Pattern pattern) {
    constexpr std::size_t kLongestShortPattern = 32;
    if (pattern.size() > text.size()) return kNotFound;
    if (pattern.size() > kLongestShortPattern) return locateLong(text, pattern);
    const auto found = std::search(text.begin(), text.end(), pattern.begin(), pattern.end());
    return found == text.end() ? kNotFound : static_cast<std::size_t>(found - text.begin());
}

/// As in Pharo, the empty string is found nowhere.
Index find(String self, String pattern, std::int64_t start) {
    if (pattern.size() == 0 || pattern.size() > self.size()) return 0;
    if (pattern.size() > kTextPiece) return std::nullopt;
    return visitBoth(self, pattern, [start](auto text, auto wanted) {
        return searchPiece(text, start, wanted.size() - 1,
                           [wanted](auto piece) { return locate(piece, wanted); });
    });
}

std::optional<bool> occursAt(String self, String part, std::int64_t index) {
    const auto from = static_cast<std::size_t>(index - 1);
    if (index < 1 || from + part.size() > self.size()) return false;
    if (part.size() > kTextPiece) return std::nullopt;
    return visitBoth(self, part, [from](auto text, auto wanted) {
        return order(text.subspan(from, wanted.size()), wanted) == 0;
    });
}

// Copying

String blankString(Heap& heap, std::size_t size, bool wide) {
    const String result(heap.allocate(kByteStringShape, size)->value());
    if (wide) widenBlank(heap, result);
    return result;
}

/// Every code point of `text` must fit the width of `target`.
template <typename Text>
void copyInto(String target, std::size_t offset, Text text) {
    target.visit(
        [&](auto room) { std::copy(text.begin(), text.end(), room.subspan(offset).begin()); });
}

template <typename Text>
String stringOf(Heap& heap, Text text) {
    const String result = blankString(heap, text.size(), !fitsNarrow(text));
    copyInto(result, 0, text);
    return result;
}

template <typename Text>
std::optional<String> stringOfPiece(Heap& heap, Text text) {
    if (text.size() > kTextPiece) return std::nullopt;
    return stringOf(heap, text);
}

bool isNarrowInContent(String self) {
    return !self.isWide() || fitsNarrow(self.wide());
}

std::optional<bool> isAsciiString(String self) {
    if (self.size() > kTextPiece) return std::nullopt;
    if (!self.isWide()) return isAscii(viewOf(self.narrow()));
    return std::ranges::all_of(self.wide(), [](char32_t each) { return each < 128; });
}

std::optional<bool> isOctetString(String self) {
    if (self.isWide() && self.size() > kTextPiece) return std::nullopt;
    return isNarrowInContent(self);
}

std::optional<String> concatenate(Heap& heap, String self, String other) {
    if (self.size() + other.size() > kTextPiece) return std::nullopt;
    const bool wide = !isNarrowInContent(self) || !isNarrowInContent(other);
    const String result = blankString(heap, self.size() + other.size(), wide);
    self.visit([&](auto text) { copyInto(result, 0, text); });
    other.visit([&](auto text) { copyInto(result, self.size(), text); });
    return result;
}

std::optional<String> copyRange(Heap& heap, String self, std::int64_t start, std::int64_t stop) {
    if (stop < start) return blankString(heap, 0, false);
    if (start < 1 || static_cast<std::size_t>(stop) > self.size()) return std::nullopt;
    const auto from = static_cast<std::size_t>(start - 1);
    const auto count = static_cast<std::size_t>(stop - start + 1);
    return self.visit([&](auto text) { return stringOfPiece(heap, text.subspan(from, count)); });
}

/// The runs between separators. Only a plain string's are sure to be plain strings too.
template <typename Test>
std::optional<Array> piecesBetween(Heap& heap, String self, const Test& separates) {
    if (!hasShape(self.value(), kByteStringShape) || self.size() > kTextPiece) return std::nullopt;
    const Narrow text = self.narrow();
    std::size_t count = 0;
    bool isBetween = true;
    for (const std::uint8_t each : text) {
        const bool wasBetween = std::exchange(isBetween, separates(each));
        count += static_cast<std::size_t>(wasBetween && !isBetween);
    }
    heap.requireRoom(count * kByteStringShape.byteSize(1));
    const Array pieces = makeArray(heap, count);
    auto end = text.begin();
    for (Value& piece : pieces.elements()) {
        const auto start = std::find_if_not(end, text.end(), separates);
        end = std::find_if(start, text.end(), separates);
        piece = stringOf(heap, Narrow(start, end)).value();
    }
    heap.noteStores(pieces.object(), pieces.elements());
    return pieces;
}

std::optional<Array> words(Heap& heap, String self) {
    return piecesBetween(heap, self, [](char32_t each) { return isSeparator(each); });
}

std::optional<Array> pieces(Heap& heap, String self, String separators) {
    if (separators.isWide() || separators.size() > kTextPiece) return std::nullopt;
    if (separators.size() == 1) {
        return piecesBetween(
            heap, self, [one = separators.narrow()[0]](std::uint8_t each) { return each == one; });
    }
    std::bitset<kLastNarrow + 1> separates;
    for (const std::uint8_t each : separators.narrow()) {
        separates.set(each);
    }
    return piecesBetween(heap, self, [&](std::uint8_t each) { return separates.test(each); });
}

std::optional<String> reversed(Heap& heap, String self) {
    return self.visit([&](auto text) { return stringOfPiece(heap, std::views::reverse(text)); });
}

/// In ASCII, the mapping changes the case of the 26 letters from `kFirst` on.
template <char32_t (*kMapping)(char32_t), std::uint8_t kFirst>
std::optional<String> mapped(Heap& heap, String self) {
    if (!self.isWide() && isAsciiString(self) == true) {
        const String result = blankString(heap, self.size(), false);
        std::ranges::transform(self.narrow(), result.narrow().begin(), [](std::uint8_t each) {
            return static_cast<std::uint8_t>(each >= kFirst && each < kFirst + 26 ? each ^ ' '
                                                                                  : each);
        });
        return result;
    }
    const auto mapping = [](char32_t each) { return kMapping(each); };
    return self.visit(
        [&](auto text) { return stringOfPiece(heap, std::views::transform(text, mapping)); });
}

String fromCharacter(Heap& heap, char32_t self) {
    return stringOf(heap, Wide(&self, 1));
}

std::optional<String> fromBytes(Heap& heap, Bytes self) {
    return stringOfPiece(heap, self.elements());
}

std::optional<Bytes> narrowBytes(Heap& heap, String self) {
    if (self.isWide() || self.size() > kTextPiece) return std::nullopt;
    return makeByteArray(heap, viewOf(self.narrow()));
}

bool isStoredWide(String self) {
    return self.isWide();
}

Done takeCodePoints(Heap& heap, String self, String wide) {
    if (self.isReadOnly() || Symbol::accepts(self.value()) || wide.isReadOnly() || !wide.isWide() ||
        wide.size() != self.size()) {
        return Done::No;
    }
    if (!self.isWide()) widenAs(heap, self, wide);
    return Done::Yes;
}

}  // namespace

std::int64_t hashOfString(String string) {
    // Guest code multiplies hashes together, and 30 bits keep a product a SmallInteger.
    constexpr std::size_t kMask = (std::size_t{1} << 30) - 1;
    return static_cast<std::int64_t>(string.visit([](auto text) { return hashOf(text); }) & kMask);
}

PrimitiveRows stringPrimitives() {
    static constexpr std::array kRows{
        primitive<equal>("stringEqual", Effect::Compares),
        primitive<compareStrings<std::less<>>>("stringLess", Effect::Compares),
        primitive<compareStrings<std::less_equal<>>>("stringLessOrEqual", Effect::Compares),
        primitive<compareStrings<std::greater<>>>("stringGreater", Effect::Compares),
        primitive<compareStrings<std::greater_equal<>>>("stringGreaterOrEqual", Effect::Compares),
        primitive<compareFrom>("stringCompareFrom"),
        primitive<indexOf>("stringIndexOf", Effect::Searches),
        primitive<lineEnd>("stringLineEnd", Effect::Searches),
        primitive<lineEndInBytes>("stringLineEndInBytes", Effect::Searches),
        primitive<find>("stringFind", Effect::Searches),
        primitive<occursAt>("stringOccursAt"),
        primitive<isAsciiString>("stringIsAscii"),
        primitive<isOctetString>("stringIsNarrowInContent"),
        primitive<concatenate>("stringConcatenate"),
        primitive<copyRange>("stringCopyRange"),
        primitive<words>("stringWords"),
        primitive<pieces>("stringPieces"),
        primitive<reversed>("stringReversed"),
        primitive<mapped<lowercaseOf, 'A'>>("stringAsLowercase"),
        primitive<mapped<uppercaseOf, 'a'>>("stringAsUppercase"),
        primitive<fromCharacter>("stringFromCharacter"),
        primitive<fromBytes>("stringFromBytes"),
        primitive<narrowBytes>("stringNarrowBytes"),
        primitive<isStoredWide>("stringIsStoredWide"),
        primitive<takeCodePoints>("stringTakeCodePoints"),
    };
    return kRows;
}

}  // namespace spyglass
