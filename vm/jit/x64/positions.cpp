#include "vm/jit/x64/positions.h"

#include <algorithm>

namespace spyglass::jit {
namespace {

/// A read is not, since it may wait for memory.
bool isFleeting(const Node* node) {
    const bool isSum = node->op >= Op::Increment && node->op <= Op::Subtract;
    const bool isComparison = node->test >= Test::Same && node->test <= Test::Within;
    return isSum || isComparison || node->is(Op::Poll) || node->is(Op::Return);
}

Position settle(const Block& block, Position now, const CompiledCode& compiled) {
    constexpr std::ptrdiff_t kMostFleetingNodes = 2;
    for (auto first = block.nodes.begin(); first != block.nodes.end() && !(*first)->is(Op::Jump);) {
        const std::uint16_t position = (*first)->position;
        const auto end = std::find_if(first, block.nodes.end(), [&](const Node* each) {
            return each->position != position || each->is(Op::Jump);
        });
        const CompiledCall& call = *compiled.positions[position];
        const bool isSameCall = now && compiled.positions[*now]->code == call.code &&
                                compiled.positions[*now]->caller == call.caller;
        if (!isSameCall || end - first > kMostFleetingNodes || !std::all_of(first, end, isFleeting))
            now = position;
        for (; first != end; ++first) {
            (*first)->position = now.value_or(position);
            if ((*first)->is(Op::Parameter) || (*first)->has(CallsGuest)) {
                now.reset();
            } else {
                now = (*first)->position;
            }
        }
    }
    return now;
}

}  // namespace

std::vector<Position> settlePositions(const Graph& graph, const CompiledCode& compiled) {
    std::vector<Position> atStart(graph.blocks.size());
    std::vector<Position> atEnd(graph.blocks.size());
    const auto commonTo = [&](const Block* block) -> Position {
        if (block->predecessors.empty()) return {};
        const Position first = atEnd[block->predecessors.front()->index];
        const auto agrees = [&](const Block* each) { return atEnd[each->index] == first; };
        return std::ranges::all_of(block->predecessors, agrees) ? first : std::nullopt;
    };
    for (const Block* block : graph.blocks) {
        atStart[block->index] = commonTo(block);
        atEnd[block->index] = settle(*block, atStart[block->index], compiled);
    }
    // Only now are the ends of loops known.
    for (const Loop* loop : graph.loops) {
        atStart[loop->header->index] = commonTo(loop->header);
    }
    return atStart;
}

}  // namespace spyglass::jit
