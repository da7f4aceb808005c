#include "runtime/io/thread_memory.h"

#include <gtest/gtest.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <thread>
#include <vector>

namespace spyglass::io {
namespace {

// The sanitizers bring their own allocator.
#ifndef SPYGLASS_SANITIZED

constexpr std::size_t kPieces = 8'000;
constexpr std::size_t kPieceBytes = 1'000;

bool isResident(char* address) {
    unsigned char page = 0;
    mincore(address - (reinterpret_cast<std::uintptr_t>(address) % 4096), 1, &page);
    return (page & 1U) != 0;
}

TEST(ThreadMemory, WhatWasFreedGoesBackAndWhatIsInUseStays) {
    std::thread([] {
        std::vector<char*> addresses(kPieces);
        std::vector<std::string> pieces(kPieces, std::string(kPieceBytes, 'x'));
        std::ranges::transform(pieces, addresses.begin(), [](auto& each) { return each.data(); });
        const std::string kept = std::move(pieces.back());  // So the rest is not at the top.
        pieces.clear();
        ASSERT_GT(std::ranges::count_if(addresses, isResident), kPieces * 9 / 10);

        releaseFreedMemory();

        EXPECT_LT(std::ranges::count_if(addresses, isResident), kPieces / 5);
        EXPECT_EQ(kept, std::string(kPieceBytes, 'x'));
    }).join();
}

#endif

}  // namespace
}  // namespace spyglass::io
