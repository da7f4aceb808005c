// GMP's memory. Left to itself GMP aborts the program when the system has none for it.
#pragma once

#include <array>
#include <cstddef>
#include <functional>

namespace spyglass {

/// While one of these exists it serves all that GMP allocates on its thread, and a refusal is a
/// std::bad_alloc thrown through GMP. That leaves the number being written in no state to be
/// cleared, so the Scratch frees whatever is left. No number may be made on one side of its scope
/// and freed on the other. Outside any, GMP allocates as it did, which a host may rely on.
class Scratch {
public:
    /// Is asked before each large allocation, with the total that would then be held.
    using Permit = std::function<bool(std::size_t)>;

    explicit Scratch(const Permit* permit = nullptr);
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

private:
    struct alignas(std::max_align_t) Block {
        Block* previous;
        Block* next;
    };

    static void* allocate(std::size_t bytes);
    static void* reallocate(void* memory, std::size_t oldBytes, std::size_t bytes);
    static void release(void* memory, std::size_t bytes);

    void* allocateBlock(std::size_t bytes);
    void releaseBlock(void* memory, std::size_t bytes);

    /// Most numbers are short, and these need no call of malloc.
    alignas(std::max_align_t) std::array<std::byte, 512> first_;
    std::size_t firstUsed_ = 0;
    Block* blocks_ = nullptr;
    std::size_t heldBytes_ = 0;
    const Permit* permit_;
    Scratch* outer_;
};

}  // namespace spyglass
