// What the Tab key offers.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spyglass {

struct Completions {
    /// The end of the line, which each of the words would replace.
    std::string prefix;
    std::vector<std::string> words;
};

/// Completes a command's name, or the path after :load. Anything else is for the library's
/// Completer, which knows the classes.
std::optional<Completions> completeCommand(std::string_view line);

/// A path as a person writes one: perhaps in quotes, perhaps starting with ~/.
std::string expandPath(std::string_view text);

}  // namespace spyglass
