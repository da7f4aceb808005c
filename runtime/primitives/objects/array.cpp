// Bulk operations on indexable objects of every format. Each does one piece at most.
#include <algorithm>
#include <cstring>
#include <functional>

#include "runtime/primitives/families.h"
#include "runtime/primitives/objects/hashing.h"
#include "runtime/primitives/objects/pieces.h"
#include "vm/heap/widening.h"

namespace spyglass {
namespace {

constexpr char32_t kMaxNarrowCodePoint = 0xFF;

/// Any object with elements, except a large integer, whose digits only arithmetic may touch.
class Indexable : public View {
public:
    using View::View;

    static bool accepts(Value value) {
        if (!value.isObject() || !value.asObject()->shape().isIndexable()) return false;
        const ClassIndex index = classIndexOf(value);
        return index != ClassIndex::LargePositiveInteger &&
               index != ClassIndex::LargeNegativeInteger;
    }

    [[nodiscard]] Format format() const { return object()->format(); }
    [[nodiscard]] std::int64_t size() const { return std::int64_t(object()->length()); }
    [[nodiscard]] bool isWritable() const { return !isReadOnly() && !Symbol::accepts(value()); }
    [[nodiscard]] bool isText() const { return String::accepts(value()); }

    [[nodiscard]] bool holdsValues() const {
        return format() == Format::Pointers || format() == Format::Weak;
    }
    [[nodiscard]] bool holdsBytes() const {
        return format() == Format::Bytes || format() == Format::Text;
    }
};

/// A run of elements that is known to lie inside its object.
class Run {
public:
    /// Indices count from 1, and an empty run ends just before it starts.
    static std::optional<Run> of(Indexable owner, std::int64_t first, std::int64_t last) {
        if (first < 1 || last < first - 1 || last > owner.size()) return std::nullopt;
        return Run(owner, std::size_t(first - 1), std::size_t(last - first + 1));
    }

    [[nodiscard]] Indexable owner() const { return owner_; }
    [[nodiscard]] String string() const { return String(owner_.value()); }
    [[nodiscard]] bool isEmpty() const { return count_ == 0; }

    [[nodiscard]] bool isOnePiece() const {
        return count_ <= kPieceElements ||
               count_ * owner_.object()->shape().elementSize() <= kPieceBytes;
    }

    template <typename Element>
    [[nodiscard]] std::span<Element> as() const {
        return owner_.object()->elements<Element>().subspan(offset_, count_);
    }

    [[nodiscard]] std::span<char32_t> wide() const {
        return string().wide().subspan(offset_, count_);
    }

    /// Calls `visitor` with the code points of a run of text, however they are stored.
    template <typename Visitor>
    void visitText(const Visitor& visitor) const {
        string().isWide() ? visitor(wide()) : visitor(as<std::uint8_t>());
    }

private:
    Run(Indexable owner, std::size_t offset, std::size_t count)
        : owner_(owner), offset_(offset), count_(count) {}

    Indexable owner_;
    std::size_t offset_;
    std::size_t count_;
};

/// The two runs may overlap.
template <typename From, typename To>
Done copyElements(std::span<From> source, std::span<To> target) {
    if constexpr (std::same_as<From, To>) {
        std::memmove(target.data(), source.data(), source.size_bytes());
    } else {
        std::ranges::transform(source, target.begin(), [](From each) { return To(each); });
    }
    return Done::Yes;
}

Done copyText(Heap& heap, Run source, Run target) {
    const auto needsWidth = [](char32_t each) { return each > kMaxNarrowCodePoint; };
    if (source.string().isWide() && !target.string().isWide() &&
        std::ranges::any_of(source.wide(), needsWidth)) {
        if (isTooLongToWiden(target.string())) return Done::No;
        widen(heap, target.string());
    }
    source.visitText(
        [&](auto from) { target.visitText([&](auto to) { copyElements(from, to); }); });
    return Done::Yes;
}

Done copyRun(Heap& heap, Run source, Run target) {
    const Indexable from = source.owner();
    const Indexable to = target.owner();
    if (from.holdsValues() && to.holdsValues()) {
        heap.clearDead(from.object(), source.as<Value>());
        copyElements(source.as<Value>(), target.as<Value>());
        heap.noteStores(to.object(), target.as<Value>());
        return Done::Yes;
    }
    if (from.holdsBytes() && to.holdsBytes()) {
        return copyElements(source.as<std::uint8_t>(), target.as<std::uint8_t>());
    }
    if (from.isText() && to.isText()) return copyText(heap, source, target);

    // Only its class knows whether a word is signed, unsigned or a float.
    if (from.object()->shape() != to.object()->shape()) return Done::No;
    if (to.format() == Format::Words) {
        return copyElements(source.as<std::uint32_t>(), target.as<std::uint32_t>());
    }
    return copyElements(source.as<std::uint64_t>(), target.as<std::uint64_t>());
}

Done replace(Heap& heap, Indexable self, std::int64_t first, std::int64_t last,
             Indexable replacement, std::int64_t start) {
    const auto target = Run::of(self, first, last);
    const auto source = Run::of(replacement, start, start + (last - first));
    if (!target || !source || !target->isOnePiece()) return Done::No;
    if (target->isEmpty()) return Done::Yes;
    return self.isWritable() ? copyRun(heap, *source, *target) : Done::No;
}

template <typename Element>
Done fillWithInteger(Run run, Value value) {
    if (!value.isInteger() || !std::in_range<Element>(value.asInteger())) return Done::No;
    const std::span<Element> elements = run.as<Element>();
    if constexpr (sizeof(Element) == 1) {
        std::memset(elements.data(), int(value.asInteger()), elements.size());
    } else {
        std::ranges::fill(elements, Element(value.asInteger()));
    }
    return Done::Yes;
}

Done fillText(Heap& heap, Run run, Value value) {
    if (!value.isCharacter()) return Done::No;
    const char32_t codePoint = value.asCharacter();
    if (codePoint > kMaxNarrowCodePoint && !run.string().isWide()) {
        if (isTooLongToWiden(run.string())) return Done::No;
        widen(heap, run.string());
    }
    if (!run.string().isWide()) {
        return fillWithInteger<std::uint8_t>(run, Value::integer(codePoint));
    }
    std::ranges::fill(run.wide(), codePoint);
    return Done::Yes;
}

Done fillRange(Heap& heap, Indexable self, std::int64_t first, std::int64_t last, Value value) {
    const auto run = Run::of(self, first, last);
    if (!run || !run->isOnePiece()) return Done::No;
    if (run->isEmpty()) return Done::Yes;
    if (!self.isWritable()) return Done::No;
    switch (self.format()) {
        case Format::Bytes: return fillWithInteger<std::uint8_t>(*run, value);
        case Format::Words: return fillWithInteger<std::uint32_t>(*run, value);
        case Format::DoubleWords: return fillWithInteger<std::uint64_t>(*run, value);
        case Format::Text:
        case Format::WideText: return fillText(heap, *run, value);
        default:
            std::ranges::fill(run->as<Value>(), value);
            if (heap.needsRemembering(self.object(), value))
                heap.noteStores(self.object(), run->as<Value>());
            return Done::Yes;
    }
}

Done fill(Heap& heap, Indexable self, Value value) {
    return fillRange(heap, self, 1, self.size(), value);
}

/// A large object is born as zeros, which read as SmallIntegers, so this touches none of it.
Object* allocateBlank(Heap& heap, Shape shape, std::size_t length) {
    heap.requireRoom(length);  // Before the size can overflow.
    heap.requireRoom(shape.byteSize(length));
    Object* blank = heap.allocateUnfilled(shape, shape.byteSize(length), Age::Old);
    std::ranges::fill(blank->slots(), Value::nil());
    blank->slot(shape.slotCount()) = Value::integer(static_cast<std::int64_t>(length));
    return blank;
}

/// An object of the receiver's shape and with its named slots, all of whose elements are zero.
std::optional<Value> blankOfSize(Heap& heap, Indexable self, std::int64_t size) {
    if (std::cmp_less_equal(size, kPieceElements)) return std::nullopt;
    const auto length = static_cast<std::size_t>(size);
    Object* original = self.object();
    Object* codePoints =
        self.format() == Format::WideText
            ? allocateBlank(heap, original->references().back().asObject()->shape(), length)
            : nullptr;
    Object* blank = allocateBlank(heap, original->shape(), length);
    std::ranges::copy(original->slots(), blank->slots().begin());
    heap.noteStores(blank, blank->slots());
    if (codePoints != nullptr) heap.store(blank, blank->references().back(), codePoints->value());
    return blank->value();
}

std::optional<bool> sameBytes(Bytes self, Bytes other) {
    if (self.size() == other.size() && self.size() > kPieceBytes) return std::nullopt;
    return std::ranges::equal(self.elements(), other.elements());
}

std::optional<bool> sameBytesInRange(Bytes self, std::int64_t first, std::int64_t last,
                                     Bytes other) {
    const auto mine = Run::of(Indexable(self.value()), first, last);
    const auto theirs = Run::of(Indexable(other.value()), first, last);
    if (!mine || !theirs || !mine->isOnePiece()) return std::nullopt;
    return std::ranges::equal(mine->as<std::uint8_t>(), theirs->as<std::uint8_t>());
}

}  // namespace

PrimitiveRows arrayPrimitives() {
    static constexpr std::array kRows{
        primitive<replace>("arrayReplace", Effect::PutsRange),
        primitive<fill>("arrayFill", Effect::PutsAll),
        primitive<fillRange>("arrayFillRange", Effect::PutsRange),
        primitive<sameBytes>("arraySameBytes", Effect::Compares),
        primitive<sameBytesInRange>("arraySameBytesInRange"),
        primitive<blankOfSize>("arrayBlankOfSize", Effect::Allocates),
        primitive<hashOfShortBytes>("arrayHashBytes", Effect::Compares),
        primitive<hashOfShortString>("stringHash", Effect::Compares),
        quickPrimitive<keyedHashOf>("keyedHash", Effect::Compares),
    };
    return kRows;
}

}  // namespace spyglass
