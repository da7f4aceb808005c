// Whole strings to and from UTF-8, from other charsets, and Unicode's normal forms.
#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/primitives/families.h"

namespace spyglass {
namespace {

/// Fails on a surrogate, which UTF-8 cannot hold.
std::optional<std::string> strictUtf8(String string) {
    std::string bytes;
    bytes.reserve(string.size());
    for (std::size_t index = 0; index < string.size(); ++index) {
        const auto codePoint = static_cast<utf8proc_int32_t>(string.at(index));
        if (codePoint < 128) {
            bytes.push_back(static_cast<char>(codePoint));
            continue;
        }
        if (!utf8proc_codepoint_valid(codePoint)) return std::nullopt;
        std::array<utf8proc_uint8_t, 4> encoded{};
        const utf8proc_ssize_t length = utf8proc_encode_char(codePoint, encoded.data());
        bytes.append(encoded.begin(), encoded.begin() + length);
    }
    return bytes;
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

std::optional<Bytes> utf8BytesOf(Heap& heap, String self) {
    const std::optional<std::string> bytes = strictUtf8(self);
    if (!bytes) return std::nullopt;
    return makeByteArray(heap, *bytes);
}

std::optional<String> decodeUtf8(Heap& heap, Bytes self) {
    if (!isUtf8(self.elements())) return std::nullopt;
    const auto* bytes = reinterpret_cast<const char*>(self.elements().data());
    return makeString(heap, std::string_view(bytes, self.size()));
}

/// Fails if the C library lacks the charset, or if the bytes are not in it.
std::optional<Bytes> convertToUtf8(Heap& heap, Bytes self, String charset) {
    const std::optional<std::string> name = strictUtf8(charset);
    if (!name) return std::nullopt;
    iconv_t opened = iconv_open("UTF-8", name->c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);

    std::size_t left = self.size();
    std::size_t room = 4 * left;
    heap.requireRoom(room);
    std::string bytes(self.elements().begin(), self.elements().end());
    std::string text(room, '\0');
    char* input = bytes.data();
    char* output = text.data();
    // The second call gives up a last letter that was waiting for an accent.
    if (iconv(opened, &input, &left, &output, &room) == SIZE_MAX ||
        iconv(opened, nullptr, nullptr, &output, &room) == SIZE_MAX) {
        return std::nullopt;
    }
    text.resize(text.size() - room);
    return makeByteArray(heap, text);
}

/// Answers how many code points the string decomposes into, and writes those that there is room
/// for. Fails on a surrogate.
std::optional<std::size_t> decompose(String string, std::span<utf8proc_int32_t> room,
                                     utf8proc_option_t form) {
    std::size_t count = 0;
    for (std::size_t index = 0; index < string.size(); ++index) {
        const auto codePoint = static_cast<utf8proc_int32_t>(string.at(index));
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

template <unsigned kOptions>
std::optional<String> normalize(Heap& heap, String self) {
    constexpr auto kForm = static_cast<utf8proc_option_t>(kOptions | UTF8PROC_STABLE);
    const std::optional<std::size_t> needed = decompose(self, {}, kForm);
    if (!needed) return std::nullopt;
    heap.requireRoom(*needed * sizeof(char32_t));

    std::vector<utf8proc_int32_t> codePoints(*needed);
    decompose(self, codePoints, kForm);
    orderMarks(codePoints);
    const utf8proc_ssize_t length =
        utf8proc_normalize_utf32(codePoints.data(), std::ssize(codePoints), kForm);
    if (length < 0) return std::nullopt;
    return makeString(heap, std::u32string(codePoints.begin(), codePoints.begin() + length));
}

}  // namespace

PrimitiveRows encodingPrimitives() {
    static constexpr std::array kRows{
        primitive<utf8BytesOf>("stringEncodeUtf8"),
        primitive<decodeUtf8>("stringDecodeUtf8"),
        primitive<convertToUtf8>("bytesConvertToUtf8"),
        primitive<normalize<UTF8PROC_COMPOSE>>("stringAsNfc"),
        primitive<normalize<UTF8PROC_DECOMPOSE>>("stringAsNfd"),
        primitive<normalize<UTF8PROC_COMPOSE | UTF8PROC_COMPAT>>("stringAsNfkc"),
        primitive<normalize<UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT>>("stringAsNfkd"),
        primitive<normalize<UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD>>("stringAsCaseFolded"),
    };
    return kRows;
}

}  // namespace spyglass
