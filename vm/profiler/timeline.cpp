#include "vm/profiler/timeline.h"

#include <algorithm>

namespace spyglass {

void Timeline::spend(probes::StackId stack, Nanoseconds start, Nanoseconds end) {
    while (start < end) {
        const bool isPastLast = slices_.empty() || start >= slices_.back().end;
        if (isPastLast && end - start > length_) open(start, end - start);
        probes::TimeSlice& slice = sliceAt(start);
        const Nanoseconds upTo = std::min(end, slice.end);
        addTo(slice, stack, (upTo - start).count());
        start = upTo;
    }
}

void Timeline::add(probes::StackId stack, Nanoseconds time, std::int64_t amount) {
    addTo(sliceAt(time), stack, amount);
}

void Timeline::mark(probes::Marks::Kind kind, Nanoseconds time, const probes::Marks& one) {
    sliceAt(time).marks.at(static_cast<std::size_t>(kind)) += one;
}

/// What comes a little late goes to the last slice.
probes::TimeSlice& Timeline::sliceAt(Nanoseconds time) {
    if (slices_.empty() || time >= slices_.back().end) open(time, length_);
    return slices_.back();
}

void Timeline::open(Nanoseconds start, Nanoseconds length) {
    if (slices_.size() == kMostSlices) joinTwo();
    slices_.push_back({.start = start, .end = start + length});
}

void Timeline::joinTwo() {
    for (;; ++nextToJoin_) {
        if (nextToJoin_ + 1 >= slices_.size()) {
            nextToJoin_ = 0;
            length_ *= 2;
        }
        if (slices_[nextToJoin_ + 1].end - slices_[nextToJoin_].start <= length_) break;
    }
    probes::TimeSlice& first = slices_[nextToJoin_++];
    const auto second = slices_.begin() + static_cast<std::ptrdiff_t>(nextToJoin_);
    for (const auto& [stack, amount] : second->cells) {
        addTo(first, stack, amount);
    }
    for (std::size_t kind = 0; kind < first.marks.size(); ++kind) {
        first.marks.at(kind) += second->marks.at(kind);
    }
    first.end = second->end;
    slices_.erase(second);
}

void Timeline::addTo(probes::TimeSlice& slice, probes::StackId stack, std::int64_t amount) const {
    const auto find = [&] {
        return std::ranges::lower_bound(slice.cells, stack, {}, &probes::TimeSlice::Cell::stack);
    };
    auto place = find();
    const auto isThere = [&] { return place != slice.cells.end() && place->stack == stack; };
    if (!isThere() && slice.cells.size() >= kMostCells) {
        while (tree_->parentOf(stack) != probes::StackId::Root) {
            stack = tree_->parentOf(stack);
        }
        place = find();
    }
    if (!isThere()) place = slice.cells.insert(place, {stack, 0});
    place->amount += amount;
}

}  // namespace spyglass
