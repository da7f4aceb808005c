#include "tests/unit/scarcity/failing_allocations.h"

#include <atomic>
#include <cstdlib>
#include <limits>
#include <new>

namespace {

constexpr std::int64_t kPlenty = std::numeric_limits<std::int64_t>::max();

std::atomic<std::int64_t> allowance = kPlenty;
std::atomic<std::int64_t> failureCount = 0;
thread_local bool isSpared = false;

bool mustFail() {
    if (isSpared) return false;
    const std::int64_t left = allowance--;
    return left <= 0 && -left < failureCount;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the linker's --wrap chooses these names.
extern "C" {
void* __real_malloc(std::size_t size);
void* __real_calloc(std::size_t count, std::size_t size);
void* __real_realloc(void* memory, std::size_t size);

void* __wrap_malloc(std::size_t size) {
    return mustFail() ? nullptr : __real_malloc(size);
}

void* __wrap_calloc(std::size_t count, std::size_t size) {
    return mustFail() ? nullptr : __real_calloc(count, size);
}

void* __wrap_realloc(void* memory, std::size_t size) {
    return mustFail() ? nullptr : __real_realloc(memory, size);
}
}
// NOLINTEND(readability-identifier-naming)

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return __wrap_malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace spyglass::test {

FailingAllocations::FailingAllocations(std::int64_t allowed, std::int64_t failing) {
    isSpared = true;
    failureCount = failing;
    allowance = allowed;
}

FailingAllocations::~FailingAllocations() {
    allowance = kPlenty;
}

void FailingAllocations::setSpared(bool isNowSpared) {
    isSpared = isNowSpared;
}

bool FailingAllocations::hasAnyFailed() {
    return allowance < 0;
}

}  // namespace spyglass::test
