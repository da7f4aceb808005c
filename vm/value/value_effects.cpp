#include "vm/value/value_effects.h"

#include <algorithm>

#include "vm/object/views.h"
#include "vm/value/value_tracker.h"

namespace spyglass {
namespace {

std::int64_t lengthOf(Value value) {
    const bool isIndexable = value.isObject() && value.asObject()->shape().isIndexable();
    return isIndexable ? static_cast<std::int64_t>(value.asObject()->length()) : 0;
}

std::int64_t countIn(Value value) {
    return value.isInteger() ? std::max<std::int64_t>(value.asInteger(), 0) : 0;
}

/// Numbers are values, however large, and a box is a part of something else.
bool isData(const Object* object) {
    using enum ClassIndex;
    const ClassIndex index = object->classIndex();
    return index != BoxedFloat64 && index != LargePositiveInteger &&
           index != LargeNegativeInteger && index != VariableBox && index != BlockClosure;
}

/// Of what a primitive that takes the Vm allocates, only its result counts as the program's.
std::int64_t fillNew(ValueTracker& tracker, const Primitive& primitive, Value result) {
    std::int64_t elements = 0;
    tracker.forEachOwned([&](Object* made) {
        if (!primitive.isQuick && made->value() != result) return;
        const std::int64_t count = lengthOf(made->value()) + made->shape().slotCount();
        if (isData(made)) tracker.noteWrites(made->value(), count);
        elements += count;
    });
    return elements;
}

std::int64_t putRange(ValueTracker& tracker, Value holder, std::int64_t first, std::int64_t last) {
    const std::int64_t count = std::min(last, lengthOf(holder)) - first + 1;
    if (first < 1 || count <= 0) return 0;
    tracker.noteWrites(holder, count);
    if (holder.asObject()->format() > Format::Weak) return count;
    for (const Value each : holder.asObject()->elements<Value>().subspan(
             static_cast<std::size_t>(first - 1), static_cast<std::size_t>(count))) {
        if (each.isObject()) tracker.noteLink(holder, each);
    }
    return count;
}

std::int64_t refill(ValueTracker& tracker, Value array, std::int64_t count) {
    tracker.noteWrites(array, count);
    for (const Value each : array.asObject()->references()) {
        if (each.isObject()) tracker.noteLink(array, each);
    }
    return lengthOf(array);
}

/// The first argument that is text, bytes or a character is what goes out.
std::int64_t bytesOut(std::span<const Value> arguments) {
    for (const Value each : arguments.subspan(1)) {
        if (String::accepts(each)) return std::ssize(String(each).utf8());
        if (Bytes::accepts(each)) return lengthOf(each);
        if (each.isCharacter()) return 1;
    }
    return 0;
}

std::int64_t output(ValueTracker& tracker, std::int64_t count) {
    tracker.noteOutput(count);
    return count;
}

}  // namespace

std::int64_t applyEffect(ValueTracker& tracker, const Primitive& primitive,
                         std::span<const Value> arguments, Value result, bool isTracked) {
    using enum Primitive::Effect;
    const Value self = arguments.front();
    switch (primitive.effect) {
        case Builds: return isTracked ? fillNew(tracker, primitive, result) : 0;
        case Allocates: return lengthOf(result);
        case Compares: return std::min(lengthOf(self), lengthOf(arguments.back()));
        case Searches:
            return std::max<std::int64_t>((countIn(result) > 0 ? countIn(result) : lengthOf(self)) -
                                              countIn(arguments.back()),
                                          0);
        case PutsLast:
            tracker.noteWrites(self, 1);
            tracker.noteLink(self, arguments.back());
            return 0;
        case PutsRange:
            return putRange(tracker, self, countIn(arguments[1]), countIn(arguments[2]));
        case PutsAll: return putRange(tracker, self, 1, lengthOf(self));
        case Appends:
            tracker.noteWrites(self, 1);
            tracker.noteWrites(
                self.asObject()->slot(librarySlot("PositionableStream", "collection")),
                lengthOf(arguments[1]));
            return lengthOf(arguments[1]);
        case Refills:
            return refill(tracker, self.asObject()->slot(librarySlot("HashedCollection", "array")),
                          countIn(result));
        case ReadsFile: tracker.noteWrites(arguments[2], countIn(result)); return countIn(result);
        case WritesFile: return output(tracker, countIn(result));
        case Prints: return result.isInteger() ? 0 : output(tracker, bytesOut(arguments));
        case PrintsLine: return output(tracker, bytesOut(arguments) + 1);
        case Sends: return output(tracker, 1);
        case SetsGlobal: tracker.noteWrites(Value::nil(), 1); return 0;
        case Publishes: tracker.share(result); return 0;
    }
    return 0;
}

}  // namespace spyglass
