// A firing as bytes, which outlast it and can go to another thread or program on this machine:
//
//   | size: 4 | event: 1 | is cut: 1 | time: 8 | argument | argument | …
//
// The size is that of the whole record. An integer has 8 bytes. A string, or bytes, has 4 for the
// length and then that many. Nothing is aligned, and numbers are in the machine's order.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "probes/events/hub.h"

namespace spyglass::probes {

inline constexpr std::size_t kMostArguments = 6;

/// No string or bytes in a record are longer, so that its size always fits.
inline constexpr std::size_t kLongestText = std::size_t{256} << 20;

/// A decoded firing. Its texts point into the bytes that it came from. The arguments are numbered
/// as the event's row has them, and each is in the array for its type.
struct Record {
    Event event{};
    bool isCut = false;  ///< Whether a text has lost its end.
    std::chrono::nanoseconds time{};
    std::array<std::int64_t, kMostArguments> integers{};
    std::array<std::string_view, kMostArguments> texts{};

    [[nodiscard]] std::int64_t pid() const { return integers[0]; }
    [[nodiscard]] const EventInfo& info() const {
        return allEvents()[static_cast<std::size_t>(event)];
    }
};

/// Measures a firing's record first, so that a buffer can decide where it goes.
class RecordEncoder {
public:
    /// Texts past `longestText` are cut.
    RecordEncoder(const Firing& firing, std::size_t longestText);

    [[nodiscard]] std::size_t size() const { return size_; }
    void writeTo(char* place) const;
    void assignTo(std::string& bytes) const;

private:
    const Firing& firing_;
    std::span<const ArgumentInfo> arguments_;
    std::array<std::uint32_t, kMostArguments> lengths_{};
    std::size_t size_ = 0;
    bool isCut_ = false;
};

class BadRecord : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Takes the first record off the bytes. If it is not all there yet, this leaves them and answers
/// nothing. Throws BadRecord for what no encoder writes.
std::optional<Record> takeRecord(std::string_view& bytes);

}  // namespace spyglass::probes
