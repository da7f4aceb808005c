// What the primitives of characters and of strings both know of a code point. The case mappings are
// Unicode's simple ones: one code point for one, so a string keeps its length.
#pragma once

#include <utf8proc.h>

namespace spyglass {

inline bool isSeparator(char32_t self) {
    return self == ' ' || self == '\t' || self == '\n' || self == '\r' || self == '\f';
}

inline char32_t lowercaseOf(char32_t character) {
    if (character >= 'A' && character <= 'Z') return character - 'A' + 'a';
    if (character < 128) return character;
    return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
}

inline char32_t uppercaseOf(char32_t character) {
    // Unicode gives the sharp s no simple upper case, though some versions of utf8proc do.
    constexpr char32_t kSharpS = 0xDF;
    if (character >= 'a' && character <= 'z') return character - 'a' + 'A';
    if (character < 128 || character == kSharpS) return character;
    return static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(character)));
}

}  // namespace spyglass
