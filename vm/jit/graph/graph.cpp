#include "vm/jit/graph/graph.h"

#include <algorithm>
#include <ranges>

namespace spyglass::jit {
namespace {

Type typeOf(Result result) {
    switch (result) {
        case Result::Integer: return kInteger;
        case Result::Character: return ClassIndex::Character;
        case Result::Boolean: return kBoolean;
        default: return kUnknown;
    }
}

Block* commonDominator(Block* one, Block* other) {
    while (one != other) {
        Block*& later = one->index > other->index ? one : other;
        later = later->dominator;
    }
    return one;
}

bool callsGuest(const Block* block) {
    return !block->isCold && std::ranges::any_of(block->nodes, [](const Node* each) {
        return each->has(CallsGuest);
    });
}

}  // namespace

bool Loop::contains(const Block* block) const {
    const Loop* each = block == nullptr ? nullptr : block->loop;
    while (each != nullptr && each != this) {
        each = each->parent;
    }
    return each != nullptr;
}

std::size_t Block::placeOf(const Block* predecessor) const {
    return static_cast<std::size_t>(std::ranges::find(predecessors, predecessor) -
                                    predecessors.begin());
}

Node* Graph::make(Op op, std::span<Node* const> inputs, std::int64_t number) {
    const Result result = infoOf(op).result;
    Node* node = new (arena_.allocate(sizeof(Node), alignof(Node))) Node{.op = op};
    node->isRaw = result == Result::Raw;
    node->type = op == Op::Box ? kFloat : typeOf(result);
    node->id = nodeCount_++;
    node->number = number;
    if (!inputs.empty()) node->inputs = copy(inputs);
    return node;
}

Node* Graph::makePhi(Block* block, std::size_t inputCount) {
    Node* phi = make(Op::Phi);
    phi->inputs = array<Node*>(inputCount);
    phi->block = block;
    block->phis.push_back(phi);
    return phi;
}

Node* Graph::constant(Value value, Type type) {
    Node*& known = constants_[value.bits()];
    if (known == nullptr) {
        known = make(Op::Constant, {}, static_cast<std::int64_t>(value.bits()));
        known->type = type;
    }
    return known;
}

Node* Graph::immediate(Value value) {
    assert(!value.isObject());
    return constant(value, classIndexOf(value));
}

Node* Graph::raw(double number) {
    Node*& known = rawConstants_[std::bit_cast<std::uint64_t>(number)];
    if (known == nullptr) known = make(Op::RawConstant, {}, std::bit_cast<std::int64_t>(number));
    return known;
}

Block* Graph::makeBlock() {
    return new (arena_.allocate(sizeof(Block), alignof(Block))) Block(&arena_);
}

void Graph::analyze() {
    std::uint32_t count = 0;
    for (Block* block : blocks) {
        block->index = count++;
        block->loop = nullptr;
    }
    for (Block* block : blocks) {
        block->dominator = nullptr;
        bool isOnlyReachedCold = !block->predecessors.empty();
        for (Block* each : block->predecessors) {
            if (each->index >= block->index) continue;
            block->dominator = block->dominator ? commonDominator(block->dominator, each) : each;
            isOnlyReachedCold &= each->isCold;
        }
        block->isCold |= isOnlyReachedCold;
    }
    loops.clear();
    for (Block* block : blocks | std::views::reverse) {
        const auto isColdAhead = [&](const Block* each) {
            return each->index > block->index && each->isCold && each->predecessors.size() == 1 &&
                   each->last()->is(Op::Exit);
        };
        block->isCold |= block->last()->is(Op::Exit) ||
                         (block->last()->is(Op::Jump) && isColdAhead(block->targets[0]));
        findLoop(block);
    }
}

/// Inner loops have been found already.
void Graph::findLoop(Block* header) {
    if (header->predecessors.empty() || header->predecessors.back()->index < header->index) return;
    Loop* loop = new (arena_.allocate(sizeof(Loop), alignof(Loop))) Loop{.header = header};
    loops.push_back(loop);
    header->loop = loop;
    loop->callsGuest = callsGuest(header);
    loop->lastIndex = header->index;
    std::vector<Block*> work(header->predecessors.begin() + 1, header->predecessors.end());
    while (!work.empty()) {
        Block* block = work.back();
        work.pop_back();
        Loop* inner = block->loop;
        while (inner != nullptr && inner->parent != nullptr) {
            inner = inner->parent;
        }
        if (inner == loop) continue;
        if (inner == nullptr) {
            block->loop = loop;
            loop->callsGuest |= callsGuest(block);
            loop->lastIndex = std::max(loop->lastIndex, block->index);
            work.insert(work.end(), block->predecessors.begin(), block->predecessors.end());
        } else {
            inner->parent = loop;
            loop->callsGuest |= inner->callsGuest;
            loop->lastIndex = std::max(loop->lastIndex, inner->lastIndex);
            work.push_back(inner->header->predecessors.front());
        }
    }
}

}  // namespace spyglass::jit
