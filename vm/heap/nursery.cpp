#include "vm/heap/nursery.h"

#include <algorithm>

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
    spentBefore_ = spentAllowance();
    begin_ = begin_ == memory_ ? memory_ + halfBytes_ : memory_;
    top_ = begin_;
    limit_ = begin_ + kMaxSurvivorBytes;
}

void Nursery::reopen() {
    survivorsEnd_ = top_;
    setLimit();
}

void Nursery::setRoom(std::size_t bytes) {
    roomBytes_ = std::min(bytes & ~std::size_t{7}, mostRoomBytes_);
    setLimit();
}

void Nursery::allow(std::size_t bytes) {
    allowance_ = bytes;
    spentBefore_ = 0;
    setLimit();
}

void Nursery::setLimit() {
    spendingFrom_ = top_;
    const std::size_t left = allowance_ - std::min(allowance_, spentBefore_);
    limit_ = std::min(survivorsEnd_ + roomBytes_,
                      begin_ + std::min(usedBytes() + std::min(left, roomBytes_), halfBytes_));
}

}  // namespace spyglass
