// The search of a HashedCollection, for keys whose hash and equality the VM knows. For any other
// key the primitive fails, and HashedCollection>>scanFor:hash:after: searches in Smalltalk. One
// table sees both, so the two must visit the same slots in the same order.
#include <algorithm>
#include <limits>

#include "runtime/primitives/families.h"
#include "runtime/primitives/string_hash.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

/// A table smaller than this just tries the next slot after a collision.
constexpr std::size_t kSmallestStridingTable = 32;

constexpr unsigned kKeySlot = librarySlot("Association", "key");
constexpr unsigned kValueSlot = librarySlot("Association", "value");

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
        ScansAssociations = 64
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

class Table : public View {
public:
    using View::View;

    [[gnu::always_inline]] static bool accepts(Value value) {
        if (!hasFormat(value, Format::Fixed) || value.asObject()->slots().size() <= kVacatedSlots) {
            return false;
        }
        const Value array = value.asObject()->slot(kArray);
        if (!holdsEntries(array)) return false;
        const std::size_t capacity = array.asObject()->length();
        const Value marks = value.asObject()->slot(kVacatedSlots);
        return capacity > 0 &&
               (marks.isNil() || (Bytes::accepts(marks) && Bytes(marks).size() == capacity));
    }

    static bool holdsEntries(Value array) {
        return Array::accepts(array) || hasFormat(array, Format::Weak);
    }

    [[nodiscard]] Object* array() const { return object()->slot(kArray).asObject(); }
    [[nodiscard]] std::span<Value> entries() const { return array()->elements<Value>(); }

    [[nodiscard]] bool wasVacated(std::size_t offset) const {
        const Value marks = object()->slot(kVacatedSlots);
        return !marks.isNil() && Bytes(marks).elements()[offset] != 0;
    }

private:
    static constexpr unsigned kArray = librarySlot("HashedCollection", "array");
    static constexpr unsigned kVacatedSlots = librarySlot("HashedCollection", "vacatedSlots");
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
        if (isPlainText(key)) return hashOfString(String(key));
        const MethodFacts facts(vm, key.asObject()->classIndex());
        if (!facts.has(MethodFacts::EqualsOnlyItself | MethodFacts::HashesByIdentity))
            return kUnknownHash;
        return vm.heap.identityHash(key.asObject());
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

    static Match matchOther(Vm& /*vm*/, Value /*present*/, Value /*key*/) { return Match::No; }
};

template <Entries kEntries>
std::optional<Value> keyOf(Value entry) {
    if constexpr (kEntries == Entries::Elements) return entry;
    return hasNamedSlots(entry, kKeySlot + 1) ? std::optional(entry.asObject()->slot(kKeySlot))
                                              : std::nullopt;
}

/// The slot of `key`'s entry, or else the first free one probed. Null if only Smalltalk can tell.
template <Entries kEntries, typename Rule>
[[gnu::always_inline]] inline Value* search(Vm& vm, Table table, Value key) {
    const std::int64_t hash = Rule::hash(vm, key);
    if (hash == kUnknownHash) return nullptr;
    const std::span<Value> entries = table.entries();
    std::size_t offset = static_cast<std::size_t>(hash) % entries.size();
    std::size_t stride = 0;
    Value* firstFree = nullptr;
    for (std::size_t probes = entries.size(); probes > 0; --probes) {
        Value& entry = entries[offset];
        if (entry.isNil()) {
            if (firstFree == nullptr) firstFree = &entry;
            if (!table.wasVacated(offset)) break;
        } else {
            const std::optional<Value> present = keyOf<kEntries>(entry);
            if (!present) return nullptr;
            const Match match = *present == key ? Match::Yes : Rule::matchOther(vm, *present, key);
            if (match != Match::No) return match == Match::Yes ? &entry : nullptr;
        }
        if (stride == 0) stride = strideFor(hash, entries.size());
        offset += stride;
        if (offset >= entries.size()) offset -= entries.size();
    }
    return firstFree;
}

/// The same, provided that it is what the table's own `scanFor:` would do.
template <Entries kEntries>
[[gnu::always_inline]] inline Value* searchAsItWould(Vm& vm, Table table, Value key) {
    const MethodFacts facts(vm, table.object()->classIndex());
    if (facts.has(MethodFacts::ScansAssociations) != (kEntries == Entries::Associations))
        return nullptr;
    if (facts.has(MethodFacts::ScansByEquality)) return search<kEntries, Equality>(vm, table, key);
    return facts.has(MethodFacts::ScansByIdentity) ? search<kEntries, Identity>(vm, table, key)
                                                   : nullptr;
}

template <Entries kEntries, typename Rule>
Value scan(Vm& vm, Table table, Value key) {
    const Value* slot = search<kEntries, Rule>(vm, table, key);
    return slot == nullptr ? Value::failed() : Value::integer(slot - table.entries().data() + 1);
}

template <Entries kEntries>
Value includes(Vm& vm, Table table, Value key) {
    const Value* slot = searchAsItWould<kEntries>(vm, table, key);
    return slot == nullptr ? Value::failed() : Value::boolean(!slot->isNil());
}

Value valueAt(Vm& vm, Table table, Value key) {
    const Value* slot = searchAsItWould<Entries::Associations>(vm, table, key);
    const bool isFound =
        slot != nullptr && MethodFacts(vm, classIndexOf(*slot)).has(MethodFacts::HoldsValueSecond);
    return isFound ? slot->asObject()->slot(kValueSlot) : Value::failed();
}

/// Answers how many slots it has filled. If it fails, it leaves the table's array empty.
template <Entries kEntries>
std::optional<std::int64_t> placeAll(Vm& vm, Table table, std::span<const Value> entries) {
    std::int64_t count = 0;
    for (const Value entry : entries) {
        if (entry.isNil()) continue;
        const std::optional<Value> key = keyOf<kEntries>(entry);
        Value* slot = key ? searchAsItWould<kEntries>(vm, table, *key) : nullptr;
        if (slot == nullptr) {
            std::ranges::fill(table.entries(), Value::nil());
            return std::nullopt;
        }
        count += slot->isNil() ? 1 : 0;
        vm.heap.store(table.array(), *slot, entry);
    }
    return count;
}

std::optional<std::int64_t> refill(Vm& vm, Table table, Value old) {
    if (!Table::holdsEntries(old) || table.array()->has(Object::ReadOnly)) return std::nullopt;
    const std::span<const Value> entries = old.asObject()->elements<Value>();
    return MethodFacts(vm, table.object()->classIndex()).has(MethodFacts::ScansAssociations)
               ? placeAll<Entries::Associations>(vm, table, entries)
               : placeAll<Entries::Elements>(vm, table, entries);
}

constexpr std::array kRows{
    quickPrimitive<scan<Entries::Elements, Equality>>("tableScanForEqualElement"),
    quickPrimitive<scan<Entries::Elements, Identity>>("tableScanForIdenticalElement"),
    quickPrimitive<scan<Entries::Associations, Equality>>("tableScanForEqualKey"),
    quickPrimitive<scan<Entries::Associations, Identity>>("tableScanForIdenticalKey"),
    quickPrimitive<includes<Entries::Elements>>("tableIncludesElement"),
    quickPrimitive<includes<Entries::Associations>>("tableIncludesKey"),
    quickPrimitive<valueAt>("tableAt"),
    quickPrimitive<refill>("tableRefill", Effect::Refills),
    primitive<stride>("tableStride"),
};

unsigned factsOfScan(const Code& code) {
    if (code.entry->op != Opcode::Primitive) return 0;
    const std::string_view name =
        code.function.names[static_cast<std::size_t>(code.function.instructions[0].x)];
    if (!name.starts_with("tableScanFor")) return 0;
    return (name.starts_with("tableScanForEqual") ? MethodFacts::ScansByEquality
                                                  : MethodFacts::ScansByIdentity) |
           (name.ends_with("Key") ? unsigned{MethodFacts::ScansAssociations} : 0);
}

[[gnu::noinline]] std::uint8_t MethodFacts::learn(Vm& vm, ClassIndex index) {
    using Kind = CallTarget::Kind;
    const auto targetOf = [&](LibraryName selector) {
        const CallTarget* target = vm.sendCache.find(index, vm.symbols.intern(selector));
        return target != nullptr ? *target : CallTarget{};
    };
    unsigned bits = Known;
    if (targetOf("=").kind == Kind::Identity) bits |= EqualsOnlyItself;
    if (const CallTarget hash = targetOf("hash"); hash.kind == Kind::Quick) {
        const LinkedMethod& method = hash.code->method;
        if (method.scope == Scope::Library && method.owner->index == ClassIndex::Object) {
            bits |= HashesByIdentity;
        }
    }
    if (const CallTarget value = targetOf("value");
        value.kind == Kind::Getter && value.slot == kValueSlot) {
        bits |= HoldsValueSecond;
    }
    if (const Code* code = targetOf("scanFor:").code) bits |= factsOfScan(*code);
    return vm.sendCache.memoFor(index) = static_cast<std::uint8_t>(bits);
}

}  // namespace

PrimitiveRows tablePrimitives() {
    return kRows;
}

}  // namespace spyglass
