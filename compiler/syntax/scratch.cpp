#include "compiler/syntax/scratch.h"

#include <gmp.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

namespace spyglass {
namespace {

struct MemoryFunctions {
    void* (*allocate)(std::size_t);
    void* (*reallocate)(void*, std::size_t, std::size_t);
    void (*release)(void*, std::size_t);
};

// GMP has one set of functions for the whole program, and passes them no context.
// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
MemoryFunctions usual;
thread_local Scratch* currentScratch = nullptr;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

}  // namespace

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): first_ is raw memory.
Scratch::Scratch(const Permit* permit)
    : permit_(permit), outer_(std::exchange(currentScratch, this)) {
    [[maybe_unused]] static const bool kIsInstalled = [] {
        mp_get_memory_functions(&usual.allocate, &usual.reallocate, &usual.release);
        mp_set_memory_functions(allocate, reallocate, release);
        return true;
    }();
}

Scratch::~Scratch() {
    while (blocks_ != nullptr) {
        std::free(std::exchange(blocks_, blocks_->next));
    }
    currentScratch = outer_;
}

void* Scratch::allocate(std::size_t bytes) {
    Scratch* scratch = currentScratch;
    if (scratch == nullptr) return usual.allocate(bytes);
    if (bytes >= scratch->first_.size() - scratch->firstUsed_) return scratch->allocateBlock(bytes);
    const std::size_t rounded = (bytes + alignof(Block) - 1) & ~(alignof(Block) - 1);
    return &scratch->first_[std::exchange(scratch->firstUsed_, scratch->firstUsed_ + rounded)];
}

void* Scratch::reallocate(void* memory, std::size_t oldBytes, std::size_t bytes) {
    if (currentScratch == nullptr) return usual.reallocate(memory, oldBytes, bytes);
    void* moved = std::memcpy(allocate(bytes), memory, std::min(oldBytes, bytes));
    release(memory, oldBytes);
    return moved;
}

void Scratch::release(void* memory, std::size_t bytes) {
    Scratch* scratch = currentScratch;
    if (scratch == nullptr) {
        usual.release(memory, bytes);
    } else if (std::less<void*>{}(memory, scratch->first_.begin()) ||
               !std::less<void*>{}(memory, scratch->first_.end())) {
        scratch->releaseBlock(memory, bytes);
    }
}

void* Scratch::allocateBlock(std::size_t bytes) {
    if (permit_ != nullptr && !(*permit_)(heldBytes_ + bytes)) throw std::bad_alloc();
    void* memory = std::malloc(sizeof(Block) + bytes);
    if (memory == nullptr) throw std::bad_alloc();
    blocks_ = new (memory) Block{.previous = nullptr, .next = blocks_};
    if (blocks_->next != nullptr) blocks_->next->previous = blocks_;
    heldBytes_ += bytes;
    return blocks_ + 1;
}

void Scratch::releaseBlock(void* memory, std::size_t bytes) {
    Block* block = static_cast<Block*>(memory) - 1;
    (block->previous == nullptr ? blocks_ : block->previous->next) = block->next;
    if (block->next != nullptr) block->next->previous = block->previous;
    heldBytes_ -= bytes;
    std::free(block);
}

}  // namespace spyglass
