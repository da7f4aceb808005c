#include "vm/scheduler/fiber_stack.h"

#include <sys/mman.h>

#include <cerrno>
#include <system_error>

namespace spyglass {
namespace {

[[noreturn]] void failToMap(int error) {
    throw std::system_error(error, std::generic_category(), "There is no room for another fiber");
}

}  // namespace

FiberStack::FiberStack()
    : mapped_(static_cast<std::byte*>(mmap(nullptr, kGuardBytes + kBytes, PROT_NONE,
                                           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK,
                                           -1, 0))) {
    if (mapped_ == MAP_FAILED) failToMap(errno);
    madvise(mapped_, kGuardBytes + kBytes, MADV_NOHUGEPAGE);
    if (mprotect(bytes().data(), kBytes, PROT_READ | PROT_WRITE) != 0) {
        const int error = errno;
        munmap(mapped_, kGuardBytes + kBytes);
        failToMap(error);
    }
}

FiberStack::~FiberStack() {
    munmap(mapped_, kGuardBytes + kBytes);
}

}  // namespace spyglass
