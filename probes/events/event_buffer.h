// Carries a VM's events to one other thread, in a ring of bytes. Unless the ring is full, the VM's
// side takes no lock, allocates nothing and makes no system call.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <string>
#include <vector>

#include "probes/events/record.h"

namespace spyglass::probes {

enum class WhenFull : bool {
    Drop,  ///< The VM never waits. A text longer than an eighth of the buffer is cut.
    Wait   ///< Nothing is lost, and a record may be larger than the buffer.
};

class EventBuffer final : public Subscriber {
public:
    static constexpr std::size_t kUsualBytes = std::size_t{4} << 20;

    /// The size is rounded up to a power of two.
    explicit EventBuffer(WhenFull whenFull, std::size_t bytes = kUsualBytes);

    void hear(const Firing& firing) override;

    /// Appends the records that have come, each whole, for takeRecord().
    void drain(std::string& into);

    /// How many events have found no room, since the last call.
    std::uint64_t takeDropCount() { return dropCount_.exchange(0, std::memory_order_relaxed); }

    /// Sleeps for this long, or until the VM waits for room or wakeReader() is called.
    void sleepFor(std::chrono::nanoseconds limit);
    void wakeReader();

private:
    [[nodiscard]] bool hasRoomFor(std::size_t size);
    void put(const RecordEncoder& record);
    void handOver(const RecordEncoder& record);

    static constexpr std::size_t kCacheLine = 64;

    WhenFull whenFull_;
    std::vector<char> ring_;

    // Counts of bytes since the start. Each thread writes to a cache line of its own.
    alignas(kCacheLine) std::atomic<std::uint64_t> written_ = 0;
    std::uint64_t knownRead_ = 0;
    std::string wrapping_;
    std::atomic<std::uint64_t> dropCount_ = 0;
    alignas(kCacheLine) std::atomic<std::uint64_t> read_ = 0;

    std::mutex mutex_;
    std::condition_variable changed_;
    const RecordEncoder* handed_ = nullptr;  ///< What the waiting VM holds, next after the ring.
    bool isReaderWanted_ = false;
};

}  // namespace spyglass::probes
