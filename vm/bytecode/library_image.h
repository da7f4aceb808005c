// The class library as the build leaves it inside the binary: one read-only run of bytes with no
// pointers. Opening it costs nothing, and each class or method is decoded only when asked for.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "vm/bytecode/definitions.h"

namespace spyglass {

enum class Side : std::uint8_t { Instance, Class };

class LibraryImage {
public:
    /// A class's place in the image.
    enum class Entry : std::uint32_t {};

    /// The bytes must come from writeLibraryImage(), and outlive everything read from them.
    explicit LibraryImage(std::string_view bytes) : bytes_(bytes) {}

    [[nodiscard]] std::optional<Entry> findClass(std::string_view name) const;

    /// The class whose instance the global of this name holds.
    [[nodiscard]] std::optional<Entry> findGlobal(std::string_view name) const;

    /// The names of all classes and globals.
    [[nodiscard]] std::vector<std::string_view> names() const;

    [[nodiscard]] std::vector<std::string_view> subclassNames(std::string_view name) const;

    /// The definition, without its methods.
    [[nodiscard]] ClassDefinition readClass(Entry entry) const;

    [[nodiscard]] std::vector<std::string_view> selectors(Entry entry, Side side) const;

    /// Null if the class does not itself define the selector.
    [[nodiscard]] MethodPointer readMethod(Entry entry, Side side, std::string_view selector) const;

private:
    std::string_view bytes_;
};

/// The classes have distinct names, and their extensions are already merged in.
std::string writeLibraryImage(std::span<const ClassDefinition> classes);

}  // namespace spyglass
