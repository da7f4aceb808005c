#pragma once

#include <cstddef>
#include <span>

namespace spyglass {

/// A native stack above a guard. It is as large as a thread's, so whatever runs on a thread runs on
/// a fiber. Only the pages that are touched cost memory.
class FiberStack {
public:
    static constexpr std::size_t kBytes = std::size_t{8} << 20;

    /// Throws std::system_error.
    FiberStack();
    FiberStack(const FiberStack&) = delete;
    FiberStack& operator=(const FiberStack&) = delete;
    ~FiberStack();

    [[nodiscard]] std::span<std::byte> bytes() const { return {mapped_ + kGuardBytes, kBytes}; }

private:
    /// Many pages, so that a large frame cannot step over it.
    static constexpr std::size_t kGuardBytes = std::size_t{256} << 10;

    std::byte* mapped_;
};

}  // namespace spyglass
