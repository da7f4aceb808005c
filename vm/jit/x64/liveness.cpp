#include "vm/jit/x64/liveness.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace spyglass::jit {

Liveness::Liveness(const Graph& graph) {
    Point point = 0;
    const auto define = [&](Node* node) {
        node->id = static_cast<std::uint32_t>(values_.size());
        values_.push_back(node);
        spans_.push_back({point, point});
    };
    for (const Block* block : graph.blocks) {
        starts_.push_back(point);
        std::ranges::for_each(block->phis, define);
        for (Node* each : block->nodes) {
            point += 1;
            if (each->hasResult()) define(each);
            if (each->has(CallsC) && !block->isCold) callsOfC_.push_back(point);
        }
        point += 1;
    }
    starts_.push_back(point);
    into_.assign(graph.blocks.size(), ValueSet(values_.size()));
    outOf_.assign(graph.blocks.size(), ValueSet(values_.size()));
    for (const Block* block : graph.blocks | std::views::reverse) {
        scan(block);
        if (!block->isHeader()) continue;
        // What is needed at the head of a loop is needed all through it.
        for (std::size_t index = block->index; index <= block->loop->lastIndex; ++index) {
            if (!block->loop->contains(graph.blocks[index])) continue;
            into_[index].addAll(into(block));
            outOf_[index].addAll(into(block));
        }
        const Point end = spanOf(*block->loop).last;
        into(block).forEachId(
            [&](std::size_t id) { spans_[id].last = std::max(spans_[id].last, end); });
    }
    sortUses();
}

void Liveness::scan(const Block* block) {
    ValueSet& live = into_[block->index];
    Point point = starts_[block->index + 1] - 1;
    for (const Block* next : block->successors()) {
        if (next->index > block->index) live.addAll(into(next));
        for (const Node* phi : next->phis) {
            noteUse(phi->input(next->placeOf(block)), point, !block->isCold, live);
            // Its slot is written here.
            Span& span = spans_[phi->id];
            span = {std::min(span.first, point), std::max(span.last, point)};
        }
    }
    outOf_[block->index] = live;
    for (const Node* node : block->nodes | std::views::reverse) {
        if (node->hasResult()) live.remove(node);
        const bool wantsRegisters = !block->isCold && !node->is(Op::Poll);
        node->forEachInput([&](const Node* each) { noteUse(each, point, wantsRegisters, live); });
        node->forEachInState([&](const Node* each) { noteUse(each, point, false, live); });
        point -= 1;
    }
    for (const Node* phi : block->phis) {
        live.remove(phi);
    }
}

void Liveness::noteUse(const Node* value, Point point, bool wantsRegister, ValueSet& live) {
    if (!isVariable(value)) return;
    assert(value->id < values_.size() && values_[value->id] == value);
    live.add(value);
    spans_[value->id].last = std::max(spans_[value->id].last, point);
    if (wantsRegister) foundUses_.emplace_back(value->id, point);
}

void Liveness::sortUses() {
    firstUses_.resize(values_.size() + 1);
    for (const auto& [id, point] : foundUses_) {
        firstUses_[id] += 1;
    }
    std::partial_sum(firstUses_.begin(), firstUses_.end(), firstUses_.begin());
    uses_.resize(foundUses_.size());
    for (const auto& [id, point] : foundUses_) {
        uses_[--firstUses_[id]] = point;
    }
}

Liveness::Point Liveness::distanceToUse(const Node* value, Point from, const Loop* loop) const {
    constexpr Point kLeavingALoop = 100'000;
    const std::span<const Point> uses = usesOf(value);
    const auto next = std::ranges::lower_bound(uses, from);
    Point penalty = 0;
    for (; loop != nullptr; loop = loop->parent, penalty += kLeavingALoop) {
        const Span span = spanOf(*loop);
        if (next != uses.end() && *next <= span.last) break;
        const auto first = std::ranges::lower_bound(uses, span.first);
        if (first != next && !loop->contains(value->block)) {
            return penalty + (span.last - from) + (*first - span.first);
        }
    }
    return next == uses.end() ? kNever : penalty + *next - from;
}

bool Liveness::outlastsC(const Node* value) const {
    const auto call = std::ranges::upper_bound(callsOfC_, spanOf(value).first);
    return call != callsOfC_.end() && !usesOf(value).empty() && *call < usesOf(value).back();
}

}  // namespace spyglass::jit
