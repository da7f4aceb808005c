// The notation of Tonel's headers. It includes JSON, so it reads FileTree's properties as well.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/syntax/lexer.h"

namespace spyglass {

struct StonValue {
    /// Strings, symbols, numbers and `nil` are all just their text.
    enum class Kind : std::uint8_t { Text, List, Map };

    Kind kind = Kind::Text;
    SourcePosition position;
    std::string key;  ///< Its name in the map that holds it.
    std::string text;
    std::vector<StonValue> elements;

    /// Ignores case, because Tonel's `classVars` is FileTree's `classvars`. Null if it is absent.
    [[nodiscard]] const StonValue* find(std::string_view wanted) const;
};

/// Reads a map from the front of the range, and leaves the range just after it.
StonValue readStonMap(const SourceFile& file, SourceRange& range);

}  // namespace spyglass
