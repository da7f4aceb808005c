#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace spyglass {

/// Lines and columns count from 1, and columns count code points.
struct SourcePosition {
    std::uint32_t line = 0;
    std::uint32_t column = 0;
};

/// The position just after a run of text that starts at `start`.
constexpr SourcePosition positionAfter(SourcePosition start, std::string_view text) {
    for (const char c : text) {
        if (c == '\n') {
            start = {start.line + 1, 1};
        } else if ((static_cast<unsigned char>(c) & 0xC0U) != 0x80U) {
            ++start.column;
        }
    }
    return start;
}

/// The text that code was compiled from: valid UTF-8, with LF line ends.
class SourceFile {
public:
    /// Marks text that outlives the program's code, such as the library's inside the binary.
    struct Borrowed {
        std::string_view text;
    };

    SourceFile(std::string path, std::string text)
        : path_(std::move(path)), owned_(std::move(text)) {}
    SourceFile(std::string path, Borrowed borrowed)
        : path_(std::move(path)), borrowed_(borrowed.text) {}

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::string_view text() const { return owned_.empty() ? borrowed_ : owned_; }

private:
    std::string path_;
    std::string owned_;
    std::string_view borrowed_;
};

/// `file:line:column: message`, then the source line (abridged when long) with a caret under the
/// column. Each line ends in a newline.
std::string describeAt(const SourceFile& file, SourcePosition position, std::string_view message);

}  // namespace spyglass
