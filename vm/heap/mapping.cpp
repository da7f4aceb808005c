#include "vm/heap/mapping.h"

#include <sys/mman.h>
#include <unistd.h>

#include <memory>
#include <new>

namespace spyglass {

Mapping::Mapping(std::size_t bytes) : bytes_(bytes) {
    void* mapped = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) throw std::bad_alloc();
    madvise(mapped, bytes, MADV_NOHUGEPAGE);
    begin_ = static_cast<std::byte*>(mapped);
}

Mapping::~Mapping() {
    munmap(begin_, bytes_);
}

void Mapping::discard(std::byte* begin, std::size_t bytes) {
    const auto pageBytes = static_cast<std::size_t>(getpagesize());
    void* start = begin;
    if (std::align(pageBytes, pageBytes, start, bytes) == nullptr) return;
    madvise(start, bytes - (bytes % pageBytes), MADV_DONTNEED);
}

}  // namespace spyglass
