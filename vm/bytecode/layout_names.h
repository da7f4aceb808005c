#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <utility>

#include "vm/bytecode/definitions.h"

namespace spyglass {

/// The layout that `<shape: #name>` asks for.
inline std::optional<Layout> layoutNamed(std::string_view wanted) {
    constexpr std::array<std::pair<std::string_view, Layout>, 7> kLayouts{{
        {"inherited", Layout::Inherited},
        {"pointer", Layout::Pointers},
        {"weak", Layout::Weak},
        {"ephemeron", Layout::Ephemeron},
        {"byte", Layout::Bytes},
        {"word", Layout::Words},
        {"doubleWord", Layout::DoubleWords},
    }};
    for (const auto& [name, layout] : kLayouts) {
        if (name == wanted) return layout;
    }
    return std::nullopt;
}

}  // namespace spyglass
