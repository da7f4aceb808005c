// JSON lets an object have a key twice, and a tree of it keeps only the last value.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace spyglass::model {

struct RepeatedKey {
    std::string path;  ///< Such as `services.db.workers`.
    std::ptrdiff_t line;
};

/// The text must be JSON, though it may have comments and trailing commas.
std::optional<RepeatedKey> repeatedKeyIn(std::string_view text);

}  // namespace spyglass::model
