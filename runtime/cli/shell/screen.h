// The terminal on standard output, and text laid out for it.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace spyglass {

bool terminalTakesEscapes();
std::size_t terminalWidth();
std::size_t terminalHeight();

/// How many rows the cursor goes down by when the text is printed from this column.
std::size_t rowsFilled(std::size_t column, std::wstring_view text, std::size_t width);

/// The words, read downwards, on at most a screenful of lines. A last line counts any left out.
std::string inColumns(std::span<const std::string> words, std::size_t width);

/// The whole characters that all the words start with. There must be a word.
std::string sharedStart(std::span<const std::string> words);

}  // namespace spyglass
