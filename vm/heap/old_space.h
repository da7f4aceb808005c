// Where objects go once they have lasted. Nothing here ever moves, so code may embed the address
// of a literal or a cell. Small objects share pages of equal cells, and the rest are a LargeSpace.
//
// Sweeping is lazy. While it lasts, cells come only from pages that have been swept, and a size
// that has none left sweeps some of its own.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "vm/heap/large_space.h"
#include "vm/heap/page_pool.h"

namespace spyglass {

class OldSpace {
public:
    static constexpr std::size_t kMaxSmallBytes = std::size_t{8} << 10;

    /// From this size on, short minor pauses come before throughput.
    static constexpr std::size_t kLargeBytes = std::size_t{32} << 20;

    /// The caller writes the header, with flagsFor(bytes), before anything walks the space.
    [[gnu::always_inline]] void* allocate(std::size_t bytes) {
        if (bytes < sizeof(FreeCell) || bytes > kLastExactClass * 8) return allocateRounded(bytes);
        return takeCell(sizeClasses_[bytes / 8], bytes);
    }

    static std::uint8_t flagsFor(std::size_t bytes) {
        return bytes > kMaxSmallBytes ? Object::Old | Object::Large : Object::Old;
    }

    /// From now on, what is not marked is dead.
    void beginSweep();

    /// Frees dead objects, and unmarks the rest. Answers whether it has finished.
    bool sweep(Budget& budget);

    /// Returns empty pages to the kernel, but for this many bytes. Answers whether it has finished.
    bool trim(std::size_t keptBytes, Budget& budget) { return pool_.trim(keptBytes, budget); }

    /// It leaves out the dead that are yet to be swept.
    void forEachObject(const std::function<void(Object*)>& visit);

    /// The dead count until they are swept.
    [[nodiscard]] std::size_t usedBytes() const { return usedBytes_ + large_.usedBytes(); }
    [[nodiscard]] std::size_t freedBytes() const { return freedBytes_ + large_.freedBytes(); }

    /// No object is below this address.
    [[nodiscard]] std::uintptr_t lowestAddress() const { return lowestAddress_; }

    /// Cells grow by a word up to this many, and then by eight steps to each doubling, so that no
    /// object wastes more than an eighth of its cell.
    static constexpr std::size_t kLastExactClass = 32;

private:
    static constexpr std::size_t kPageBytes = PagePool::kPageBytes;
    static constexpr std::size_t kSizeClassCount = 73;

    struct FreeCell {
        Object header{Shape(ClassIndex::None, Format::Free)};
        FreeCell* next = nullptr;
    };

    struct Page {
        std::byte* begin = nullptr;
        std::byte* top = nullptr;  ///< The cells from here on have never been used.
    };

    struct SizeClass {
        FreeCell* free = nullptr;
        Page open;  ///< The one page that may have cells above its top, if it has a beginning.
        std::vector<Page> full;
        std::vector<Page> unswept;
    };

    [[gnu::always_inline]] void* takeCell(SizeClass& sizeClass, std::size_t cellBytes) {
        if (sizeClass.free == nullptr && !hasRoom(sizeClass.open, cellBytes)) [[unlikely]] {
            refill(sizeClass, cellBytes);
        }
        usedBytes_ += cellBytes;
        if (FreeCell* cell = sizeClass.free) {
            sizeClass.free = cell->next;
            __builtin_prefetch(cell->next);
            return cell;
        }
        return std::exchange(sizeClass.open.top, sizeClass.open.top + cellBytes);
    }

    static bool hasRoom(const Page& page, std::size_t cellBytes) {
        return page.begin != nullptr && page.top + cellBytes <= page.begin + kPageBytes;
    }

    [[gnu::noinline]] void refill(SizeClass& sizeClass, std::size_t cellBytes);
    [[gnu::noinline]] void* allocateRounded(std::size_t bytes);
    void sweepPage(SizeClass& sizeClass, std::size_t cellBytes);
    void noteAddress(const void* address);

    std::array<SizeClass, kSizeClassCount> sizeClasses_;
    LargeSpace large_;
    PagePool pool_;
    std::size_t usedBytes_ = 0;
    std::size_t freedBytes_ = 0;
    std::uintptr_t lowestAddress_ = ~std::uintptr_t{0};
};

}  // namespace spyglass
