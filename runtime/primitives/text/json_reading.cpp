// Reads the commonest values as JsonReader would, and gives up at any other, and at any error. It
// also gives up on whatever is large or deep, so it never keeps other processes waiting.
#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "runtime/primitives/families.h"
#include "runtime/primitives/objects/table_search.h"
#include "runtime/primitives/text/piece.h"

namespace spyglass {
namespace {

using tables::Table;

/// Each function answers Value::failed() when it gives up.
template <typename Char>
class PlainReader {
public:
    PlainReader(Vm& vm, std::span<Char> text, Shape dictionary, Shape association)
        : vm_(vm),
          next_(text.data()),
          end_(text.data() + text.size()),
          dictionary_(dictionary),
          association_(association) {}

    /// Where the value ended. A text is cut off after a piece, and so may a number be that ends
    /// there.
    [[nodiscard]] const Char* position() const { return next_; }

    Value read(unsigned depth = 0) {
        if (depth > kDeepest) return Value::failed();
        if (takeToken('"')) return readString();
        if (take('{')) return readMembers(depth + 1);
        if (take('[')) return readElements(depth + 1);
        if (take('t')) return finishWord("rue", Value::boolean(true));
        if (take('f')) return finishWord("alse", Value::boolean(false));
        return take('n') ? finishWord("ull", Value::nil()) : readNumber();
    }

private:
    static constexpr unsigned kDeepest = 8;  ///< JsonReader relies on this.

    bool take(char wanted) {
        const bool isNext = next_ != end_ && *next_ == static_cast<Char>(wanted);
        next_ += isNext ? 1 : 0;
        return isNext;
    }

    bool takeToken(char wanted) {
        while (next_ != end_ && *next_ <= ' ' &&
               (take(' ') || take('\n') || take('\r') || take('\t'))) {
        }
        return take(wanted);
    }

    Value finishWord(std::string_view rest, Value meaning) {
        const bool isWhole = std::ranges::all_of(rest, [&](char each) { return take(each); });
        return isWhole ? meaning : Value::failed();
    }

    bool takeDigits() {
        const Char* start = next_;
        next_ = std::find_if(next_, end_, [](Char each) { return each < '0' || each > '9'; });
        return next_ != start;
    }

    Value readNumber() {
        const Char* start = next_;
        take('-');
        if (!take('0') && !takeDigits()) return Value::failed();
        const Char* endOfInteger = next_;
        if (take('.') && !takeDigits()) return Value::failed();
        if (take('e') || take('E')) {
            if (!take('+')) take('-');
            if (!takeDigits()) return Value::failed();
        }
        std::array<char, 40> room{};
        if (next_ - start > std::ssize(room)) return Value::failed();
        const char* last = std::transform(start, next_, room.data(),
                                          [](Char each) { return static_cast<char>(each); });
        if (next_ == endOfInteger) {
            std::int64_t integer = 0;
            const bool fits = std::from_chars(room.data(), last, integer).ec == std::errc{};
            return fits ? makeInteger(vm_.heap, integer) : Value::failed();
        }
        double number = 0;
        const bool fits = std::from_chars(room.data(), last, number).ec == std::errc{};
        return fits ? makeFloat(vm_.heap, number) : Value::failed();
    }

    std::span<const Char> takeRun() {
        const Char* start = next_;
        next_ = std::find_if(next_, end_,
                             [](Char each) { return each < ' ' || each == '"' || each == '\\'; });
        return {start, next_};
    }

    Value readString() {
        std::span run = takeRun();
        if (take('"')) return stringOf(run);
        std::u32string text(run.begin(), run.end());
        while (!take('"')) {
            const std::optional<char32_t> escaped = take('\\') ? readEscape() : std::nullopt;
            if (!escaped) return Value::failed();
            run = takeRun();
            text.append(1, *escaped).append(run.begin(), run.end());
        }
        return makeString(vm_.heap, text).value();
    }

    Value stringOf(std::span<const Char> run) {
        if constexpr (sizeof(Char) > 1) {
            return makeString(vm_.heap, std::u32string_view(run.data(), run.size())).value();
        } else {
            Object* string = vm_.heap.allocate(kByteStringShape, run.size());
            std::ranges::copy(run, string->elements<Char>().begin());
            return string->value();
        }
    }

    /// Nothing for a surrogate.
    std::optional<char32_t> readEscape() {
        constexpr std::string_view kLetters = R"("\/bfnrt)";
        constexpr std::u32string_view kMeanings = U"\"\\/\b\f\n\r\t";
        for (std::size_t index = 0; index < kLetters.size(); ++index) {
            if (take(kLetters[index])) return kMeanings[index];
        }
        std::array<char, 4> digits{};
        if (!take('u') || end_ - next_ < std::ssize(digits)) return std::nullopt;
        for (char& each : digits) {
            each = static_cast<char>(std::min<char32_t>(*next_++, 'z'));
        }
        std::uint16_t code = 0;
        const bool isWhole =
            std::from_chars(digits.begin(), digits.end(), code, 16).ptr == digits.end();
        return isWhole && (code < 0xD800 || code > 0xDFFF) ? std::optional(code) : std::nullopt;
    }

    /// Adds what `readPart` reads to the parts, up to the bracket.
    template <typename ReadPart>
    bool readParts(char bracket, const ReadPart& readPart) {
        if (takeToken(bracket)) return true;
        for (bool hasMore = true; hasMore; hasMore = takeToken(',')) {
            const Value part = readPart();
            if (part == Value::failed()) return false;
            parts_.push_back(part);
        }
        return take(bracket);
    }

    Value readElements(unsigned depth) {
        const std::size_t first = parts_.size();
        if (!readParts(']', [&] { return read(depth); })) return Value::failed();
        const Value array = makeArray(vm_.heap, std::span(parts_).subspan(first)).value();
        parts_.resize(first);
        return array;
    }

    Value readMember(unsigned depth) {
        const Value key = takeToken('"') ? readString() : Value::failed();
        const Value value =
            key != Value::failed() && takeToken(':') ? read(depth) : Value::failed();
        if (value == Value::failed()) return value;
        Object* entry = vm_.heap.allocate(association_);
        entry->slot(tables::kKeySlot) = key;
        entry->slot(tables::kValueSlot) = value;
        vm_.heap.noteStores(entry, entry->slots());
        return entry->value();
    }

    Value readMembers(unsigned depth) {
        const std::size_t first = parts_.size();
        if (!readParts('}', [&] { return readMember(depth); })) return Value::failed();
        const Value dictionary = dictionaryOf(std::span(parts_).subspan(first));
        parts_.resize(first);
        return dictionary;
    }

    Value dictionaryOf(std::span<const Value> entries) {
        constexpr std::array<std::size_t, 5> kCapacities{11, 31, 79, 223, 587};  // As one grows.
        const auto* capacity = std::ranges::find_if(kCapacities, [&](std::size_t each) {
            return Table::roomIn(each) >= std::ssize(entries);
        });
        if (capacity == kCapacities.end()) return Value::failed();
        const Array array = makeArray(vm_.heap, *capacity);
        Object* table = vm_.heap.allocate(dictionary_);
        table->slot(Table::kTally) = Value::integer(std::ssize(entries));
        table->slot(Table::kSlotsLeft) =
            Value::integer(Table::roomIn(*capacity) - std::ssize(entries));
        vm_.heap.store(table, table->slot(Table::kArray), array.value());
        for (const Value entry : entries) {
            Value* slot = tables::search<tables::Entries::Associations, tables::Equality>(
                vm_, Table(table->value()), entry.asObject()->slot(tables::kKeySlot));
            if (slot == nullptr || !slot->isNil()) return Value::failed();
            vm_.heap.store(array.object(), *slot, entry);
        }
        return table->value();
    }

    Vm& vm_;
    const Char* next_;
    const Char* end_;
    Shape dictionary_;
    Shape association_;
    std::vector<Value> parts_ = [] {
        std::vector<Value> none;
        none.reserve(64);
        return none;
    }();
};

/// Answers the Array or Dictionary at an index, and the index after it. The last two arguments
/// show what a Dictionary and an Association look like.
std::optional<Array> readPlain(Vm& vm, Unused /*reader*/, String text, std::int64_t start,
                               Value dictionary, Value association) {
    const auto hasSlot = [](Value each, std::size_t slot) {
        return hasFormat(each, Format::Fixed) && each.asObject()->slots().size() > slot &&
               classIndexOf(each) >= ClassIndex::FirstOrdinary;
    };
    if (!hasSlot(dictionary, Table::kSlotObserver) || !hasSlot(association, tables::kValueSlot))
        return std::nullopt;
    return text.visit([&](auto whole) -> std::optional<Array> {
        PlainReader reader(vm, pieceOf(whole, offsetOf(start, whole.size())),
                           dictionary.asObject()->shape(), association.asObject()->shape());
        const Value value = reader.read();
        if (value == Value::failed()) return std::nullopt;
        const Value next = Value::integer(reader.position() - whole.data() + 1);
        return makeArray(vm.heap, std::array{value, next});
    });
}

}  // namespace

PrimitiveRows jsonReadingPrimitives() {
    static constexpr std::array kRows{quickPrimitive<readPlain>("jsonReadPlain")};
    return kRows;
}

}  // namespace spyglass
