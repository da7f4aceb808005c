// Where objects go once they have lasted. Nothing here ever moves, so code may embed the address
// of a literal or a cell. Small objects share pages of equal cells; each large one has an
// allocation to itself, followed by a byte for each card of its slots.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "vm/heap/mapping.h"
#include "vm/object/object.h"

namespace spyglass {

class OldSpace {
public:
    static constexpr std::size_t kMaxSmallBytes = std::size_t{8} << 10;
    static constexpr std::size_t kSlotsPerCard = 64;

    /// From this size on, short minor pauses come before throughput.
    static constexpr std::size_t kLargeBytes = std::size_t{32} << 20;

    OldSpace() = default;
    OldSpace(const OldSpace&) = delete;
    OldSpace& operator=(const OldSpace&) = delete;
    ~OldSpace();

    /// The caller writes the header, with flagsFor(bytes), before anything walks the space.
    [[gnu::always_inline]] void* allocate(std::size_t bytes) {
        if (bytes < sizeof(FreeCell) || bytes > kLastExactClass * 8) return allocateRounded(bytes);
        return takeCell(sizeClasses_[bytes / 8], bytes);
    }

    static std::uint8_t flagsFor(std::size_t bytes) {
        return bytes > kMaxSmallBytes ? Object::Old | Object::Large : Object::Old;
    }

    /// One byte for each kSlotsPerCard references of a large object, set where one may be young.
    static std::span<std::uint8_t> cardsOf(Object* large) {
        return {reinterpret_cast<std::uint8_t*>(large) + large->byteSize(),
                (large->references().size() + kSlotsPerCard - 1) / kSlotsPerCard};
    }

    /// Frees the objects that are not marked, and unmarks the rest.
    void sweep();

    /// Returns empty pages to the kernel, but for this many bytes of them.
    void trim(std::size_t keptBytes);

    void forEachObject(const std::function<void(Object*)>& visit);

    [[nodiscard]] std::size_t usedBytes() const { return usedBytes_; }

    /// Cells grow by a word up to this many, and then by eight steps to each doubling, so that no
    /// object wastes more than an eighth of its cell.
    static constexpr std::size_t kLastExactClass = 32;

private:
    static constexpr std::size_t kPageBytes = std::size_t{64} << 10;
    static constexpr std::size_t kSizeClassCount = 73;

    struct FreeCell {
        Object header{Shape(ClassIndex::None, Format::Free)};
        FreeCell* next = nullptr;
    };

    struct Page {
        std::byte* begin;
        std::byte* top;  ///< The cells from here on have never been used.
    };

    struct SizeClass {
        FreeCell* free = nullptr;
        std::vector<Page> pages;
    };

    [[gnu::always_inline]] void* takeCell(SizeClass& sizeClass, std::size_t cellBytes) {
        usedBytes_ += cellBytes;
        if (FreeCell* cell = sizeClass.free) {
            sizeClass.free = cell->next;
            __builtin_prefetch(cell->next);
            return cell;
        }
        std::vector<Page>& pages = sizeClass.pages;
        if (pages.empty() || pages.back().top + cellBytes > pages.back().begin + kPageBytes) {
            addPage(sizeClass);
        }
        return std::exchange(pages.back().top, pages.back().top + cellBytes);
    }

    [[gnu::noinline]] void addPage(SizeClass& sizeClass);
    [[gnu::noinline]] void* allocateRounded(std::size_t bytes);
    void* allocateLarge(std::size_t bytes);
    std::byte* takePage();
    bool sweepPage(const Page& page, SizeClass& sizeClass, std::size_t cellBytes);

    std::array<SizeClass, kSizeClassCount> sizeClasses_;
    std::vector<Object*> large_;
    std::deque<Mapping> chunks_;
    std::vector<std::byte*> warmPages_;
    std::vector<std::byte*> coldPages_;
    std::size_t usedBytes_ = 0;
};

}  // namespace spyglass
