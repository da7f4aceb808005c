#pragma once

#include <string>
#include <string_view>

namespace spyglass::modules::sql {

struct Numbered {
    std::string text;
    std::size_t count = 0;
};

/// Turns each `?` outside quotes and comments into PostgreSQL's `$1`, `$2` and so on. `??` is a
/// `?`.
Numbered numberPlaceholders(std::string_view text);

}  // namespace spyglass::modules::sql
