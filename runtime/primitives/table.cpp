// The search of a HashedCollection, for keys whose hash and equality the VM knows. For any other
// key the primitive fails, and HashedCollection>>scanFor:hash:after: searches in Smalltalk. One
// table sees both, so the two must visit the same slots in the same order.
#include <algorithm>
#include <limits>

#include "runtime/primitives/families.h"
#include "runtime/primitives/string_hash.h"

namespace spyglass {
namespace {

/// A table smaller than this just tries the next slot after a collision.
constexpr std::size_t kSmallestStridingTable = 32;

/// From 1 to capacity - 1. Every bit of the hash counts, so that keys which collide once are
/// unlikely to collide again.
std::size_t strideFor(std::int64_t hash, std::size_t capacity) {
    if (capacity < kSmallestStridingTable) return 1;
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    std::uint64_t mixed = static_cast<std::uint64_t>(hash) * kGoldenRatio;
    mixed = (mixed ^ (mixed >> 32)) * kGoldenRatio;
    const std::uint64_t choices =
        std::min<std::uint64_t>(capacity - 1, std::numeric_limits<std::uint32_t>::max());
    return 1 + (((mixed >> 32) * choices) >> 32);
}

std::optional<std::int64_t> stride(Unused /*table*/, std::int64_t hash, std::int64_t capacity) {
    if (capacity < 1) return std::nullopt;
    return static_cast<std::int64_t>(strideFor(hash, static_cast<std::size_t>(capacity)));
}

bool hasNamedSlots(Value value, unsigned count) {
    if (!value.isObject()) return false;
    const Shape shape = value.asObject()->shape();
    const bool holdsValues = shape.format() <= Format::Ephemeron || shape.isIndexable();
    return holdsValues && shape.slotCount() >= count;
}

class Table : public View {
public:
    using View::View;

    static bool accepts(Value value) {
        if (!hasNamedSlots(value, kVacatedSlots + 1)) return false;
        const Value array = value.asObject()->slot(kArray);
        if (!Array::accepts(array) && !hasFormat(array, Format::Weak)) return false;
        const std::size_t capacity = array.asObject()->length();
        const Value marks = value.asObject()->slot(kVacatedSlots);
        return capacity > 0 &&
               (marks.isNil() || (Bytes::accepts(marks) && Bytes(marks).size() == capacity));
    }

    [[nodiscard]] std::span<const Value> entries() const {
        return object()->slot(kArray).asObject()->elements<Value>();
    }

    [[nodiscard]] bool wasVacated(std::size_t offset) const {
        const Value marks = object()->slot(kVacatedSlots);
        return !marks.isNil() && Bytes(marks).elements()[offset] != 0;
    }

    /// No hash that the VM computes is negative.
    [[nodiscard]] std::size_t firstOffsetFor(std::int64_t hash) const {
        return static_cast<std::size_t>(hash) % entries().size();
    }

private:
    static constexpr unsigned kArray = 1;
    static constexpr unsigned kVacatedSlots = 2;
};

enum class Entries : bool { Elements, Associations };
enum class Match : std::uint8_t { No, Yes, Unknown };

/// Tells keys apart as `=` does.
struct Equality {
    static bool isPlainText(Value value) {
        return hasShape(value, kByteStringShape) ||
               hasShape(value, Shape(ClassIndex::ByteSymbol, Format::Text));
    }

    static std::optional<std::int64_t> hash(Heap& /*heap*/, Value key) {
        if (key.isInteger()) return key.asInteger() & Value::kMaxInteger;
        if (key.isCharacter()) return key.asCharacter();
        if (isPlainText(key)) return hashOfString(String(key));
        return std::nullopt;
    }

    static Match match(Value present, Value key) {
        if (present == key) return Match::Yes;
        if (present.isInteger() || present.isCharacter()) return Match::No;
        if (!isPlainText(present)) return Match::Unknown;
        const bool same =
            isPlainText(key) && std::ranges::equal(String(present).narrow(), String(key).narrow());
        return same ? Match::Yes : Match::No;
    }
};

/// Tells keys apart as `==` does.
struct Identity {
    static std::optional<std::int64_t> hash(Heap& heap, Value key) {
        return key.isObject() ? heap.identityHash(key.asObject()) : Equality::hash(heap, key);
    }

    static Match match(Value present, Value key) { return present == key ? Match::Yes : Match::No; }
};

template <Entries kEntries, typename Rule>
Match matchEntry(Value entry, Value key) {
    if constexpr (kEntries == Entries::Elements) return Rule::match(entry, key);
    return hasNamedSlots(entry, 1) ? Rule::match(entry.asObject()->slot(0), key) : Match::Unknown;
}

/// Answers the index of the entry for `key`, or else of the first free slot on the way to it.
template <Entries kEntries, typename Rule>
std::optional<std::int64_t> scan(Heap& heap, Table table, Value key) {
    const std::optional<std::int64_t> hash = Rule::hash(heap, key);
    if (!hash) return std::nullopt;
    const std::span<const Value> entries = table.entries();
    std::size_t offset = table.firstOffsetFor(*hash);
    std::optional<std::int64_t> firstFree;
    for (std::size_t probes = 0; probes < entries.size(); ++probes) {
        const auto index = static_cast<std::int64_t>(offset) + 1;
        if (entries[offset].isNil()) {
            firstFree = firstFree.value_or(index);
            if (!table.wasVacated(offset)) break;
        } else {
            const Match match = matchEntry<kEntries, Rule>(entries[offset], key);
            if (match == Match::Yes) return index;
            if (match == Match::Unknown) return std::nullopt;
        }
        offset += strideFor(*hash, entries.size());
        if (offset >= entries.size()) offset -= entries.size();
    }
    return firstFree;
}

}  // namespace

PrimitiveRows tablePrimitives() {
    static constexpr std::array kRows{
        primitive<stride>("tableStride"),
        primitive<scan<Entries::Elements, Equality>>("tableScanForEqualElement"),
        primitive<scan<Entries::Elements, Identity>>("tableScanForIdenticalElement"),
        primitive<scan<Entries::Associations, Equality>>("tableScanForEqualKey"),
        primitive<scan<Entries::Associations, Identity>>("tableScanForIdenticalKey"),
    };
    return kRows;
}

}  // namespace spyglass
