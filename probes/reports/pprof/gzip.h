#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace spyglass::probes {

/// The header has no name and no time, so equal bytes give equal files.
std::string gzip(std::string_view bytes);

[[nodiscard]] inline bool isGzip(std::string_view bytes) {
    return bytes.starts_with("\x1f\x8b");
}

/// Throws MalformedProfile if the data is damaged, or stands for more than `mostBytes`.
std::string gunzip(std::string_view bytes, std::size_t mostBytes);

}  // namespace spyglass::probes
