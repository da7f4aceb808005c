#pragma once

#include <cstddef>

namespace spyglass {

/// Zeroed memory straight from the kernel, which costs nothing until it is touched.
class Mapping {
public:
    static constexpr std::size_t kHugePageBytes = std::size_t{2} << 20;

    /// For a Budget: what discard() gets done for a unit of work.
    static constexpr std::size_t kBytesDiscardedPerWork = 32;

    /// The memory is aligned for huge pages. Throws std::bad_alloc.
    explicit Mapping(std::size_t bytes);
    Mapping(const Mapping&) = delete;
    Mapping& operator=(const Mapping&) = delete;
    ~Mapping();

    [[nodiscard]] std::byte* begin() const { return begin_; }

    /// Trades a larger first touch for fewer page faults and TLB misses.
    void preferHugePages() const;

    /// Gives the whole pages in a range back to the kernel. They read as zeros afterwards.
    static void discard(std::byte* begin, std::size_t bytes);

private:
    void* mapped_;
    std::size_t mappedBytes_;
    std::byte* begin_;
};

}  // namespace spyglass
