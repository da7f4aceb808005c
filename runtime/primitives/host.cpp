#include "runtime/primitives/host.h"

#include <utf8proc.h>

#include <cstdint>

#include "probes/support/utf8.h"

namespace spyglass {
namespace {

constexpr char32_t kStrayByteBase = 0xDC00;

bool isStrayByte(char32_t codePoint) {
    return codePoint >= kStrayByteBase + 0x80 && codePoint <= kStrayByteBase + 0xFF;
}

}  // namespace

String guestName(Heap& heap, std::string_view bytes) {
    std::u32string name;
    while (!bytes.empty()) {
        const auto* next = reinterpret_cast<const std::uint8_t*>(bytes.data());
        std::int32_t codePoint = 0;
        const auto length = utf8proc_iterate(next, std::ssize(bytes), &codePoint);
        name += length > 0 ? static_cast<char32_t>(codePoint) : kStrayByteBase + *next;
        bytes.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    }
    return makeString(heap, name);
}

std::string HostPath::bytes() const {
    std::string name;
    for (std::size_t index = 0; index < size(); ++index) {
        const char32_t codePoint = at(index);
        if (isStrayByte(codePoint)) {
            name += static_cast<char>(codePoint - kStrayByteBase);
        } else {
            encodeUtf8(name, codePoint);
        }
    }
    return name;
}

}  // namespace spyglass
