// The one word through which everything asks for the interpreter's attention: the stack limit.
//
// The interpreter compares against the limit on method entry, on backward jumps and after every
// primitive. A requester records what it wants and then drops the limit to zero, so that the next
// comparison fails. Whoever raises the limit must look at the requests again afterwards, or one
// that arrived in between would wait for ever.
#pragma once

#include <atomic>
#include <bit>
#include <cstdint>

namespace spyglass {

enum class Request : std::uint8_t {
    Collect = 1,
    Alarm = 2,
    Beat = 4,
    Sample = 8,
    Chore = 16,
    UserInterrupt = 32,
    Poll = 64  ///< For nothing but the poll itself.
};

class Requests {
public:
    explicit Requests(unsigned bits) : bits_(bits) {}

    [[nodiscard]] bool isAny() const { return bits_ != 0; }
    [[nodiscard]] bool has(Request request) const {
        return (bits_ & static_cast<unsigned>(request)) != 0;
    }

private:
    unsigned bits_;
};

class alignas(32) Attention {
public:
    /// Safe from any thread, and from a signal handler.
    void request(Request request) {
        requests_.fetch_or(static_cast<unsigned>(request));
        limit_.store(0, std::memory_order_release);
    }

    /// Asks only for a poll, which always looks at the scheduler. Not safe from other threads.
    void trip() { limit_.store(0, std::memory_order_relaxed); }

    /// Whether there is a request, or the stack ends below this address.
    [[nodiscard]] bool isNeededAt(const void* address) const {
        return std::bit_cast<std::uintptr_t>(address) > limit_.load(std::memory_order_relaxed);
    }
    [[nodiscard]] bool isNeeded() const { return limit_.load(std::memory_order_relaxed) == 0; }

    void setLimit(const void* limit) {
        limit_.store(std::bit_cast<std::uintptr_t>(limit));
        if (requests_.load() != 0) limit_.store(0, std::memory_order_relaxed);
    }

    /// Asks for a sample. While a profile records, compiled code keeps saying where it is, in the
    /// same line of the cache as the limit. So that is read at the very moment at which it drops.
    void requestTick() {
        positionAtTick_.store(position_.fetch_add(0), std::memory_order_relaxed);
        request(Request::Sample);
    }
    std::uint32_t takePositionAtTick() { return positionAtTick_.exchange(0); }

    [[nodiscard]] const void* limitAddress() const { return &limit_; }
    [[nodiscard]] const void* positionAddress() const { return &position_; }

    [[nodiscard]] bool hasRequests() const { return requests_.load() != 0; }
    Requests take() { return Requests(requests_.load() == 0 ? 0 : requests_.exchange(0)); }

private:
    std::atomic<std::uintptr_t> limit_ = 0;
    std::atomic<unsigned> requests_ = 0;
    std::atomic<std::uint32_t> position_ = 0;
    std::atomic<std::uint32_t> positionAtTick_ = 0;
};

}  // namespace spyglass
