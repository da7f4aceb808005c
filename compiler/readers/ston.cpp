#include "compiler/readers/ston.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "compiler/limits.h"
#include "compiler/syntax/unicode.h"

namespace spyglass {
namespace {

class StonReader {
public:
    StonReader(const SourceFile& file, SourceRange& range) : file_(file), range_(range) {}

    StonValue readMap() {
        skipSeparators();
        if (!range_.text.starts_with('{')) fail("expected '{'");
        return readValue(0);
    }

private:
    StonValue readValue(unsigned depth) {
        skipSeparators();
        if (depth == kMaxNesting) {
            fail(fmt::format("this is nested more than {} levels deep", kMaxNesting));
        }
        StonValue value{.position = range_.position};
        if (accept('{')) {
            value.kind = StonValue::Kind::Map;
            readElements(value, '}', depth);
        } else if (accept('[')) {
            value.kind = StonValue::Kind::List;
            readElements(value, ']', depth);
        } else {
            value.text = readText();
        }
        return value;
    }

    void readElements(StonValue& container, char closing, unsigned depth) {
        while (!accept(closing)) {
            std::string key;
            if (container.kind == StonValue::Kind::Map) {
                key = readText();
                if (!accept(':')) fail("expected ':' after the key");
            }
            container.elements.push_back(readValue(depth + 1));
            container.elements.back().key = std::move(key);
            if (accept(closing)) return;
            if (!accept(',')) fail(fmt::format("expected ',' or '{}'", closing));
        }
    }

    std::string readText() {
        accept('#');
        if (range_.text.starts_with('\'') || range_.text.starts_with('"')) return readQuoted();
        std::string text;
        for (CodePoint c = next(); isBare(c.value); c = next()) {
            text += range_.take(c.size);
        }
        if (text.empty()) fail("expected a name, a string, a list or a map");
        return text;
    }

    static bool isBare(char32_t c) { return continuesName(c) || c == '.' || c == '-' || c == '/'; }

    std::string readQuoted() {
        const SourcePosition start = range_.position;
        const std::string_view quote = range_.take(1);
        std::string text;
        while (!range_.text.empty()) {
            const std::string_view character = range_.take(next().size);
            if (character == quote) return text;
            if (character == "\\") {
                readEscape(text);
            } else {
                text += character;
            }
        }
        throw CompileError(file_, start, fmt::format("this string has no closing {}", quote));
    }

    void readEscape(std::string& text) {
        constexpr std::string_view kLetters = "bfnrt";
        constexpr std::string_view kControls = "\b\f\n\r\t";
        const std::string_view escaped = range_.take(next().size);
        if (escaped == "u") {
            char32_t value = readHexUnit();
            if (isHighSurrogate(value) && range_.text.starts_with("\\u")) {
                range_.take(2);
                if (const char32_t low = readHexUnit(); isLowSurrogate(low)) {
                    value = joinSurrogates(value, low);
                }
            }
            if (isHighSurrogate(value) || isLowSurrogate(value)) fail("half a surrogate pair");
            appendUtf8(text, value);
        } else if (const auto index = kLetters.find(escaped); index != std::string_view::npos) {
            text += kControls[index];
        } else {
            text += escaped;
        }
    }

    char32_t readHexUnit() {
        constexpr std::size_t kDigits = 4;
        const std::string_view digits = range_.text.substr(0, kDigits);
        std::uint32_t value = 0;
        const char* end = std::from_chars(digits.begin(), digits.end(), value, 16).ptr;
        if (std::cmp_not_equal(end - digits.begin(), kDigits)) {
            fail("expected four hexadecimal digits");
        }
        range_.take(kDigits);
        return value;
    }

    bool accept(char c) {
        skipSeparators();
        if (!range_.text.starts_with(c)) return false;
        range_.take(1);
        return true;
    }

    void skipSeparators() {
        for (CodePoint c = next(); isSeparator(c.value); c = next()) {
            range_.take(c.size);
        }
    }

    [[nodiscard]] CodePoint next() const { return firstCodePoint(range_.text); }

    [[noreturn]] void fail(std::string_view message) const {
        throw CompileError(file_, range_.position, message);
    }

    const SourceFile& file_;
    SourceRange& range_;
};

}  // namespace

const StonValue* StonValue::find(std::string_view wanted) const {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    for (const StonValue& element : elements) {
        if (std::ranges::equal(element.key, wanted, {}, lower, lower)) return &element;
    }
    return nullptr;
}

StonValue readStonMap(const SourceFile& file, SourceRange& range) {
    return StonReader(file, range).readMap();
}

}  // namespace spyglass
