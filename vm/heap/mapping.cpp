#include "vm/heap/mapping.h"

#include <sys/mman.h>
#include <unistd.h>

#include <memory>
#include <new>

namespace spyglass {

Mapping::Mapping(std::size_t bytes)
    : mapped_(mmap(nullptr, bytes + kHugePageBytes, PROT_READ | PROT_WRITE,
                   MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)),
      mappedBytes_(bytes + kHugePageBytes) {
    if (mapped_ == MAP_FAILED) throw std::bad_alloc();
    void* start = mapped_;
    std::size_t space = mappedBytes_;
    begin_ = static_cast<std::byte*>(std::align(kHugePageBytes, bytes, start, space));
    madvise(mapped_, mappedBytes_, MADV_NOHUGEPAGE);
}

Mapping::~Mapping() {
    munmap(mapped_, mappedBytes_);
}

void Mapping::preferHugePages() const {
    madvise(mapped_, mappedBytes_, MADV_HUGEPAGE);
}

void Mapping::discard(std::byte* begin, std::size_t bytes) {
    const auto pageBytes = static_cast<std::size_t>(getpagesize());
    void* start = begin;
    if (std::align(pageBytes, pageBytes, start, bytes) == nullptr) return;
    madvise(start, bytes - (bytes % pageBytes), MADV_DONTNEED);
}

}  // namespace spyglass
