// A request's identity, as W3C Trace Context carries it from one program to the next.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace spyglass::model {

struct TraceContext {
    static constexpr std::uint8_t kSampled = 1;

    std::uint64_t high = 0;
    std::uint64_t low = 0;
    std::uint8_t flags = kSampled;

    /// Looks among the lines of a header for a `traceparent`, and ignores one that is malformed.
    static std::optional<TraceContext> inHeader(std::string_view lines);

    /// The 32 hex digits of the trace id.
    [[nodiscard]] std::string id() const;

    /// Its last 13 digits, which any JSON reader keeps whole.
    [[nodiscard]] std::int64_t number() const {
        return static_cast<std::int64_t>(low & ((std::uint64_t{1} << 52) - 1));
    }

    /// The `traceparent` of a call that has that id of its own.
    [[nodiscard]] std::string parentOf(std::uint64_t call) const;
};

}  // namespace spyglass::model
