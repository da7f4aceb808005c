// Source text is UTF-8, unless a byte-order mark declares another encoding. Nothing is guessed,
// since a wrong guess would change every string literal in silence.
#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <utility>

#include "compiler/compiler.h"
#include "compiler/limits.h"
#include "compiler/syntax/unicode.h"

namespace spyglass {
namespace {

using namespace std::string_view_literals;

struct ByteOrderMark {
    std::string_view bytes;
    const char* encoding;
};

/// UTF-32LE comes before UTF-16LE, whose mark starts its own.
constexpr std::array kMarks{
    ByteOrderMark{"\xFF\xFE\0\0"sv, "UTF-32LE"}, ByteOrderMark{"\0\0\xFE\xFF"sv, "UTF-32BE"},
    ByteOrderMark{"\xFF\xFE"sv, "UTF-16LE"}, ByteOrderMark{"\xFE\xFF"sv, "UTF-16BE"}};

std::string withLineFeeds(std::string_view text, YieldHook hook = {}) {
    std::string result;
    result.reserve(text.size());
    char previous = 0;
    for (std::size_t step = 0; const char c : text) {
        hook.offerAt(step++);
        if (c != '\n' || previous != '\r') result += c == '\r' ? '\n' : c;
        previous = c;
    }
    return result;
}

[[noreturn]] void failAfter(const std::string& path, std::string_view decoded,
                            std::string_view message) {
    const SourceFile file(path, withLineFeeds(decoded));
    throw CompileError(file, positionAfter({1, 1}, file.text()), message);
}

std::string quotedForShell(std::string_view word) {
    std::string quoted = "'";
    for (const char& c : word) {
        quoted += c == '\'' ? R"('\'')"sv : std::string_view(&c, 1);
    }
    return quoted + "'";
}

std::string_view checkedUtf8(const std::string& path, std::string_view bytes, YieldHook hook) {
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    std::string_view rest = bytes;
    std::size_t step = 0;
    while (const std::size_t size = firstCodePoint(rest).size) {
        hook.offerAt(step++);
        rest.remove_prefix(size);
    }
    if (rest.empty()) return bytes;
    failAfter(path, bytes.substr(0, bytes.size() - rest.size()),
              fmt::format("byte 0x{:02X} is not UTF-8. Type that character again or, if the whole "
                          "file has another encoding, convert it, as in: "
                          "iconv -f WINDOWS-1252 -t UTF-8 {}",
                          static_cast<unsigned char>(rest[0]), quotedForShell(path)));
}

std::string converted(const std::string& path, std::string_view bytes, const char* encoding,
                      YieldHook hook) {
    iconv_t opened = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        failAfter(path, "", fmt::format("this system's iconv cannot read {}", encoding));
    }
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);

    std::string text;
    std::array<char, 16384> buffer{};
    char* input = const_cast<char*>(bytes.data());  // iconv only reads it.
    for (std::size_t left = bytes.size(); left > 0; hook.offer()) {
        char* output = buffer.data();
        std::size_t room = buffer.size();
        const bool failed =
            iconv(converter.get(), &input, &left, &output, &room) == SIZE_MAX && errno != E2BIG;
        text.append(buffer.data(), output);
        if (failed) {
            failAfter(path, text,
                      fmt::format("this is not {0}, as the byte-order mark declares. To drop what "
                                  "is broken: iconv -c -f {0} -t UTF-8 {1}",
                                  encoding, quotedForShell(path)));
        }
    }
    return text;
}

}  // namespace

SourcePointer decodeSource(std::string path, std::string_view bytes, YieldHook hook) {
    if (bytes.size() > kMaxSourceBytes) failAfter(path, "", "a source file can be at most 1 GiB");
    const auto* mark = std::ranges::find_if(
        kMarks, [&](const ByteOrderMark& each) { return bytes.starts_with(each.bytes); });
    std::string text =
        mark == kMarks.end()
            ? withLineFeeds(checkedUtf8(path, bytes, hook), hook)
            : withLineFeeds(converted(path, bytes.substr(mark->bytes.size()), mark->encoding, hook),
                            hook);
    return std::make_shared<const SourceFile>(std::move(path), std::move(text));
}

}  // namespace spyglass
