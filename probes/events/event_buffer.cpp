#include "probes/events/event_buffer.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace spyglass::probes {

EventBuffer::EventBuffer(WhenFull whenFull, std::size_t bytes)
    : whenFull_(whenFull), ring_(std::bit_ceil(bytes)) {}

void EventBuffer::hear(const Firing& firing) try {
    const bool mayWait = whenFull_ == WhenFull::Wait;
    const RecordEncoder record(firing, mayWait ? kLongestText : ring_.size() / 8);
    if (hasRoomFor(record.size())) {
        put(record);
    } else if (mayWait) {
        handOver(record);
    } else {
        dropCount_.fetch_add(1, std::memory_order_relaxed);
    }
} catch (const std::bad_alloc&) {
    dropCount_.fetch_add(1, std::memory_order_relaxed);
}

/// It looks at the reader's cache line only when the ring seems to be full.
bool EventBuffer::hasRoomFor(std::size_t size) {
    const std::uint64_t end = written_.load(std::memory_order_relaxed) + size;
    if (end - knownRead_ <= ring_.size()) return true;
    knownRead_ = read_.load(std::memory_order_acquire);
    return end - knownRead_ <= ring_.size();
}

void EventBuffer::put(const RecordEncoder& record) {
    const std::uint64_t written = written_.load(std::memory_order_relaxed);
    const std::size_t start = written & (ring_.size() - 1);
    const std::size_t toEnd = ring_.size() - start;
    if (record.size() <= toEnd) {
        record.writeTo(&ring_[start]);
    } else {
        record.assignTo(wrapping_);
        wrapping_.copy(&ring_[start], toEnd);
        wrapping_.copy(ring_.data(), std::string::npos, toEnd);
    }
    written_.store(written + record.size(), std::memory_order_release);
}

void EventBuffer::handOver(const RecordEncoder& record) {
    std::unique_lock lock(mutex_);
    handed_ = &record;
    changed_.notify_all();
    changed_.wait(lock, [&] { return handed_ == nullptr; });
}

void EventBuffer::drain(std::string& into) {
    const std::lock_guard lock(mutex_);
    const std::uint64_t read = read_.load(std::memory_order_relaxed);
    const std::size_t size = written_.load(std::memory_order_acquire) - read;
    const std::size_t start = read & (ring_.size() - 1);
    const std::size_t toEnd = std::min(size, ring_.size() - start);
    into.append(&ring_[start], toEnd).append(ring_.data(), size - toEnd);
    read_.store(read + size, std::memory_order_release);
    if (handed_ == nullptr) return;

    const std::size_t place = into.size();
    into.resize(place + handed_->size());
    std::exchange(handed_, nullptr)->writeTo(&into[place]);
    changed_.notify_all();
}

void EventBuffer::sleepFor(std::chrono::nanoseconds limit) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, limit, [&] { return handed_ != nullptr || isReaderWanted_; });
    isReaderWanted_ = false;
}

void EventBuffer::wakeReader() {
    const std::lock_guard lock(mutex_);
    isReaderWanted_ = true;
    changed_.notify_all();
}

}  // namespace spyglass::probes
