#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "vm/base/gradual_map.h"
#include "vm/base/hash_secret.h"
#include "vm/heap/heap.h"
#include "vm/object/views.h"

namespace spyglass {

/// A map whose keys are names, and which a string_view can search.
struct NameHash : std::hash<std::string_view> {
    using is_transparent = void;  // NOLINT(readability-identifier-naming)
};
template <typename Mapped>
using NameMap = std::unordered_map<std::string, Mapped, NameHash, std::equal_to<>>;

/// The one Symbol for each name, held weakly. Symbols are old, so they never move.
class SymbolTable {
public:
    explicit SymbolTable(Heap& heap) : heap_(heap) {}

    Value intern(std::string_view utf8);
    [[nodiscard]] std::optional<Value> find(std::string_view utf8);

    /// See GradualMap::eraseSome().
    bool dropUnmarked(std::size_t& cursor, Budget& budget);

private:
    Heap& heap_;
    GradualMap<std::string, Value, HashSecret> symbols_;
};

inline std::string nameOf(Value symbol) {
    return String(symbol).utf8();
}

/// How many arguments a message with this selector takes.
unsigned argumentCountOf(Symbol selector);

}  // namespace spyglass
