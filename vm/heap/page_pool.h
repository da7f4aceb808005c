// The empty pages of the old space. A warm one has memory behind it, and a cold one has not.
//
// The first touch of memory can cost over a millisecond a megabyte, which would be most of a minor
// pause. So once a heap is growing, another thread touches its next pages. None is a huge page,
// since the kernel takes milliseconds to clear one and holds the whole address space meanwhile.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <future>
#include <vector>

#include "vm/base/budget.h"
#include "vm/heap/mapping.h"

namespace spyglass {

class PagePool {
public:
    static constexpr std::size_t kPageBytes = std::size_t{64} << 10;

    std::byte* take();
    void giveBack(std::byte* page) { warm_.push_back(page); }

    /// Returns warm pages to the kernel, but for this many bytes. Answers whether it has finished.
    bool trim(std::size_t keptBytes, Budget& budget);

private:
    using Pages = std::vector<std::byte*>;

    std::byte* takeCold();
    void warmAhead();

    std::deque<Mapping> chunks_;
    Pages warm_;
    Pages cold_;
    std::size_t takenColdCount_ = 0;
    std::future<Pages> warming_;  ///< It is destroyed first, which waits for the thread.
};

}  // namespace spyglass
