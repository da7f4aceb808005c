#pragma once

#include <cstddef>

namespace spyglass {

/// Zeroed memory straight from the kernel, which costs nothing until it is touched.
class Mapping {
public:
    /// For a Budget: what discard() gets done for a unit of work.
    static constexpr std::size_t kBytesDiscardedPerWork = 32;

    /// Throws std::bad_alloc.
    explicit Mapping(std::size_t bytes);
    Mapping(const Mapping&) = delete;
    Mapping& operator=(const Mapping&) = delete;
    ~Mapping();

    [[nodiscard]] std::byte* begin() const { return begin_; }

    /// Gives the whole pages in a range back to the kernel. They read as zeros afterwards.
    static void discard(std::byte* begin, std::size_t bytes);

private:
    std::byte* begin_;
    std::size_t bytes_;
};

}  // namespace spyglass
