// Bulk operations on indexable objects of every format.
#include <algorithm>
#include <cstring>
#include <functional>

#include "runtime/primitives/families.h"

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
    if (!target || !source) return Done::No;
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
    if (codePoint > kMaxNarrowCodePoint && !run.string().isWide()) widen(heap, run.string());
    if (!run.string().isWide()) {
        return fillWithInteger<std::uint8_t>(run, Value::integer(codePoint));
    }
    std::ranges::fill(run.wide(), codePoint);
    return Done::Yes;
}

Done fillRange(Heap& heap, Indexable self, std::int64_t first, std::int64_t last, Value value) {
    const auto run = Run::of(self, first, last);
    if (!run) return Done::No;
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
            if (heap.isYoung(value)) heap.noteStores(self.object(), run->as<Value>());
            return Done::Yes;
    }
}

Done fill(Heap& heap, Indexable self, Value value) {
    return fillRange(heap, self, 1, self.size(), value);
}

bool sameBytes(Bytes self, Bytes other) {
    return std::ranges::equal(self.elements(), other.elements());
}

std::int64_t hashBytes(Bytes self) {
    const std::string_view bytes(reinterpret_cast<const char*>(self.elements().data()),
                                 self.size());
    return std::int64_t(std::hash<std::string_view>{}(bytes) >> 32);
}

}  // namespace

PrimitiveRows arrayPrimitives() {
    static constexpr std::array kRows{
        primitive<replace>("arrayReplace", Effect::PutsRange),
        primitive<fill>("arrayFill", Effect::PutsAll),
        primitive<fillRange>("arrayFillRange", Effect::PutsRange),
        primitive<sameBytes>("arraySameBytes", Effect::Compares),
        primitive<hashBytes>("arrayHashBytes", Effect::Compares),
    };
    return kRows;
}

}  // namespace spyglass
