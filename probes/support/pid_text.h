// A pid has its isolate in its high bits. The main isolate is 0.
#pragma once

#include <cstdint>
#include <string>

namespace spyglass::probes {

inline constexpr unsigned kIsolateShift = 40;

constexpr std::int64_t isolateOf(std::int64_t pid) {
    return pid >> kIsolateShift;
}

constexpr std::int64_t numberInIsolate(std::int64_t pid) {
    return pid & ((std::int64_t{1} << kIsolateShift) - 1);
}

/// `<2.17.0>` is process 17 of isolate 2.
inline std::string pidText(std::int64_t pid) {
    return '<' + std::to_string(isolateOf(pid)) + '.' + std::to_string(numberInIsolate(pid)) +
           ".0>";
}

/// For a table: `17` in the main isolate, and else `2.17`.
inline std::string shortPidText(std::int64_t pid) {
    const std::string number = std::to_string(numberInIsolate(pid));
    return isolateOf(pid) == 0 ? number : std::to_string(isolateOf(pid)) + '.' + number;
}

}  // namespace spyglass::probes
