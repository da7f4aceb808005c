#pragma once

#include <string>
#include <string_view>

namespace spyglass {

bool isAscii(std::string_view bytes);

/// Each byte that is not part of valid UTF-8 becomes U+FFFD.
std::u32string decodeUtf8(std::string_view bytes);

/// A surrogate has no encoding, and becomes U+FFFD.
void encodeUtf8(std::string& bytes, char32_t codePoint);

}  // namespace spyglass
