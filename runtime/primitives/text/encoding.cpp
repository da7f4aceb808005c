// Whole strings to and from UTF-8, from other charsets, and Unicode's normal forms.
#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "probes/support/utf8.h"
#include "runtime/primitives/families.h"
#include "runtime/primitives/text/piece.h"
#include "runtime/primitives/worker_bytes.h"
#include "vm/heap/widening.h"

namespace spyglass {
namespace {

/// Answers the end of what it wrote, or null for a surrogate, which UTF-8 cannot hold.
template <typename Char>
std::uint8_t* writeUtf8(std::span<Char> text, std::uint8_t* next) {
    constexpr std::size_t kRun = 16;  // So many are copied at once, if all are ASCII.
    const auto narrowed = [](char32_t each) { return static_cast<std::uint8_t>(each); };
    while (!text.empty()) {
        for (; text.size() >= kRun; text = text.subspan(kRun)) {
            std::array<std::uint8_t, kRun> run{};
            Char seen = 0;
            for (std::size_t index = 0; index < kRun; ++index) {
                seen |= text[index];
                run[index] = narrowed(text[index]);
            }
            if (seen >= 0x80) break;
            next = std::ranges::copy(run, next).out;
        }
        for (; !text.empty() && text.front() < 0x80; text = text.subspan(1)) {
            *next++ = narrowed(text.front());
        }
        for (; !text.empty() && text.front() >= 0x80; text = text.subspan(1)) {
            const auto codePoint = static_cast<utf8proc_int32_t>(text.front());
            if (codePoint >= 0xD800 && codePoint <= 0xDFFF) return nullptr;
            next += utf8proc_encode_char(codePoint, next);
        }
    }
    return next;
}

bool isUtf8(std::span<const std::uint8_t> bytes) {
    while (!bytes.empty()) {
        utf8proc_int32_t codePoint = 0;
        const utf8proc_ssize_t length =
            bytes[0] < 128 ? 1 : utf8proc_iterate(bytes.data(), std::ssize(bytes), &codePoint);
        if (length <= 0) return false;
        bytes = bytes.subspan(static_cast<std::size_t>(length));
    }
    return true;
}

std::optional<Bytes> utf8OfPiece(Heap& heap, String self, std::int64_t start) {
    const std::size_t from = offsetOf(start, self.size());
    if (!self.isWide()) {
        const std::span piece = pieceOf(self.object()->elements<char>(), from);
        const std::string_view text(piece.data(), piece.size());
        if (isAscii(text)) return makeByteArray(heap, text);
    }
    thread_local std::vector<std::uint8_t> room(4 * kTextPiece);
    const std::uint8_t* end =
        self.visit([&](auto text) { return writeUtf8(pieceOf(text, from), room.data()); });
    if (end == nullptr) return std::nullopt;
    return makeByteArray(
        heap, {reinterpret_cast<const char*>(room.data()), reinterpret_cast<const char*>(end)});
}

/// Copies a piece to the same place in the bytes, and answers true, if it is all ASCII.
bool copyAsciiPiece(String self, std::int64_t start, Value bytes) {
    if (self.isWide() || !hasShape(bytes, kByteArrayShape) || Bytes(bytes).isReadOnly() ||
        Bytes(bytes).size() != self.size())
        return false;
    const std::size_t from = offsetOf(start, self.size());
    const std::span piece = pieceOf(self.object()->elements<char>(), from);
    if (!isAscii({piece.data(), piece.size()})) return false;
    std::ranges::copy(piece, bytes.asObject()->elements<char>().data() + from);
    return true;
}

std::optional<Bytes> utf8BytesOf(Heap& heap, String self) {
    return self.size() > kTextPiece ? std::nullopt : utf8OfPiece(heap, self, 1);
}

std::optional<String> stringFromUtf8(Heap& heap, Bytes self) {
    const std::string_view bytes(reinterpret_cast<const char*>(self.elements().data()),
                                 self.size());
    if (self.size() > kTextPiece || (!isAscii(bytes) && !isUtf8(self.elements())))
        return std::nullopt;
    return makeString(heap, bytes);
}

/// Nothing if the C library lacks the charset, or if the bytes are not in it.
std::optional<std::string> convertedToUtf8(std::string bytes, const std::string& charset) {
    iconv_t opened = iconv_open("UTF-8", charset.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);

    std::size_t left = bytes.size();
    std::size_t room = 4 * left;
    std::string text(room, '\0');
    char* input = bytes.data();
    char* output = text.data();
    // The second call gives up a last letter that was waiting for an accent.
    if (iconv(opened, &input, &left, &output, &room) == SIZE_MAX ||
        iconv(opened, nullptr, nullptr, &output, &room) == SIZE_MAX) {
        return std::nullopt;
    }
    text.resize(text.size() - room);
    return text;
}

/// Even a short text goes to a worker, since the C library loads each charset from the disk.
std::optional<Value> convertToUtf8(Vm& vm, Bytes self, String charset) {
    if (charset.size() > kTextPiece) return std::nullopt;
    vm.heap.requireRoom(5 * self.size());
    return answerFromWorker(
        vm, WorkKind::Computes, "decode",
        [lent = LentBytes(vm, self.object()), name = charset.utf8()](const std::stop_token&) {
            std::optional<std::string> text = convertedToUtf8(std::string(lent.bytes()), name);
            return text ? answeringBytes("decode", kByteArrayShape, std::move(*text))
                        : answering(Value::nil());
        });
}

/// Answers how many code points the string decomposes into, and writes those that there is room
/// for. Fails on a surrogate.
template <typename Text>
std::optional<std::size_t> decompose(Text text, std::span<utf8proc_int32_t> room,
                                     utf8proc_option_t form) {
    std::size_t count = 0;
    for (const char32_t each : text) {
        const auto codePoint = static_cast<utf8proc_int32_t>(each);
        if (!utf8proc_codepoint_valid(codePoint)) return std::nullopt;
        const auto rest = room.subspan(std::min(count, room.size()));
        int boundary = UTF8PROC_BOUNDCLASS_START;
        const utf8proc_ssize_t length =
            utf8proc_decompose_char(codePoint, rest.data(), std::ssize(rest), form, &boundary);
        if (length < 0) return std::nullopt;
        count += static_cast<std::size_t>(length);
    }
    return count;
}

int combiningClassOf(utf8proc_int32_t codePoint) {
    return utf8proc_get_property(codePoint)->combining_class;
}

/// Puts each run of combining marks in canonical order. utf8proc_decompose would do so too, but by
/// swapping neighbours, in quadratic time.
void orderMarks(std::span<utf8proc_int32_t> codePoints) {
    for (auto start = codePoints.begin(); start != codePoints.end();) {
        const auto stop = std::ranges::find(start, codePoints.end(), 0, combiningClassOf);
        if (!std::ranges::is_sorted(start, stop, {}, combiningClassOf)) {
            std::map<int, std::vector<utf8proc_int32_t>> byClass;
            for (const utf8proc_int32_t mark : std::span(start, stop)) {
                byClass[combiningClassOf(mark)].push_back(mark);
            }
            for (const auto& [markClass, marks] : byClass) {
                start = std::ranges::copy(marks, start).out;
            }
        }
        start = stop == codePoints.end() ? stop : stop + 1;
    }
}

/// Nothing for a surrogate. Throws std::bad_alloc rather than take more than `limit` bytes.
template <typename Text>
std::optional<std::u32string> normalized(Text text, utf8proc_option_t form, std::size_t limit) {
    const std::optional<std::size_t> needed = decompose(text, {}, form);
    if (!needed) return std::nullopt;
    if (*needed > limit / (2 * sizeof(char32_t))) throw std::bad_alloc();

    std::vector<utf8proc_int32_t> codePoints(*needed);
    decompose(text, codePoints, form);
    orderMarks(codePoints);
    const utf8proc_ssize_t length =
        utf8proc_normalize_utf32(codePoints.data(), std::ssize(codePoints), form);
    if (length < 0) return std::nullopt;
    return std::u32string(codePoints.begin(), codePoints.begin() + length);
}

Conclusion answeringText(const char* name, const std::u32string& text) {
    const bool isWide = std::ranges::any_of(text, [](char32_t each) { return each > 0xFF; });
    const auto* bytes = reinterpret_cast<const char*>(text.data());
    return answeringBytes(name, kByteStringShape,
                          isWide ? std::string(bytes, text.size() * sizeof(char32_t))
                                 : std::string(text.begin(), text.end()),
                          isWide);
}

/// A run of marks may be of any length, so a long text cannot be cut into pieces. It must be a
/// private copy. Answers nil for a surrogate.
Value normalize(Vm& vm, String self, bool composes, bool isCompatible, bool foldsCase) {
    // One character may decompose into eighteen.
    constexpr std::size_t kLongestShortText = 1024;
    const auto form = static_cast<utf8proc_option_t>(
        UTF8PROC_STABLE | (composes ? UTF8PROC_COMPOSE : UTF8PROC_DECOMPOSE) |
        (isCompatible ? UTF8PROC_COMPAT : 0) | (foldsCase ? UTF8PROC_CASEFOLD : 0));
    const std::size_t limit = vm.heap.options().maxBytes;
    if (self.size() <= kLongestShortText) {
        const auto text = self.visit([&](auto each) { return normalized(each, form, limit); });
        return text ? makeString(vm.heap, *text).value() : Value::nil();
    }
    vm.heap.requireRoom(2 * sizeof(char32_t) * self.size());
    return answerFromWorker(
        vm, WorkKind::Computes, "normalize",
        [=, lent = LentBytes(vm, self.object()), isWide = self.isWide()](const std::stop_token&) {
            const auto text = isWide ? normalized(lent.as<char32_t>(), form, limit)
                                     : normalized(lent.as<std::uint8_t>(), form, limit);
            return text ? answeringText("normalize", *text) : answering(Value::nil());
        });
}

}  // namespace

PrimitiveRows encodingPrimitives() {
    static constexpr std::array kRows{
        primitive<utf8BytesOf>("stringEncodeUtf8"),
        primitive<utf8OfPiece>("stringEncodeUtf8OfPiece"),
        primitive<copyAsciiPiece>("stringCopyAsciiPiece"),
        primitive<stringFromUtf8>("stringDecodeUtf8"),
        primitive<convertToUtf8>("bytesConvertToUtf8"),
        primitive<normalize>("stringNormalize"),
    };
    return kRows;
}

}  // namespace spyglass
