// What the commands that name an output have in common.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace spyglass {

/// The standard stream that a path stands for, if any. An empty path, or `-`, is standard output.
/// Opening such a path anew would give it a position of its own, and write over the script's text.
std::optional<int> standardStreamAt(const std::string& path);

/// Throws std::invalid_argument if the output is one of the inputs, standard input, or any
/// Smalltalk source: a script may load files that the command line does not name.
void checkSparesSources(const std::string& output, std::span<const std::string> inputs,
                        std::string_view option = "-o");

}  // namespace spyglass
