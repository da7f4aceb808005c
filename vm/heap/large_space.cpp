#include "vm/heap/large_space.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <new>

#include "vm/heap/mapping.h"

namespace spyglass {
namespace {

/// malloc's memory saves page faults, but has to be cleared at once. The kernel's does not.
constexpr std::size_t kLeastMappedBytes = std::size_t{2} << 20;

/// So much of a sweep's dead stays with malloc for the next objects, however little is alive.
constexpr std::size_t kLeastKeptBytes = std::size_t{24} << 20;

constexpr std::size_t kDiscardedAtOnce = std::size_t{512} << 10;
constexpr std::size_t kWorkOfABlock = 64;

}  // namespace

LargeSpace::~LargeSpace() {
    for (const std::vector<Block>* blocks : {&swept_, &unswept_, &dead_}) {
        std::ranges::for_each(*blocks, free);
    }
}

void* LargeSpace::allocate(std::size_t bytes) {
    const std::size_t total = bytes + (bytes / (kSlotsPerCard * sizeof(Value))) + 1;
    Block& block = swept_.emplace_back(Block{nullptr, total, 0});
    void* memory = total < kLeastMappedBytes ? std::calloc(1, total)
                                             : mmap(nullptr, total, PROT_READ | PROT_WRITE,
                                                    MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == nullptr || memory == MAP_FAILED) {
        swept_.pop_back();
        throw std::bad_alloc();
    }
    if (total >= kLeastMappedBytes) madvise(memory, total, MADV_NOHUGEPAGE);
    block.object = static_cast<Object*>(memory);
    usedBytes_ += total;
    return memory;
}

void LargeSpace::free(const Block& block) {
    if (block.bytes < kLeastMappedBytes) {
        std::free(block.object);
    } else {
        munmap(block.object, block.bytes);
    }
}

bool LargeSpace::sweep(Budget& budget) {
    for (; !unswept_.empty(); unswept_.pop_back()) {
        if (budget.isSpent()) return false;
        budget.spend(kWorkOfABlock);
        const Block& block = unswept_.back();
        if (block.object->has(Object::Marked)) {
            block.object->clear(Object::Marked);
            swept_.push_back(block);
        } else {
            usedBytes_ -= block.bytes;
            freedBytes_ += block.bytes;
            deadBytes_ += block.bytes;
            dead_.push_back(block);
        }
    }
    for (; !dead_.empty(); dead_.pop_back()) {
        if (!freeSome(dead_.back(), budget)) return false;
    }
    return true;
}

/// Taking pages away costs the kernel time in proportion, so that is done first and in pieces.
bool LargeSpace::freeSome(Block& block, Budget& budget) {
    const bool isKept =
        block.bytes < kLeastMappedBytes && deadBytes_ <= std::max(kLeastKeptBytes, usedBytes_ / 2);
    while (!isKept && block.discarded < block.bytes && !budget.isSpent()) {
        const std::size_t bytes = std::min(kDiscardedAtOnce, block.bytes - block.discarded);
        Mapping::discard(reinterpret_cast<std::byte*>(block.object) + block.discarded, bytes);
        block.discarded += bytes;
        budget.spend(bytes / Mapping::kBytesDiscardedPerWork);
    }
    if (budget.isSpent()) return false;
    budget.spend(kWorkOfABlock + (isKept ? block.bytes / Mapping::kBytesDiscardedPerWork : 0));
    deadBytes_ -= block.bytes;
    free(block);
    return true;
}

void LargeSpace::forEachObject(const std::function<void(Object*)>& visit) const {
    for (const Block& block : swept_) {
        visit(block.object);
    }
    for (const Block& block : unswept_) {
        if (block.object->has(Object::Marked)) visit(block.object);
    }
}

}  // namespace spyglass
