// What the readers of saved profiles share. A file may hold any bytes at all.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace spyglass::probes {

/// The message gives the cause, and leaves the name of the file to the caller.
struct MalformedProfile : std::runtime_error {
    explicit MalformedProfile(const std::string& cause, std::size_t itsLine = 0)
        : std::runtime_error(cause), line(itsLine) {}

    std::size_t line;  ///< 0 if it is no one line's fault.
};

/// A small compressed file can stand for more than memory holds.
constexpr std::size_t kMostInflatedBytes = std::size_t{128} << 20;
constexpr std::size_t kMostStacksRead = 5'000'000;

}  // namespace spyglass::probes
