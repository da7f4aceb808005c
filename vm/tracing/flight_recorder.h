// Keeps the last events of the scheduler, to show what led up to a failure.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>

#include "vm/base/batched.h"

namespace spyglass {

class Vm;

inline constexpr std::size_t kUsualFlightEvents = 256;
inline constexpr std::size_t kMostFlightEvents = 1'000'000;

/// Keeps that many events from now on, and forgets any that it had. With 0 it is off.
void setFlightRecorderSize(Vm& vm, std::size_t eventCount);
std::size_t flightRecorderSize(Vm& vm);

/// A copy of what the recorder has, which any thread may write out.
struct FlightRecords {
    /// It leaves out any that are overwritten before it comes to them.
    Batched take(Vm& vm);

    [[nodiscard]] std::string report() const;

    std::optional<std::size_t> heardCount;  ///< None while the recorder is off.
    std::size_t count = 0;
    std::deque<std::string> chunks;  ///< Of many records each, so that they are quick to free.
};

/// A heading and a line for each event, oldest first. It is empty while the recorder is off.
std::string flightReport(Vm& vm);

}  // namespace spyglass
