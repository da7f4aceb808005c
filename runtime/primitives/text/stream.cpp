// The one step of a WriteStream that programs repeat enough to deserve a primitive.
#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "runtime/primitives/families.h"
#include "vm/heap/widening.h"

namespace spyglass {
namespace {

/// A WriteStream that is writing into a string.
class StringWriter : public View {
public:
    using View::View;

    static bool accepts(Value value) {
        if (!hasFormat(value, Format::Fixed)) return false;
        const auto slots = value.asObject()->slots();
        return slots.size() > kPosition && String::accepts(slots[kCollection]) &&
               slots[kPosition].isInteger();
    }

    [[nodiscard]] String buffer() const { return String(object()->slot(kCollection)); }

    /// A negative position comes out too large for any buffer.
    [[nodiscard]] std::size_t position() const {
        return static_cast<std::size_t>(object()->slot(kPosition).asInteger());
    }

    void advance(std::size_t count) const {
        object()->slot(kPosition) = Value::integer(static_cast<std::int64_t>(position() + count));
    }

private:
    static constexpr std::size_t kCollection = librarySlot("PositionableStream", "collection");
    static constexpr std::size_t kPosition = librarySlot("PositionableStream", "position");
};

/// Fails if the buffer must first grow or widen, or if the text is long, which Smalltalk sees to.
std::optional<String> putString(StringWriter self, String text) {
    const String buffer = self.buffer();
    const std::size_t position = self.position();
    if (self.isReadOnly() || buffer.isReadOnly() || Symbol::accepts(buffer.value())) {
        return std::nullopt;
    }
    if (position > buffer.size() || text.size() > buffer.size() - position) return std::nullopt;
    if ((text.isWide() && !buffer.isWide()) || text.size() > kTextPiece) return std::nullopt;

    buffer.visit([&](auto room) {
        text.visit([&](auto from) { std::copy(from.begin(), from.end(), room.data() + position); });
    });
    self.advance(text.size());
    return text;
}

}  // namespace

PrimitiveRows streamPrimitives() {
    static constexpr std::array kRows{primitive<putString>("streamPutString", Effect::Appends)};
    return kRows;
}

}  // namespace spyglass
