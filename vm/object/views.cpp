#include "vm/object/views.h"

#include "probes/support/utf8.h"

namespace spyglass {

std::string String::utf8() const {
    if (!isWide()) {
        const std::string_view bytes(object()->elements<char>().data(), size());
        if (isAscii(bytes)) return std::string(bytes);
    }
    std::string encoded;
    encoded.reserve(size());
    visit([&](auto codePoints) {
        for (const char32_t codePoint : codePoints) {
            encodeUtf8(encoded, codePoint);
        }
    });
    return encoded;
}

}  // namespace spyglass
