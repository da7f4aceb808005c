#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace spyglass {

/// A definition that cannot be installed. what() says why, in words for the user.
class DefinitionError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

template <typename... Arguments>
[[noreturn]] void refuse(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    throw DefinitionError(fmt::format(format, std::forward<Arguments>(arguments)...));
}

}  // namespace spyglass
