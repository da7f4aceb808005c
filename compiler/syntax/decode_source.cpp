#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "compiler/compiler.h"
#include "compiler/limits.h"
#include "compiler/syntax/unicode.h"

namespace spyglass {
namespace {

enum class ByteOrder : std::uint8_t { Little, Big };

/// Without a mark, UTF-16 shows in the zero halves of its ASCII characters, all on one side.
std::optional<ByteOrder> guessUtf16(std::string_view bytes, YieldHook hook) {
    if (bytes.size() % 2 != 0) return std::nullopt;
    std::size_t little = 0;
    std::size_t big = 0;
    for (std::size_t i = 0; i < bytes.size(); i += 2) {
        hook.offerAt(i);
        if (bytes[i] != 0 && bytes[i + 1] == 0) ++little;
        if (bytes[i] == 0 && bytes[i + 1] != 0) ++big;
    }
    const std::size_t units = bytes.size() / 2;
    if (std::max(little, big) * 4 <= units) return std::nullopt;
    return little >= big ? ByteOrder::Little : ByteOrder::Big;
}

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

std::string fromUtf16(const std::string& path, std::string_view bytes, ByteOrder order,
                      YieldHook hook) {
    const auto takeUnit = [&] {
        const char32_t first = static_cast<unsigned char>(bytes[0]);
        const char32_t second = static_cast<unsigned char>(bytes[1]);
        bytes.remove_prefix(2);
        return static_cast<char32_t>(order == ByteOrder::Little ? (second << 8U) | first
                                                                : (first << 8U) | second);
    };

    std::string text;
    while (bytes.size() >= 2) {
        hook.offerAt(bytes.size() / 2);
        char32_t value = takeUnit();
        if (isHighSurrogate(value) || isLowSurrogate(value)) {
            const char32_t low = bytes.size() >= 2 ? takeUnit() : 0;
            if (!isHighSurrogate(value) || !isLowSurrogate(low)) {
                failAfter(path, text, "this UTF-16 text has half a surrogate pair");
            }
            value = joinSurrogates(value, low);
        }
        appendUtf8(text, value);
    }
    if (!bytes.empty()) failAfter(path, text, "this UTF-16 text ends in the middle of a character");
    return text;
}

bool isUtf8(std::string_view bytes, YieldHook hook) {
    std::size_t step = 0;
    while (const std::size_t size = firstCodePoint(bytes).size) {
        hook.offerAt(step++);
        bytes.remove_prefix(size);
    }
    return bytes.empty();
}

std::string toUtf8(const std::string& path, std::string_view bytes, YieldHook hook) {
    if (bytes.starts_with("\xFF\xFE")) {
        return fromUtf16(path, bytes.substr(2), ByteOrder::Little, hook);
    }
    if (bytes.starts_with("\xFE\xFF"))
        return fromUtf16(path, bytes.substr(2), ByteOrder::Big, hook);
    if (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.remove_prefix(3);
    } else if (const auto order = guessUtf16(bytes, hook)) {
        return fromUtf16(path, bytes, *order, hook);
    }
    if (isUtf8(bytes, hook)) return std::string(bytes);

    std::string text;
    for (std::size_t step = 0; const char latin1 : bytes) {
        hook.offerAt(step++);
        appendUtf8(text, static_cast<unsigned char>(latin1));
    }
    return text;
}

}  // namespace

SourcePointer decodeSource(std::string path, std::string_view bytes, YieldHook hook) {
    if (bytes.size() > kMaxSourceBytes) failAfter(path, "", "a source file can be at most 1 GiB");
    std::string text = withLineFeeds(toUtf8(path, bytes, hook), hook);
    return std::make_shared<const SourceFile>(std::move(path), std::move(text));
}

}  // namespace spyglass
