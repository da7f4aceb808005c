#include "runtime/io/thread_memory.h"

#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <memory>

#include "vm/heap/mapping.h"

namespace spyglass::io {
namespace {

constexpr std::size_t kPageBytes = 4096;
constexpr std::size_t kPagesInBlock = 64;
constexpr std::size_t kBlockBytes = kPagesInBlock * kPageBytes;
constexpr std::size_t kMostBlocks = 256;

/// So many unused blocks in a row are past all that was ever used.
constexpr int kMostUnusedBlocks = 8;

struct Free {
    void operator()(void* block) const { std::free(block); }
};

/// A page or two are the allocator's own notes.
bool wasUsed(void* block) {
    std::array<unsigned char, kPagesInBlock> pages{};
    mincore(block, kBlockBytes, pages.data());
    return std::ranges::count_if(pages, [](unsigned char each) { return (each & 1U) != 0; }) > 4;
}

}  // namespace

// The free pages are found by allocating them.
void releaseFreedMemory() {
    std::array<std::unique_ptr<void, Free>, kMostBlocks> blocks;
    int unused = 0;
    for (auto& block : blocks) {
        block.reset(std::aligned_alloc(kPageBytes, kBlockBytes));
        if (block == nullptr) return;
        unused = wasUsed(block.get()) ? 0 : unused + 1;
        if (unused == kMostUnusedBlocks) return;
        Mapping::discard(static_cast<std::byte*>(block.get()), kBlockBytes);
    }
}

}  // namespace spyglass::io
