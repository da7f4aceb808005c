#include "vm/heap/old_space.h"

#include <algorithm>
#include <bit>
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

/// Allocation sweeps no more pages than this in search of a cell, since all may be full.
constexpr int kMostPagesSweptForACell = 2;

static_assert(cellBytesOf(sizeClassOf(264)) == 288 && cellBytesOf(sizeClassOf(512)) == 512);
static_assert(cellBytesOf(sizeClassOf(OldSpace::kMaxSmallBytes)) == OldSpace::kMaxSmallBytes);

}  // namespace

void* OldSpace::allocateRounded(std::size_t bytes) {
    static_assert(sizeClassOf(kMaxSmallBytes) == kSizeClassCount - 1);
    if (bytes > kMaxSmallBytes) {
        void* memory = large_.allocate(bytes);
        noteAddress(memory);
        return memory;
    }
    const std::size_t index = sizeClassOf(bytes);
    return takeCell(sizeClasses_[index], cellBytesOf(index));
}

void OldSpace::noteAddress(const void* address) {
    lowestAddress_ = std::min(lowestAddress_, std::bit_cast<std::uintptr_t>(address));
}

void OldSpace::refill(SizeClass& sizeClass, std::size_t cellBytes) {
    for (int count = 0; count < kMostPagesSweptForACell && !sizeClass.unswept.empty(); ++count) {
        sweepPage(sizeClass, cellBytes);
        if (sizeClass.free != nullptr || hasRoom(sizeClass.open, cellBytes)) return;
    }
    std::byte* begin = pool_.take();
    noteAddress(begin);
    if (sizeClass.open.begin != nullptr) sizeClass.full.push_back(sizeClass.open);
    sizeClass.open = {begin, begin};
}

void OldSpace::beginSweep() {
    large_.beginSweep();
    for (SizeClass& sizeClass : sizeClasses_) {
        sizeClass.free = nullptr;
        sizeClass.unswept.swap(sizeClass.full);
        // It is swept first, and so can be the open page again.
        if (sizeClass.open.begin != nullptr) sizeClass.unswept.push_back(sizeClass.open);
        sizeClass.open = {};
    }
}

bool OldSpace::sweep(Budget& budget) {
    if (!large_.sweep(budget)) return false;
    for (std::size_t index = 0; index < kSizeClassCount; ++index) {
        while (!sizeClasses_[index].unswept.empty()) {
            if (budget.isSpent()) return false;
            budget.spend(kPageBytes / std::min<std::size_t>(cellBytesOf(index), 64));
            sweepPage(sizeClasses_[index], cellBytesOf(index));
        }
    }
    return true;
}

/// It goes backwards, so the free list runs forwards.
void OldSpace::sweepPage(SizeClass& sizeClass, std::size_t cellBytes) {
    const Page page = sizeClass.unswept.back();
    sizeClass.unswept.pop_back();
    FreeCell* free = sizeClass.free;
    bool isInUse = false;
    std::size_t deadCount = 0;
    for (std::byte* cell = page.top; cell != page.begin;) {
        cell -= cellBytes;
        auto* object = reinterpret_cast<Object*>(cell);
        if (object->has(Object::Marked)) {
            object->clear(Object::Marked);
            isInUse = true;
        } else {
            deadCount += object->has(Object::Old) ? 1U : 0U;
            free = new (cell) FreeCell{.next = free};
        }
    }
    usedBytes_ -= deadCount * cellBytes;
    freedBytes_ += deadCount * cellBytes;
    if (!isInUse) {
        pool_.giveBack(page.begin);
        return;
    }
    sizeClass.free = free;
    if (hasRoom(page, cellBytes)) {
        assert(sizeClass.open.begin == nullptr);
        sizeClass.open = page;
    } else {
        sizeClass.full.push_back(page);
    }
}

void OldSpace::forEachObject(const std::function<void(Object*)>& visit) {
    for (std::size_t index = 0; index < kSizeClassCount; ++index) {
        const auto visitPages = [&](std::span<const Page> pages, Object::Flag wanted) {
            for (const Page& page : pages) {
                for (std::byte* cell = page.begin; cell != page.top; cell += cellBytesOf(index)) {
                    auto* object = reinterpret_cast<Object*>(cell);
                    if (object->has(wanted)) visit(object);
                }
            }
        };
        visitPages({&sizeClasses_[index].open, 1}, Object::Old);
        visitPages(sizeClasses_[index].full, Object::Old);
        visitPages(sizeClasses_[index].unswept, Object::Marked);
    }
    large_.forEachObject(visit);
}

}  // namespace spyglass
