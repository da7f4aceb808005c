// The hot parts of JsonReader and JsonWriter.
#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "compiler/syntax/unicode.h"
#include "runtime/primitives/families.h"
#include "runtime/primitives/numbers/numeral.h"
#include "runtime/primitives/text/piece.h"

namespace spyglass {
namespace {

bool needsEscape(char32_t each) {
    return each < ' ' || each == '"' || each == '\\' || (each >= 0xD800 && each <= 0xDFFF);
}

/// Answers the index of the first such character from `start` on, or the index after the last.
std::optional<std::int64_t> findEscape(String self, std::int64_t start) {
    if (start < 1 || static_cast<std::size_t>(start - 1) > self.size()) return std::nullopt;
    const auto test = [](char32_t each) { return needsEscape(each); };
    return self.visit([&](auto text) { return findInPiece(text, start, test); });
}

/// Writes the commonest values as JsonWriter would, and gives up at any other. It also gives up on
/// whatever is large or deep, so it never keeps other processes waiting and never meets a cycle.
class PlainWriter {
public:
    PlainWriter(Shape dictionary, Shape association)
        : dictionary_(dictionary), association_(association) {}

    std::optional<std::string> print(Value value) && {
        text_.reserve(512);
        if (!write(value, 0)) return std::nullopt;
        return std::move(text_);
    }

private:
    static constexpr std::size_t kLongest = 32768;
    static constexpr unsigned kDeepest = 8;
    static constexpr unsigned kTableSlot = librarySlot("HashedCollection", "array");
    static constexpr unsigned kKeySlot = librarySlot("Association", "key");
    static constexpr unsigned kValueSlot = librarySlot("Association", "value");

    bool write(Value value, unsigned depth) {
        if (depth > kDeepest) return false;
        if (String::accepts(value)) return writeString(String(value));
        if (value.isInteger()) return append(std::to_string(value.asInteger()));
        if (value.isBoolean()) return append(value.isTrue() ? "true" : "false");
        if (value.isNil()) return append("null");
        if (isFloat(value)) {
            const std::optional<std::string> digits = printFloat(floatOf(value));
            return digits && append(*digits);
        }
        if (classIndexOf(value) == ClassIndex::Array) return writeElements(value, depth + 1);
        return hasShape(value, dictionary_) && writeMembers(value, depth + 1);
    }

    bool writeString(String string) {
        if (!spend(string.size())) return false;
        text_ += '"';
        const bool isWritten = string.visit([&](auto text) {
            return std::ranges::all_of(text, [&](char32_t each) { return writeCharacter(each); });
        });
        text_ += '"';
        return isWritten;
    }

    bool writeCharacter(char32_t each) {
        if (each >= 0x80 || !needsEscape(each)) [[likely]] {
            each < 0x80 ? text_.push_back(static_cast<char>(each)) : appendUtf8(text_, each);
            return !needsEscape(each);
        }
        const std::size_t index = std::u32string_view(U"\"\\\n\r\t").find(each);
        if (index == std::u32string_view::npos) return false;
        text_.append({'\\', std::string_view(R"("\nrt)")[index]});
        return true;
    }

    bool writeElements(Value array, unsigned depth) {
        if (!Array::accepts(array)) return false;
        text_ += '[';
        for (const Value element : Array(array).elements()) {
            if (!write(element, depth) || !append(",")) return false;
        }
        return close(']');
    }

    bool writeMembers(Value dictionary, unsigned depth) {
        const Value table = dictionary.asObject()->slot(kTableSlot);
        if (!Array::accepts(table) || !spend(Array(table).size())) return false;
        text_ += '{';
        for (const Value entry : Array(table).elements()) {
            if (!entry.isNil() && !writeMember(entry, depth)) return false;
        }
        return close('}');
    }

    bool writeMember(Value entry, unsigned depth) {
        if (!hasShape(entry, association_)) return false;
        const Value key = entry.asObject()->slot(kKeySlot);
        return String::accepts(key) && writeString(String(key)) && append(":") &&
               write(entry.asObject()->slot(kValueSlot), depth) && append(",");
    }

    bool close(char bracket) {
        if (text_.back() == ',') text_.pop_back();
        text_ += bracket;
        return true;
    }

    bool append(std::string_view piece) {
        text_ += piece;
        return spend(piece.size());
    }

    bool spend(std::size_t work) { return (spent_ += work) <= kLongest; }

    Shape dictionary_;
    Shape association_;
    std::string text_;
    std::size_t spent_ = 0;
};

/// An instance that shows what the library's Dictionary, or its Association, looks like.
class Prototype : public View {
public:
    using View::View;

    static bool accepts(Value value) {
        return hasFormat(value, Format::Fixed) && value.asObject()->slots().size() >= 2;
    }

    [[nodiscard]] Shape shape() const { return object()->shape(); }
};

std::optional<std::string> printPlain(Unused /*writer*/, Value value, Prototype dictionary,
                                      Prototype association) {
    return PlainWriter(dictionary.shape(), association.shape()).print(value);
}

}  // namespace

PrimitiveRows jsonPrimitives() {
    static constexpr std::array kRows{
        primitive<findEscape>("jsonFindEscape"),
        primitive<printPlain>("jsonPrintPlain"),
    };
    return kRows;
}

}  // namespace spyglass
