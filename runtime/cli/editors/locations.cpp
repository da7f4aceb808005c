#include "runtime/cli/editors/locations.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "compiler/syntax/unicode.h"
#include "probes/support/report_text.h"
#include "probes/support/utf8.h"
#include "probes/support/whole_file.h"

namespace spyglass::editors {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kScheme = "file://";

std::int64_t unitsOf(char32_t character) {
    return character > 0xFFFF ? 2 : 1;
}

json::Text pointOf(const SourceFile& file, SourcePosition position) {
    std::int64_t units = 0;
    for (const char32_t each :
         decodeUtf8(lineOf(file, position.line)).substr(0, std::max(position.column, 1U) - 1)) {
        units += unitsOf(each);
    }
    return json::object({{"line", std::max(position.line, 1U) - 1}, {"character", units}});
}

/// Each version of a text has a folder of its own.
fs::path copyOfLibraryFile(const SourceFile& file) {
    const char* cache = std::getenv("XDG_CACHE_HOME");
    const char* home = std::getenv("HOME");
    const bool hasCache = cache != nullptr && *cache == '/';
    if (!hasCache && home == nullptr) return file.path();
    fs::path copy = (hasCache ? fs::path(cache) : fs::path(home) / ".cache") / "spyglass" /
                    "library" / fmt::format("{:016x}", std::hash<std::string_view>()(file.text())) /
                    file.path();
    if (fs::exists(copy)) return copy;
    fs::create_directories(copy.parent_path());
    io::saveWhole(copy, file.text());
    fs::permissions(copy, fs::perms::owner_read);
    return copy;
}

}  // namespace

std::string pathOfUri(std::string_view uri) {
    if (!uri.starts_with(kScheme)) return std::string(uri);
    std::string path;
    for (std::size_t at = uri.find('/', kScheme.size()); at < uri.size(); ++at) {
        unsigned byte = static_cast<unsigned char>(uri[at]);
        if (byte == '%' && at + 2 < uri.size()) {
            const char* digits = &uri[at + 1];
            if (std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) at += 2;
        }
        path += static_cast<char>(byte);
    }
    return path;
}

std::string uriOf(const SourceFile& file) {
    std::string path =
        file.path().starts_with("stdlib/") ? copyOfLibraryFile(file).string() : file.path();
    if (!path.starts_with('/')) return path;
    std::string uri(kScheme);
    for (const char each : path) {
        const auto byte = static_cast<unsigned char>(each);
        const bool isPlain = (byte < 0x80 && std::isalnum(byte) != 0) ||
                             std::string_view("/-._~").find(each) != std::string::npos;
        uri += isPlain ? std::string(1, each) : fmt::format("%{:02X}", byte);
    }
    return uri;
}

std::string_view lineOf(const SourceFile& file, std::uint32_t line) {
    std::string_view rest = file.text();
    for (; line > 1 && !rest.empty(); --line) {
        probes::takeUpTo('\n', rest);
    }
    return probes::takeUpTo('\n', rest);
}

SourcePosition positionOf(const SourceFile& file, std::int64_t line, std::int64_t units) {
    SourcePosition position{static_cast<std::uint32_t>(line) + 1, 1};
    for (const char32_t each : decodeUtf8(lineOf(file, position.line))) {
        if (units <= 0) break;
        units -= unitsOf(each);
        position.column += 1;
    }
    return position;
}

json::Text rangeOf(const SourceFile& file, SourcePosition start, SourcePosition end) {
    return json::object({{"start", pointOf(file, start)}, {"end", pointOf(file, end)}});
}

json::Text rangeOf(const SourceFile& file, SourcePosition start) {
    const std::u32string line = decodeUtf8(lineOf(file, start.line));
    SourcePosition end{start.line, start.column + 1};
    while (end.column <= line.size() && continuesName(line[end.column - 1])) {
        end.column += 1;
    }
    return rangeOf(file, start, end);
}

json::Text locationOf(const SourceFile& file, SourcePosition start) {
    return json::object({{"uri", uriOf(file)}, {"range", rangeOf(file, start)}});
}

}  // namespace spyglass::editors
