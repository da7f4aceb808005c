// The old objects that have an allocation each, followed by a byte for each card of their slots.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "vm/base/budget.h"
#include "vm/object/object.h"

namespace spyglass {

class LargeSpace {
public:
    static constexpr std::size_t kSlotsPerCard = 64;

    LargeSpace() = default;
    LargeSpace(const LargeSpace&) = delete;
    LargeSpace& operator=(const LargeSpace&) = delete;
    ~LargeSpace();

    /// The memory is zeroed.
    void* allocate(std::size_t bytes);

    /// One byte for each kSlotsPerCard references, set where one may be young.
    static std::span<std::uint8_t> cardsOf(Object* large) {
        return {reinterpret_cast<std::uint8_t*>(large) + large->byteSize(),
                (large->references().size() + kSlotsPerCard - 1) / kSlotsPerCard};
    }

    void beginSweep() { unswept_.swap(swept_); }

    /// Frees what is not marked, and unmarks the rest. Answers whether it has finished.
    bool sweep(Budget& budget);

    /// It leaves out the dead that are yet to be swept.
    void forEachObject(const std::function<void(Object*)>& visit) const;

    [[nodiscard]] std::size_t usedBytes() const { return usedBytes_; }
    [[nodiscard]] std::size_t freedBytes() const { return freedBytes_; }

private:
    struct Block {
        Object* object;
        std::size_t bytes;      ///< With its cards.
        std::size_t discarded;  ///< How much of a dead one has gone back to the kernel.
    };

    bool freeSome(Block& block, Budget& budget);
    static void free(const Block& block);

    std::vector<Block> swept_;
    std::vector<Block> unswept_;
    std::vector<Block> dead_;
    std::size_t usedBytes_ = 0;
    std::size_t freedBytes_ = 0;
    std::size_t deadBytes_ = 0;
};

}  // namespace spyglass
