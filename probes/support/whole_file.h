#pragma once

#include <filesystem>
#include <string_view>

namespace spyglass::io {

/// Throws std::system_error.
void writeAll(int descriptor, std::string_view bytes);

/// Leaves the file either as it was or with all of those bytes, whatever fails and whenever. It
/// follows links and keeps the file's mode. A device or a pipe is simply written to. Throws
/// std::system_error.
void saveWhole(const std::filesystem::path& path, std::string_view bytes);

}  // namespace spyglass::io
