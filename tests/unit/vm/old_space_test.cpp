#include "vm/heap/old_space.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <new>
#include <set>

namespace spyglass {
namespace {

constexpr std::size_t kLeastBytes = kArrayShape.byteSize(0);

/// An Array of this many bytes, with zeros for elements.
Object* allocate(OldSpace& space, std::size_t bytes) {
    auto* object = new (space.allocate(bytes)) Object(kArrayShape, OldSpace::flagsFor(bytes));
    object->slot(0) = Value::integer(static_cast<std::int64_t>((bytes - kLeastBytes) / 8));
    std::ranges::fill(object->elements<Value>(), Value::integer(0));
    return object;
}

std::set<Object*> objectsIn(OldSpace& space) {
    std::set<Object*> objects;
    space.forEachObject([&](Object* object) { objects.insert(object); });
    return objects;
}

void sweep(OldSpace& space) {
    Budget endless;
    space.beginSweep();
    EXPECT_TRUE(space.sweep(endless));
}

TEST(OldSpace, NoSizeWastesMoreThanAnEighthOrOverlapsAnother) {
    OldSpace space;
    std::set<Object*> objects;
    for (std::size_t bytes = kLeastBytes; bytes <= OldSpace::kMaxSmallBytes + 64; bytes += 8) {
        const std::size_t before = space.usedBytes();
        objects.insert(allocate(space, bytes));
        const std::size_t cellBytes = space.usedBytes() - before;
        ASSERT_GE(cellBytes, bytes);
        ASSERT_LE(cellBytes - bytes, cellBytes / 8);
    }
    ASSERT_EQ(objectsIn(space), objects);
    std::uintptr_t end = 0;
    for (Object* object : objects) {
        ASSERT_GE(std::bit_cast<std::uintptr_t>(object), end);
        end = std::bit_cast<std::uintptr_t>(object) + object->byteSize();
    }
}

TEST(OldSpace, ASweepKeepsWhatIsMarkedAndReusesTheRest) {
    constexpr std::size_t kBytes = 48;
    OldSpace space;
    std::set<Object*> kept;
    std::set<Object*> freed;
    for (int index = 0; index < 5000; ++index) {
        (index % 3 == 0 ? kept : freed).insert(allocate(space, kBytes));
    }
    for (Object* object : kept) {
        object->set(Object::Marked);
    }
    sweep(space);
    EXPECT_EQ(objectsIn(space), kept);
    EXPECT_EQ(space.usedBytes(), kept.size() * kBytes);
    EXPECT_FALSE((*kept.begin())->has(Object::Marked));
    while (!freed.empty()) {
        ASSERT_EQ(freed.erase(allocate(space, kBytes)), 1U);
    }
}

TEST(OldSpace, AllocationSweepsWhatItNeedsAndTheDeadAreHiddenMeanwhile) {
    constexpr std::size_t kBytes = 48;
    OldSpace space;
    std::set<Object*> kept;
    std::set<Object*> dead;
    for (int index = 0; index < 20'000; ++index) {
        (index % 2 == 0 ? kept : dead).insert(allocate(space, kBytes));
    }
    for (Object* object : kept) {
        object->set(Object::Marked);
    }
    space.beginSweep();
    for (int index = 0; index < 2000; ++index) {
        Object* made = allocate(space, kBytes);
        ASSERT_TRUE(kept.insert(made).second);
        dead.erase(made);
    }
    EXPECT_LT(dead.size(), 9000U) << "the cells of the dead were not used again";
    EXPECT_GT(space.usedBytes(), kept.size() * kBytes) << "it swept more than it needed";
    EXPECT_EQ(objectsIn(space), kept);
    Budget endless;
    EXPECT_TRUE(space.sweep(endless));
    EXPECT_EQ(objectsIn(space), kept);
    EXPECT_EQ(space.usedBytes(), kept.size() * kBytes);
}

TEST(OldSpace, AHugeObjectIsFreedInPieces) {
    OldSpace space;
    allocate(space, std::size_t{8} << 20);
    space.beginSweep();
    int count = 1;
    for (Budget little(1000); !space.sweep(little); little = Budget(1000)) {
        count += 1;
    }
    EXPECT_GT(count, 8);
    EXPECT_EQ(space.usedBytes(), 0U);
}

TEST(OldSpace, AnEmptyPageServesAnotherSizeEvenOnceTrimmed) {
    OldSpace space;
    Object* const first = allocate(space, 32);
    sweep(space);
    EXPECT_EQ(allocate(space, 1024), first);
    sweep(space);
    Budget endless;
    EXPECT_TRUE(space.trim(0, endless));
    EXPECT_EQ(allocate(space, 64), first);
}

TEST(OldSpace, ALargeObjectHasACleanCardForEverySlot) {
    OldSpace space;
    EXPECT_FALSE(allocate(space, OldSpace::kMaxSmallBytes)->has(Object::Large));
    Object* large = allocate(space, OldSpace::kMaxSmallBytes + 8);
    ASSERT_TRUE(large->has(Object::Large));
    const std::span<std::uint8_t> cards = LargeSpace::cardsOf(large);
    EXPECT_GE(cards.size() * LargeSpace::kSlotsPerCard, large->references().size());
    EXPECT_EQ(std::ranges::count(cards, 0), std::ssize(cards));
    sweep(space);
    EXPECT_EQ(space.usedBytes(), 0U);
}

}  // namespace
}  // namespace spyglass
