#include "vm/bytecode/source_file.h"

#include <fmt/core.h>

#include <algorithm>

namespace spyglass {
namespace {

constexpr std::size_t kShownColumns = 100;
constexpr std::string_view kIndent = "    ";
constexpr std::string_view kEllipsis = "...";

std::string_view lineAt(std::string_view text, std::uint32_t line) {
    for (; line > 1; --line) {
        const std::size_t end = text.find('\n');
        if (end == std::string_view::npos) return {};
        text.remove_prefix(end + 1);
    }
    return text.substr(0, text.find('\n'));
}

bool continuesCodePoint(char c) {
    return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U;
}

std::string_view firstColumns(std::string_view text, std::size_t count) {
    std::size_t size = 0;
    while (size < text.size() && (continuesCodePoint(text[size]) || count-- > 0)) {
        ++size;
    }
    return text.substr(0, size);
}

/// Control characters from a file must not reach the terminal.
char visible(char c) {
    const bool isControl = static_cast<unsigned char>(c) < ' ' || c == '\x7F';
    return isControl && c != '\t' ? '?' : c;
}

}  // namespace

std::string describeAt(const SourceFile& file, SourcePosition position, std::string_view message) {
    std::string report =
        fmt::format("{}:{}:{}: {}\n", file.path(), position.line, position.column, message);
    // A message may quote the source, and a zero would end the report for what() and its readers.
    std::ranges::replace(report, '\0', visible('\0'));
    std::string_view line = lineAt(file.text(), position.line);
    if (line.empty() || position.line == 0 || position.column == 0) return report;

    const std::size_t before = position.column - 1;
    const std::size_t skipped = before < kShownColumns ? 0 : before - (kShownColumns / 2);
    line.remove_prefix(firstColumns(line, skipped).size());
    const std::string_view shown = firstColumns(line, kShownColumns);
    const std::string margin = std::string(kIndent).append(skipped > 0 ? kEllipsis : "");

    report += margin;
    std::ranges::transform(shown, std::back_inserter(report), visible);
    report.append(shown.size() < line.size() ? kEllipsis : "").append("\n");

    // Tabs are kept, so that the caret lines up however wide they are.
    report.append(margin.size(), ' ');
    for (const char c : firstColumns(shown, before - skipped)) {
        if (!continuesCodePoint(c)) report += c == '\t' ? '\t' : ' ';
    }
    return report + "^\n";
}

}  // namespace spyglass
