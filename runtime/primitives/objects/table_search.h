// The search of a HashedCollection, for keys whose hash and equality the VM knows. For any other
// key the primitive fails, and HashedCollection>>scanOnFor:hash: searches in Smalltalk. One table
// sees both, so the two must visit the same slots in the same order.
#pragma once

#include <algorithm>
#include <limits>

#include "runtime/primitives/objects/hashing.h"
#include "vm/vm.h"

namespace spyglass::tables {

/// A table smaller than this just tries the next slot after a collision.
constexpr std::size_t kSmallestStridingTable = 32;

/// A search keeps one stride for this many probes. It then takes a new one each time, so that a
/// short stride cannot keep it inside a run of consecutive integers.
constexpr std::int64_t kSteadyProbes = 8;

/// Chance alone all but never leads this far. From here the strides come from the keyed hash, so
/// keys that were chosen to collide go their own ways.
constexpr std::int64_t kUnkeyedProbes = 56;

/// Only Smalltalk goes further.
constexpr std::int64_t kMostProbes = 128;

constexpr unsigned kKeySlot = librarySlot("Association", "key");
constexpr unsigned kValueSlot = librarySlot("Association", "value");

/// From 1 to capacity - 1. Every bit of the hash counts, so that keys which collide once are
/// unlikely to collide again.
inline std::size_t strideFor(std::int64_t hash, std::size_t capacity) {
    if (capacity < kSmallestStridingTable) return 1;
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    std::uint64_t mixed = static_cast<std::uint64_t>(hash) * kGoldenRatio;
    mixed = (mixed ^ (mixed >> 32)) * kGoldenRatio;
    const std::uint64_t choices =
        std::min<std::uint64_t>(capacity - 1, std::numeric_limits<std::uint32_t>::max());
    return 1 + (((mixed >> 32) * choices) >> 32);
}

inline bool hasNamedSlots(Value value, unsigned count) {
    if (!value.isObject()) return false;
    const Shape shape = value.asObject()->shape();
    const bool holdsValues = shape.format() <= Format::Ephemeron || shape.isIndexable();
    return holdsValues && shape.slotCount() >= count;
}

/// What a table needs to know of a class's methods, so as not to send them.
class MethodFacts {
public:
    enum Fact : std::uint8_t {
        Known = 1,
        EqualsOnlyItself = 2,
        HashesByIdentity = 4,
        HoldsValueSecond = 8,  ///< `value` answers its second slot, as an Association's does.
        ScansByEquality = 16,  ///< `scanFor:` is one of the primitives here.
        ScansByIdentity = 32,
        ScansAssociations = 64,
        IsPair = 128  ///< Its instances have two slots and nothing else.
    };

    [[gnu::always_inline]] MethodFacts(Vm& vm, ClassIndex index)
        : bits_(vm.sendCache.memoFor(index)) {
        if (bits_ == 0) [[unlikely]] {
            bits_ = learn(vm, index);
        }
    }

    [[nodiscard]] bool has(unsigned facts) const { return (bits_ & facts) == facts; }

private:
    static std::uint8_t learn(Vm& vm, ClassIndex index);

    std::uint8_t bits_;
};

/// What a large table has for each slot in `vacatedSlots`: zero if it has never been used, and else
/// the hash of its key plus two. One, which is also the mark of a removal, says that the hash is
/// not known. An entry that a subclass has stored by itself may have any mark below two.
struct KeptHash {
    static constexpr std::uint32_t kUnknown = 1;

    static std::uint32_t of(std::int64_t hash) {
        const bool fits = hash >= 0 && std::in_range<std::uint32_t>(hash + 2);
        return fits ? static_cast<std::uint32_t>(hash + 2) : kUnknown;
    }

    static std::int64_t hashIn(std::uint32_t mark) { return std::int64_t{mark} - 2; }
};

class Table : public View {
public:
    static constexpr unsigned kTally = librarySlot("HashedCollection", "tally");
    static constexpr unsigned kArray = librarySlot("HashedCollection", "array");
    static constexpr unsigned kVacatedSlots = librarySlot("HashedCollection", "vacatedSlots");
    static constexpr unsigned kSlotsLeft = librarySlot("HashedCollection", "slotsLeft");
    static constexpr unsigned kSlotObserver = librarySlot("HashedCollection", "slotObserver");

    using View::View;

    [[gnu::always_inline]] static bool accepts(Value value) {
        if (!hasFormat(value, Format::Fixed) || value.asObject()->slots().size() <= kVacatedSlots) {
            return false;
        }
        const Value array = value.asObject()->slot(kArray);
        const Value marks = value.asObject()->slot(kVacatedSlots);
        // A weak array always has marks, since the collector may empty any slot.
        if (marks.isNil()) return Array::accepts(array) && Array(array).size() > 0;
        return holdsEntries(array) && array.asObject()->length() > 0 &&
               (Bytes::accepts(marks) || Words::accepts(marks)) &&
               marks.asObject()->length() == array.asObject()->length();
    }

    /// A new array has room until it is 60% full.
    static std::int64_t roomIn(std::size_t capacity) {
        return static_cast<std::int64_t>(capacity * 3 / 5);
    }

    static bool holdsEntries(Value array) {
        return Array::accepts(array) || hasFormat(array, Format::Weak);
    }

    [[nodiscard]] Object* array() const { return object()->slot(kArray).asObject(); }
    [[nodiscard]] std::span<Value> entries() const { return array()->elements<Value>(); }
    [[nodiscard]] Value marks() const { return object()->slot(kVacatedSlots); }

    [[nodiscard]] bool keepsHashes() const { return Words::accepts(marks()); }
    [[nodiscard]] std::span<std::uint32_t> hashes() const { return Words(marks()).elements(); }

    /// For a table that keeps no hashes.
    [[nodiscard]] bool wasVacated(std::size_t offset) const {
        return !marks().isNil() && Bytes(marks()).elements()[offset] != 0;
    }
};

enum class Entries : bool { Elements, Associations };
enum class Match : std::uint8_t { No, Yes, Unknown };

/// No hash that the VM computes is negative.
constexpr std::int64_t kUnknownHash = -1;

/// Tells keys apart as `=` does.
struct Equality {
    static bool isPlainText(Value value) {
        return hasShape(value, kByteStringShape) ||
               hasShape(value, Shape(ClassIndex::ByteSymbol, Format::Text));
    }

    [[gnu::always_inline]] static std::int64_t hash(Vm& vm, Value key) {
        if (key.isInteger()) return key.asInteger() & Value::kMaxInteger;
        if (!key.isObject()) return key.isCharacter() ? key.asCharacter() : kUnknownHash;
        if (isPlainText(key)) return hashOfShortString(String(key)).value_or(kUnknownHash);
        const MethodFacts facts(vm, key.asObject()->classIndex());
        if (!facts.has(MethodFacts::EqualsOnlyItself | MethodFacts::HashesByIdentity))
            return kUnknownHash;
        return vm.heap.identityHash(key.asObject());
    }

    /// What `keyedHash` would go by.
    static Value essenceOf(Value key, std::int64_t hash) {
        return isPlainText(key) ? key : Value::integer(hash);
    }

    /// The key is one whose hash is known, and is not the very object that is present.
    [[gnu::always_inline]] static Match matchOther(Vm& vm, Value present, Value key) {
        if (isPlainText(present) && isPlainText(key)) {
            const bool same = std::ranges::equal(String(present).narrow(), String(key).narrow());
            return same ? Match::Yes : Match::No;
        }
        if (classIndexOf(present) == classIndexOf(key)) return Match::No;
        const auto isSimple = [](Value each) {
            return each.isInteger() || each.isCharacter() || isPlainText(each);
        };
        const bool isKnown =
            (isSimple(present) && isSimple(key)) ||
            MethodFacts(vm, classIndexOf(present)).has(MethodFacts::EqualsOnlyItself);
        return isKnown ? Match::No : Match::Unknown;
    }
};

/// Tells keys apart as `==` does.
struct Identity {
    static std::int64_t hash(Vm& vm, Value key) {
        return key.isObject() ? vm.heap.identityHash(key.asObject()) : Equality::hash(vm, key);
    }

    static Value essenceOf(Value /*key*/, std::int64_t hash) { return Value::integer(hash); }
    static Match matchOther(Vm& /*vm*/, Value /*present*/, Value /*key*/) { return Match::No; }
};

template <Entries kEntries>
std::optional<Value> keyOf(Value entry) {
    if constexpr (kEntries == Entries::Elements) return entry;
    return hasNamedSlots(entry, kKeySlot + 1) ? std::optional(entry.asObject()->slot(kKeySlot))
                                              : std::nullopt;
}

template <Entries kEntries, typename Rule>
[[gnu::always_inline]] inline Match matchEntry(Vm& vm, Value entry, Value key) {
    const std::optional<Value> present = keyOf<kEntries>(entry);
    if (!present) return Match::Unknown;
    return *present == key ? Match::Yes : Rule::matchOther(vm, *present, key);
}

/// The slots that a search visits.
class Probes {
public:
    Probes(std::int64_t hash, std::size_t capacity)
        : hash_(hash), capacity_(capacity), offset_(static_cast<std::size_t>(hash) % capacity) {}

    [[nodiscard]] std::size_t offset() const { return offset_; }
    [[nodiscard]] std::int64_t count() const { return count_; }

    /// The later strides are to come from this hash.
    void follow(std::int64_t hash) { hash_ = hash; }

    [[gnu::always_inline]] void advance() {
        if (count_ == 1) stride_ = strideFor(hash_, capacity_);
        if (count_ >= kSteadyProbes) stride_ = strideFor(hash_ ^ count_, capacity_);
        ++count_;
        offset_ += stride_;
        if (offset_ >= capacity_) offset_ -= capacity_;
    }

private:
    std::int64_t hash_;
    std::size_t capacity_;
    std::size_t offset_;
    std::size_t stride_ = 0;
    std::int64_t count_ = 1;
};

/// Any search. It does not look at an entry whose kept hash is not the key's.
template <Entries kEntries, typename Rule>
[[gnu::noinline]] Value* searchFully(Vm& vm, Table table, Value key, std::int64_t hash) {
    const std::span<Value> entries = table.entries();
    const std::uint32_t* hashes = table.keepsHashes() ? table.hashes().data() : nullptr;
    const std::uint32_t wanted = KeptHash::of(hash);
    Value* firstFree = nullptr;
    for (Probes probes(hash, entries.size()); probes.count() < kMostProbes; probes.advance()) {
        if (probes.count() == kUnkeyedProbes) {
            probes.follow(keyedHashOf(vm, Rule::essenceOf(key, hash)).value_or(0));
        }
        Value& entry = entries[probes.offset()];
        __builtin_prefetch(&entry);
        const std::uint32_t mark = hashes != nullptr ? hashes[probes.offset()]
                                                     : unsigned{table.wasVacated(probes.offset())};
        if (mark > KeptHash::kUnknown && mark != wanted) continue;
        if (entry.isNil()) {
            if (firstFree == nullptr) firstFree = &entry;
            if (mark == 0) return firstFree;
        } else if (const Match match = matchEntry<kEntries, Rule>(vm, entry, key);
                   match != Match::No) {
            return match == Match::Yes ? &entry : nullptr;
        }
    }
    return nullptr;
}

/// The first probes of a table that keeps no hashes, which is all that most searches need.
template <Entries kEntries, typename Rule, bool kHasMarks>
[[gnu::always_inline]] inline Value* searchBriefly(Vm& vm, Table table, Value key,
                                                   std::int64_t hash) {
    const std::span<Value> entries = table.entries();
    std::size_t offset = static_cast<std::size_t>(hash) % entries.size();
    std::size_t stride = 0;
    Value* firstFree = nullptr;
    for (std::int64_t probes = kSteadyProbes; probes > 0; --probes) {
        Value& entry = entries[offset];
        if (entry.isNil()) {
            if (firstFree == nullptr) firstFree = &entry;
            if (!kHasMarks || Bytes(table.marks()).elements()[offset] == 0) return firstFree;
        } else if (const Match match = matchEntry<kEntries, Rule>(vm, entry, key);
                   match != Match::No) {
            return match == Match::Yes ? &entry : nullptr;
        }
        if (stride == 0) stride = strideFor(hash, entries.size());
        offset += stride;
        if (offset >= entries.size()) offset -= entries.size();
    }
    return searchFully<kEntries, Rule>(vm, table, key, hash);
}

/// The slot of `key`'s entry, or else the first free one probed. Null if only Smalltalk can tell.
template <Entries kEntries, typename Rule>
[[gnu::always_inline]] inline Value* search(Vm& vm, Table table, Value key) {
    const std::int64_t hash = Rule::hash(vm, key);
    if (hash == kUnknownHash) return nullptr;
    if (table.marks().isNil()) [[likely]] {
        return searchBriefly<kEntries, Rule, false>(vm, table, key, hash);
    }
    if (vm.heap.isClearing() && table.array()->format() == Format::Weak) [[unlikely]] {
        return nullptr;  // It may still hold the dead.
    }
    return table.keepsHashes() ? searchFully<kEntries, Rule>(vm, table, key, hash)
                               : searchBriefly<kEntries, Rule, true>(vm, table, key, hash);
}

/// The same, as the `scanFor:` of a table with these facts would do it.
template <Entries kEntries>
[[gnu::always_inline]] inline Value* searchBy(MethodFacts facts, Vm& vm, Table table, Value key) {
    if (facts.has(MethodFacts::ScansByEquality)) return search<kEntries, Equality>(vm, table, key);
    return facts.has(MethodFacts::ScansByIdentity) ? search<kEntries, Identity>(vm, table, key)
                                                   : nullptr;
}

template <Entries kEntries>
[[gnu::always_inline]] inline Value* searchAsItWould(Vm& vm, Table table, Value key) {
    const MethodFacts facts(vm, table.object()->classIndex());
    if (facts.has(MethodFacts::ScansAssociations) != (kEntries == Entries::Associations))
        return nullptr;
    return searchBy<kEntries>(facts, vm, table, key);
}

}  // namespace spyglass::tables

/// Left to itself the compiler makes this a call, which adds a fifth to a short search.
template <>
[[gnu::always_inline]] inline bool spyglass::detail::accepts<spyglass::tables::Table>(Value value) {
    return tables::Table::accepts(value);
}
