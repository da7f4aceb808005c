#include "probes/support/utf8.h"

#include <utf8proc.h>

#include <array>
#include <cstdint>
#include <cstring>

namespace spyglass {
namespace {

constexpr utf8proc_int32_t kReplacement = 0xFFFD;

}  // namespace

bool isAscii(std::string_view bytes) {
    std::uint64_t seen = 0;
    for (std::uint64_t word = 0; bytes.size() >= sizeof word; bytes.remove_prefix(sizeof word)) {
        std::memcpy(&word, bytes.data(), sizeof word);
        seen |= word;
    }
    for (const char byte : bytes) {
        seen |= static_cast<unsigned char>(byte);
    }
    return (seen & 0x8080808080808080) == 0;
}

std::u32string decodeUtf8(std::string_view bytes) {
    std::u32string codePoints;
    codePoints.reserve(bytes.size());
    while (!bytes.empty()) {
        utf8proc_int32_t codePoint = static_cast<unsigned char>(bytes.front());
        const utf8proc_ssize_t size =
            codePoint < 0x80
                ? 1
                : utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                                   std::ssize(bytes), &codePoint);
        codePoints.push_back(static_cast<char32_t>(size > 0 ? codePoint : kReplacement));
        bytes.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
    }
    return codePoints;
}

void encodeUtf8(std::string& bytes, char32_t codePoint) {
    if (codePoint < 0x80) {
        bytes.push_back(static_cast<char>(codePoint));
        return;
    }
    const auto wanted = static_cast<utf8proc_int32_t>(codePoint);
    std::array<utf8proc_uint8_t, 4> encoded{};
    const utf8proc_ssize_t size = utf8proc_encode_char(
        utf8proc_codepoint_valid(wanted) ? wanted : kReplacement, encoded.data());
    bytes.append(encoded.begin(), encoded.begin() + size);
}

}  // namespace spyglass
