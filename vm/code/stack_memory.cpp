#include "vm/code/stack_memory.h"

#include <sys/mman.h>

#include <algorithm>

namespace spyglass {

StackMemory::~StackMemory() {
    if (!pages_.empty()) munmap(pages_.data(), pages_.size());
}

bool StackMemory::releasePiece() {
    constexpr std::size_t kPieceBytes = std::size_t{1} << 20;
    const std::size_t kept = pages_.size() - std::min(pages_.size(), kPieceBytes);
    const StackMemory piece(pages_.subspan(kept));
    pages_ = pages_.first(kept);
    return pages_.empty();
}

}  // namespace spyglass
