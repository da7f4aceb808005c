#include "runtime/cli/shell/screen.h"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <cwchar>

namespace spyglass {
namespace {

constexpr std::size_t kUsualWidth = 80;
constexpr std::size_t kUsualHeight = 24;
constexpr std::size_t kMaxRows = 20;
constexpr std::size_t kTabStop = 8;
constexpr std::size_t kGap = 2;

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

winsize terminalSize() {
    winsize size{};
    const bool isKnown =
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0;
    return isKnown ? size : winsize{.ws_row = kUsualHeight, .ws_col = kUsualWidth};
}

}  // namespace

bool terminalTakesEscapes() {
    const char* kind = std::getenv("TERM");
    return isatty(STDOUT_FILENO) != 0 && kind != nullptr && std::string_view(kind) != "dumb";
}

std::size_t terminalWidth() {
    return terminalSize().ws_col;
}

std::size_t terminalHeight() {
    return terminalSize().ws_row;
}

std::size_t rowsFilled(std::size_t column, std::wstring_view text, std::size_t width) {
    std::size_t rows = 0;
    for (const wchar_t character : text) {
        if (character == '\n') {
            column = width;
        } else if (character == '\t') {
            column += kTabStop - (column % kTabStop);
        } else {
            column += static_cast<std::size_t>(std::max(wcwidth(character), 0));
        }
        rows += column / width;
        column %= width;
    }
    return rows;
}

std::string inColumns(std::span<const std::string> words, std::size_t width) {
    std::size_t widest = 0;
    for (const std::string& word : words) {
        widest = std::max(widest, word.size());
    }
    const std::size_t columns = std::max<std::size_t>(1, (width + kGap - 1) / (widest + kGap));
    const std::size_t shown = std::min(words.size(), columns * kMaxRows);
    const std::size_t rows = (shown + columns - 1) / columns;
    std::string text;
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t index = row; index < shown; index += rows) {
            const bool endsRow = index + rows >= shown;
            text += endsRow ? words[index] : fmt::format("{:<{}}", words[index], widest + kGap);
        }
        text += '\n';
    }
    if (shown < words.size()) text += fmt::format("... and {} more\n", words.size() - shown);
    return text;
}

std::string sharedStart(std::span<const std::string> words) {
    const std::string& first = words.front();
    std::size_t size = first.size();
    for (const std::string& word : words) {
        const auto same = std::ranges::mismatch(first, word).in1 - first.begin();
        size = std::min(size, static_cast<std::size_t>(same));
    }
    while (size > 0 && continuesCharacter(first[size])) {
        --size;
    }
    return first.substr(0, size);
}

}  // namespace spyglass
