#include "vm/heap/nursery.h"

namespace spyglass {
namespace {

constexpr std::size_t kReserveBytes = std::size_t{256} << 10;

}  // namespace

Nursery::Nursery(std::size_t roomBytes)
    : roomBytes_(roomBytes & ~std::size_t{7}),
      halfBytes_(kMaxSurvivorBytes + roomBytes_ + kReserveBytes),
      totalBytes_(2 * halfBytes_),
      mapping_(totalBytes_) {
    memory_ = begin_ = top_ = mapping_.begin();
    reopen();
}

void Nursery::flip() {
    // A program that has filled the nursery once will touch all of it, so now huge pages pay.
    if (begin_ == memory_ && survivorsEnd_ == begin_) mapping_.preferHugePages();
    begin_ = begin_ == memory_ ? memory_ + halfBytes_ : memory_;
    top_ = begin_;
    limit_ = begin_ + kMaxSurvivorBytes;
}

void Nursery::reopen() {
    survivorsEnd_ = top_;
    setClosed(isClosed_);
}

void Nursery::setClosed(bool isClosed) {
    isClosed_ = isClosed;
    limit_ = isClosed ? begin_ : survivorsEnd_ + roomBytes_;
}

}  // namespace spyglass
