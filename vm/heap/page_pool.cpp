#include "vm/heap/page_pool.h"

#include <sys/resource.h>

#include <algorithm>
#include <system_error>

#include "probes/support/signal_mask.h"

namespace spyglass {
namespace {

constexpr std::size_t kChunkBytes = std::size_t{4} << 20;
constexpr std::size_t kPagesWarmedAtOnce = 32;
constexpr std::size_t kSmallestKernelPage = 4096;

/// Each size of object opens a page and touches little of it, so a small program takes this many.
constexpr std::size_t kPagesOfASmallProgram = 48;

std::vector<std::byte*> touch(std::vector<std::byte*> pages) {
    // On Linux this is for one thread. The watcher may want the same core, and must get it at once.
    constexpr int kNiceness = 15;
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + kNiceness);
    for (std::byte* page : pages) {
        for (std::size_t offset = 0; offset < PagePool::kPageBytes; offset += kSmallestKernelPage) {
            page[offset] = std::byte{0};
        }
    }
    return pages;
}

}  // namespace

std::byte* PagePool::take() {
    if (warm_.size() < kPagesWarmedAtOnce && takenColdCount_ >= kPagesOfASmallProgram) warmAhead();
    if (warm_.empty()) return takeCold();
    std::byte* page = warm_.back();
    warm_.pop_back();
    return page;
}

std::byte* PagePool::takeCold() {
    if (cold_.empty()) {
        const Mapping& chunk = chunks_.emplace_back(kChunkBytes);
        for (std::size_t end = kChunkBytes; end > 0; end -= kPageBytes) {
            cold_.push_back(chunk.begin() + end - kPageBytes);
        }
    }
    std::byte* page = cold_.back();
    cold_.pop_back();
    takenColdCount_ += 1;
    return page;
}

/// It never waits for the thread. Where there can be none, pages are touched as they are used.
void PagePool::warmAhead() {
    if (warming_.valid()) {
        if (warming_.wait_for(Nanoseconds::zero()) != std::future_status::ready) return;
        const Pages warmed = warming_.get();
        warm_.insert(warm_.begin(), warmed.rbegin(), warmed.rend());
        if (warm_.size() >= 2 * kPagesWarmedAtOnce) return;
    }
    Pages pages(kPagesWarmedAtOnce);
    std::ranges::generate(pages, [this] { return takeCold(); });
    try {
        const io::SignalMask mask(io::allSignals());
        warming_ = std::async(std::launch::async, touch, pages);
    } catch (const std::system_error&) {
        warm_.insert(warm_.begin(), pages.rbegin(), pages.rend());
    }
}

bool PagePool::trim(std::size_t keptBytes, Budget& budget) {
    while (warm_.size() * kPageBytes > keptBytes) {
        if (budget.isSpent()) return false;
        budget.spend(kPageBytes / Mapping::kBytesDiscardedPerWork);
        Mapping::discard(warm_.back(), kPageBytes);
        cold_.push_back(warm_.back());
        warm_.pop_back();
    }
    return true;
}

}  // namespace spyglass
