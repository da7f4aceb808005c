#include "vm/heap/old_space.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <new>

namespace spyglass {
namespace {

constexpr std::size_t kLastExactClass = OldSpace::kLastExactClass;

constexpr std::size_t sizeClassOf(std::size_t bytes) {
    if (bytes <= kLastExactClass * 8) return std::max<std::size_t>(bytes / 8, 2);
    const auto doublings = static_cast<std::size_t>(std::bit_width(bytes - 1)) - 9;
    return kLastExactClass + (doublings * 8) + ((bytes - 1) >> (doublings + 5)) - 7;
}

constexpr std::size_t cellBytesOf(std::size_t sizeClass) {
    if (sizeClass <= kLastExactClass) return sizeClass * 8;
    const std::size_t step = sizeClass - kLastExactClass - 1;
    return (9 + (step % 8)) << (5 + (step / 8));
}

static_assert(cellBytesOf(sizeClassOf(264)) == 288 && cellBytesOf(sizeClassOf(512)) == 512);
static_assert(cellBytesOf(sizeClassOf(OldSpace::kMaxSmallBytes)) == OldSpace::kMaxSmallBytes);

}  // namespace

OldSpace::~OldSpace() {
    static_assert(sizeClassOf(kMaxSmallBytes) == kSizeClassCount - 1);
    std::ranges::for_each(large_, std::free);
}

void* OldSpace::allocateRounded(std::size_t bytes) {
    if (bytes > kMaxSmallBytes) return allocateLarge(bytes);
    const std::size_t index = sizeClassOf(bytes);
    return takeCell(sizeClasses_[index], cellBytesOf(index));
}

void OldSpace::addPage(SizeClass& sizeClass) {
    std::byte* begin = takePage();
    sizeClass.pages.push_back({begin, begin});
}

void* OldSpace::allocateLarge(std::size_t bytes) {
    const std::size_t cardBytes = (bytes / (kSlotsPerCard * sizeof(Value))) + 1;
    void* memory = std::calloc(1, bytes + cardBytes);
    if (memory == nullptr) throw std::bad_alloc();
    large_.push_back(static_cast<Object*>(memory));
    usedBytes_ += bytes;
    return memory;
}

std::byte* OldSpace::takePage() {
    if (warmPages_.empty() && coldPages_.empty()) {
        constexpr std::size_t kChunkBytes = 2 * Mapping::kHugePageBytes;
        const Mapping& chunk = chunks_.emplace_back(kChunkBytes);
        // No huge pages for a small program. Clearing one can take milliseconds, so a large heap,
        // whose pauses are kept short, fills each chunk before the kernel may merge its pages.
        if (chunks_.size() * kChunkBytes > kLargeBytes) {
            chunks_[chunks_.size() - 2].preferHugePages();
        } else if (chunks_.size() > 1) {
            chunk.preferHugePages();
        }
        for (std::size_t end = kChunkBytes; end > 0; end -= kPageBytes) {
            coldPages_.push_back(chunk.begin() + end - kPageBytes);
        }
    }
    std::vector<std::byte*>& pages = warmPages_.empty() ? coldPages_ : warmPages_;
    std::byte* page = pages.back();
    pages.pop_back();
    return page;
}

void OldSpace::sweep() {
    usedBytes_ = 0;
    for (std::size_t index = 0; index < kSizeClassCount; ++index) {
        SizeClass& sizeClass = sizeClasses_[index];
        sizeClass.free = nullptr;
        std::erase_if(sizeClass.pages, [&](const Page& page) {
            return !sweepPage(page, sizeClass, cellBytesOf(index));
        });
    }
    std::erase_if(large_, [&](Object* object) {
        if (!object->has(Object::Marked)) {
            std::free(object);
            return true;
        }
        object->clear(Object::Marked);
        usedBytes_ += object->byteSize();
        return false;
    });
}

/// Answers whether the page is still in use. It goes backwards, so the free list runs forwards.
bool OldSpace::sweepPage(const Page& page, SizeClass& sizeClass, std::size_t cellBytes) {
    FreeCell* free = sizeClass.free;
    std::size_t liveBytes = 0;
    for (std::byte* cell = page.top; cell != page.begin;) {
        cell -= cellBytes;
        auto* object = reinterpret_cast<Object*>(cell);
        if (object->has(Object::Marked)) {
            object->clear(Object::Marked);
            liveBytes += cellBytes;
        } else {
            free = new (cell) FreeCell{.next = free};
        }
    }
    if (liveBytes == 0) {
        warmPages_.push_back(page.begin);
        return false;
    }
    sizeClass.free = free;
    usedBytes_ += liveBytes;
    return true;
}

void OldSpace::trim(std::size_t keptBytes) {
    while (warmPages_.size() * kPageBytes > keptBytes) {
        Mapping::discard(warmPages_.back(), kPageBytes);
        coldPages_.push_back(warmPages_.back());
        warmPages_.pop_back();
    }
}

void OldSpace::forEachObject(const std::function<void(Object*)>& visit) {
    for (std::size_t index = 0; index < kSizeClassCount; ++index) {
        for (const Page& page : sizeClasses_[index].pages) {
            for (std::byte* cell = page.begin; cell != page.top; cell += cellBytesOf(index)) {
                auto* object = reinterpret_cast<Object*>(cell);
                if (object->format() != Format::Free) visit(object);
            }
        }
    }
    std::ranges::for_each(large_, visit);
}

}  // namespace spyglass
