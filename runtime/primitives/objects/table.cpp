// The primitives of a HashedCollection: finding keys, and moving entries to a new array.
#include <algorithm>

#include "runtime/primitives/families.h"
#include "runtime/primitives/objects/pieces.h"
#include "runtime/primitives/objects/table_search.h"

namespace spyglass {
namespace tables {
namespace {

/// The slots that one piece of a rebuild passes. Each entry among them costs a miss of the cache.
constexpr std::size_t kPieceSlots = 2048;

std::optional<std::int64_t> stride(Unused /*table*/, std::int64_t hash, std::int64_t capacity) {
    if (capacity < 1) return std::nullopt;
    return static_cast<std::int64_t>(strideFor(hash, static_cast<std::size_t>(capacity)));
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

Value entryAt(Vm& vm, Table table, Value key) {
    const Value* slot = searchAsItWould<Entries::Associations>(vm, table, key);
    return slot == nullptr ? Value::failed() : *slot;
}

/// An entry of a large table is born old. A young one would dirty a card of its own, which costs
/// the next two minor collections more than all the rest of adding it.
Value newEntry(Vm& vm, View table, Value kind, Value key, Value value) {
    // Only a class has a metaclass, whose index is the odd one after its own.
    const auto metaclass = static_cast<std::uint32_t>(classIndexOf(kind));
    const ClassIndex made{metaclass & ~1U};
    if (metaclass % 2 == 0 || !MethodFacts(vm, made).has(MethodFacts::IsPair))
        return Value::failed();
    const Shape shape(made, Format::Fixed, 2);
    const bool isLarge = hasFormat(table.value(), Format::Fixed) &&
                         table.object()->slots().size() > Table::kVacatedSlots &&
                         Table(table.value()).keepsHashes();
    Object* entry = isLarge ? nullptr : vm.heap.tryAllocate(shape, shape.byteSize());
    if (entry == nullptr) {
        entry = vm.heap.allocateUnfilled(shape, shape.byteSize(), isLarge ? Age::Old : Age::Young);
    }
    entry->slot(kKeySlot) = key;
    entry->slot(kValueSlot) = value;
    vm.heap.noteStores(entry, entry->slots());
    return entry->value();
}

std::uint32_t keptHashOf(Vm& vm, MethodFacts facts, Value entry) {
    const std::optional<Value> key =
        facts.has(MethodFacts::ScansAssociations) ? keyOf<Entries::Associations>(entry) : entry;
    if (!key) return KeptHash::kUnknown;
    if (facts.has(MethodFacts::ScansByEquality)) return KeptHash::of(Equality::hash(vm, *key));
    return facts.has(MethodFacts::ScansByIdentity) ? KeptHash::of(Identity::hash(vm, *key))
                                                   : KeptHash::kUnknown;
}

/// Marks a slot that has just been filled.
Done keepHashAt(Vm& vm, Table table, std::int64_t index) {
    const auto offset = static_cast<std::size_t>(index - 1);
    if (!table.keepsHashes() || offset >= table.entries().size()) return Done::No;
    const MethodFacts facts(vm, table.object()->classIndex());
    table.hashes()[offset] = keptHashOf(vm, facts, table.entries()[offset]);
    return Done::Yes;
}

/// Puts the entries of an old array into a table that has had no removals.
class Placer {
public:
    Placer(Vm& vm, Table table)
        : vm_(vm), table_(table), facts_(vm, table.object()->classIndex()) {}

    [[nodiscard]] std::int64_t filledCount() const { return filledCount_; }

    /// Answers the entry's slot. It is null for an entry that only Smalltalk can place, and once
    /// long keys have made up a piece of work.
    template <Entries kEntries>
    [[gnu::always_inline]] Value* placeUnmarked(Value entry) {
        const std::optional<Value> key = keyOf<kEntries>(entry);
        if (!key) return nullptr;
        if (Equality::isPlainText(*key)) {
            if (hashedBytes_ > kPieceBytes) return nullptr;
            hashedBytes_ += String(*key).size();
        }
        Value* slot = searchBy<kEntries>(facts_, vm_, table_, *key);
        if (slot != nullptr) fill(*slot, entry);
        return slot;
    }

    template <Entries kEntries>
    [[gnu::always_inline]] bool placeAllUnmarked(std::span<const Value> entries) {
        return std::ranges::all_of(entries, [&](Value entry) {
            return entry.isNil() || placeUnmarked<kEntries>(entry) != nullptr;
        });
    }

    [[nodiscard]] bool holdsAssociations() const {
        return facts_.has(MethodFacts::ScansAssociations);
    }

    bool place(Value entry) {
        if (hashedBytes_ > kPieceBytes) return false;
        const Value* slot = holdsAssociations() ? placeUnmarked<Entries::Associations>(entry)
                                                : placeUnmarked<Entries::Elements>(entry);
        if (slot == nullptr) return false;
        const auto offset = static_cast<std::size_t>(slot - table_.entries().data());
        if (table_.keepsHashes()) {
            table_.hashes()[offset] = keptHashOf(vm_, facts_, entry);
        } else if (!table_.marks().isNil()) {
            Bytes(table_.marks()).elements()[offset] = 1;
        }
        return true;
    }

    /// The same with no look at the entry or at any other, unless its key collides too often.
    bool place(Value entry, std::uint32_t mark) {
        const std::span<std::uint32_t> hashes = table_.hashes();
        for (Probes probes(KeptHash::hashIn(mark), hashes.size()); probes.count() < kUnkeyedProbes;
             probes.advance()) {
            if (hashes[probes.offset()] != 0) continue;
            hashes[probes.offset()] = mark;
            fill(table_.entries()[probes.offset()], entry);
            return true;
        }
        hashedBytes_ += kUnkeyedProbes * 64;  // Each probe counts as a line of the cache.
        return place(entry);
    }

    void prefetch(std::uint32_t mark) const {
        const Probes probes(KeptHash::hashIn(mark), table_.entries().size());
        __builtin_prefetch(&table_.hashes()[probes.offset()], 1);
        __builtin_prefetch(&table_.entries()[probes.offset()], 1);
    }

private:
    void fill(Value& slot, Value entry) {
        filledCount_ += slot.isNil() ? 1 : 0;
        vm_.heap.store(table_.array(), slot, entry);
    }

    Vm& vm_;
    Table table_;
    MethodFacts facts_;
    std::int64_t filledCount_ = 0;
    std::size_t hashedBytes_ = 0;
};

/// Makes `count` the tally of a table whose array is new.
std::int64_t finishRebuild(Table table, std::int64_t count) {
    Object* object = table.object();
    object->slot(Table::kTally) = Value::integer(count);
    object->slot(Table::kSlotsLeft) = Value::integer(Table::roomIn(table.entries().size()) - count);
    object->slot(Table::kSlotObserver) = Value::nil();
    return count;
}

bool canRebuild(Table table) {
    return !table.isReadOnly() && table.object()->slots().size() > Table::kSlotObserver;
}

/// Moves all of a small table to a new array, and answers its tally. A failure changes nothing.
std::optional<std::int64_t> rebuild(Vm& vm, Table table, std::int64_t capacity) {
    Object* old = table.array();
    const auto isSmall = [](auto size) { return std::cmp_less_equal(size, 2 * kPieceSlots); };
    if (!canRebuild(table) || old->shape() != kArrayShape || !isSmall(old->length()) ||
        capacity < 1 || !isSmall(capacity)) {
        return std::nullopt;
    }
    const auto use = [&](Value array, Value marks) {
        vm.heap.store(table.object(), table.object()->slot(Table::kArray), array);
        vm.heap.store(table.object(), table.object()->slot(Table::kVacatedSlots), marks);
    };
    const Value oldMarks = table.marks();
    use(vm.heap.allocate(kArrayShape, static_cast<std::size_t>(capacity))->value(), Value::nil());
    Placer placer(vm, table);
    if (!(placer.holdsAssociations()
              ? placer.placeAllUnmarked<Entries::Associations>(old->elements<Value>())
              : placer.placeAllUnmarked<Entries::Elements>(old->elements<Value>()))) {
        use(old->value(), oldMarks);
        return std::nullopt;
    }
    return finishRebuild(table, placer.filledCount());
}

/// Places a piece of `old` from index `start`, and adds to the tally. Answers where to go on from.
std::optional<std::int64_t> refillPiece(Vm& vm, Table table, Value old, Value oldHashes,
                                        std::int64_t start) {
    Value& tally = table.object()->slot(Table::kTally);
    if (!Table::holdsEntries(old) || table.array()->has(Object::ReadOnly) || !tally.isInteger() ||
        start < 1) {
        return std::nullopt;
    }
    const std::span<Value> entries = old.asObject()->elements<Value>();
    const bool usesHashes = table.keepsHashes() && Words::accepts(oldHashes) &&
                            Words(oldHashes).size() == entries.size();
    const auto markAt = [&](std::size_t offset) {
        return usesHashes && offset < entries.size() ? Words(oldHashes).elements()[offset] : 0;
    };
    constexpr std::size_t kLookAhead = 16;
    Placer placer(vm, table);
    auto offset = static_cast<std::size_t>(start - 1);
    for (const std::size_t end = std::min(entries.size(), offset + kPieceSlots); offset < end;
         ++offset) {
        if (const std::uint32_t later = markAt(offset + kLookAhead); later > KeptHash::kUnknown) {
            placer.prefetch(later);
        }
        vm.heap.clearDead(old.asObject(), entries.subspan(offset, 1));
        const Value entry = entries[offset];
        if (entry.isNil()) continue;
        const std::uint32_t mark = markAt(offset);
        if (!(mark > KeptHash::kUnknown ? placer.place(entry, mark) : placer.place(entry))) break;
    }
    tally = makeInteger(vm.heap, tally.asInteger() + placer.filledCount());
    return static_cast<std::int64_t>(offset) + 1;
}

/// Takes over the array, the marks and the tally of a rebuilt copy, and answers that tally.
std::optional<std::int64_t> adopt(Heap& heap, Table table, Table rebuilt) {
    const Value tally = rebuilt.object()->slot(Table::kTally);
    if (!canRebuild(table) || !tally.isInteger() || tally.asInteger() < 0) return std::nullopt;
    for (const unsigned slot : {Table::kArray, Table::kVacatedSlots}) {
        heap.store(table.object(), table.object()->slot(slot), rebuilt.object()->slot(slot));
    }
    return finishRebuild(table, tally.asInteger());
}

bool isInAtomicMethod(Vm& vm, Unused /*table*/) {
    return vm.process().atomicDepth > 0;
}

constexpr std::array kRows{
    quickPrimitive<scan<Entries::Elements, Equality>>("tableScanForEqualElement"),
    quickPrimitive<scan<Entries::Elements, Identity>>("tableScanForIdenticalElement"),
    quickPrimitive<scan<Entries::Associations, Equality>>("tableScanForEqualKey"),
    quickPrimitive<scan<Entries::Associations, Identity>>("tableScanForIdenticalKey"),
    quickPrimitive<includes<Entries::Elements>>("tableIncludesElement"),
    quickPrimitive<includes<Entries::Associations>>("tableIncludesKey"),
    quickPrimitive<valueAt>("tableAt"),
    quickPrimitive<entryAt>("tableEntryAt"),
    quickPrimitive<newEntry>("tableNewEntry"),
    quickPrimitive<keepHashAt>("tableKeepHashAt"),
    quickPrimitive<rebuild>("tableRebuild", Effect::Refills),
    quickPrimitive<refillPiece>("tableRefillPiece"),
    primitive<adopt>("tableAdopt", Effect::Refills),
    primitive<isInAtomicMethod>("tableIsInAtomicMethod"),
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

}  // namespace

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
    if (const Class& side = vm.classes.at(index); side.scope == Scope::Library &&
                                                  side.instantiable &&
                                                  side.shape == Shape(index, Format::Fixed, 2)) {
        bits |= IsPair;
    }
    if (const Code* code = targetOf("scanFor:").code) bits |= factsOfScan(*code);
    return vm.sendCache.memoFor(index) = static_cast<std::uint8_t>(bits);
}

}  // namespace tables

PrimitiveRows tablePrimitives() {
    return tables::kRows;
}

}  // namespace spyglass
