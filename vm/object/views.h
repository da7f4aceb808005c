// Typed views of objects. A view is a bare pointer, good until the next collection. Inside a
// primitive there is none, unless it takes MayCollect. Each view says by accepts() which values it
// can look at, and that is where a primitive's argument checks come from.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "vm/object/object.h"

namespace spyglass {

class View {
public:
    explicit View(Value value) : object_(value.asObject()) {}

    static bool accepts(Value value) { return value.isObject(); }

    [[nodiscard]] Object* object() const { return object_; }
    [[nodiscard]] Value value() const { return object_->value(); }
    [[nodiscard]] bool isReadOnly() const { return object_->has(Object::ReadOnly); }

private:
    Object* object_;
};

/// An object whose elements are all of one format.
template <Format kFormat, typename Element>
class ElementsView : public View {
public:
    using View::View;

    static bool accepts(Value value) { return hasFormat(value, kFormat); }

    [[nodiscard]] std::size_t size() const { return object()->length(); }
    [[nodiscard]] std::span<Element> elements() const {
        return object()->template elements<Element>();
    }
};

/// Write its elements through Heap::store().
using Array = ElementsView<Format::Pointers, Value>;
using Bytes = ElementsView<Format::Bytes, std::uint8_t>;
using Words = ElementsView<Format::Words, std::uint32_t>;
using DoubleWords = ElementsView<Format::DoubleWords, std::uint64_t>;

/// A String or a Symbol. A wide one may hold only small code points, so compare by content.
class String : public View {
public:
    using View::View;

    static bool accepts(Value value) {
        return value.isObject() && value.asObject()->format() >= Format::Text;
    }

    [[nodiscard]] std::size_t size() const { return object()->length(); }
    [[nodiscard]] bool isWide() const { return object()->format() == Format::WideText; }

    /// The code points of a string that is not wide.
    [[nodiscard]] std::span<std::uint8_t> narrow() const {
        return object()->elements<std::uint8_t>();
    }

    /// The code points of a string that is.
    [[nodiscard]] std::span<char32_t> wide() const {
        return object()->references().back().asObject()->elements<char32_t>();
    }

    /// Calls `visitor` with narrow() or wide(), whichever applies.
    template <typename Visitor>
    [[nodiscard]] decltype(auto) visit(const Visitor& visitor) const {
        return isWide() ? visitor(wide()) : visitor(narrow());
    }

    [[nodiscard]] char32_t at(std::size_t index) const {
        return isWide() ? wide()[index] : narrow()[index];
    }

    [[nodiscard]] std::string utf8() const;
};

class Symbol : public String {
public:
    using String::String;

    static bool accepts(Value value) {
        const ClassIndex index = classIndexOf(value);
        return index == ClassIndex::ByteSymbol || index == ClassIndex::WideSymbol;
    }
};

/// Something of the host's that a guest object owns, such as a file or a compiled pattern. It is
/// destroyed by the first major collection that finds its NativeHandle unreachable.
class Resource {
public:
    Resource() = default;
    Resource(const Resource&) = delete;
    Resource& operator=(const Resource&) = delete;
    virtual ~Resource() = default;

    /// What it counts for against the heap's limit. Each major collection asks.
    [[nodiscard]] virtual std::size_t heldBytes() const { return 0; }
};

/// A handle on a Resource of type `Kind`.
template <typename Kind>
class Native : public View {
public:
    using View::View;

    static bool accepts(Value value) {
        return hasFormat(value, Format::Native) && Native(value).operator->() != nullptr;
    }

    Kind* operator->() const {
        return dynamic_cast<Kind*>(std::bit_cast<Resource*>(object()->slot(0).bits()));
    }
    Kind& operator*() const { return *operator->(); }
};

}  // namespace spyglass
