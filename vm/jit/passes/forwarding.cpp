// What is known of memory lasts until a call, a poll or a store that may touch the same place.
// Every loop polls, so nothing is known at its head. Hoisting sees to that case.
#include <algorithm>

#include "vm/jit/passes/passes.h"

namespace spyglass::jit {
namespace {

struct Content {
    enum class Kind : std::uint8_t { Word, Element, Writable, Narrow, Fresh };

    Kind kind;
    Node* object;
    Node* index = nullptr;
    std::int64_t word = 0;
    Alias alias = 0;
    Node* value = nullptr;

    bool operator==(const Content&) const = default;
    [[nodiscard]] bool isAt(const Content& other) const {
        return object == other.object && kind == other.kind && index == other.index &&
               word == other.word;
    }
};

Content placeOf(const Node* access) {
    using enum Content::Kind;
    Node* object = access->input(0);
    if (access->is(Op::CheckHeader))
        return {access->test == Test::IsWritable ? Writable : Narrow, object};
    if (access->is(Op::Load) || access->is(Op::Store)) {
        return {Word, object, nullptr, access->number, access->alias};
    }
    return {Element, object, access->input(1), 0, access->alias};
}

class Memory {
public:
    void keepWhatIsIn(const Memory& other) {
        std::erase_if(contents_, [&](const Content& each) {
            return std::ranges::find(other.contents_, each) == other.contents_.end();
        });
    }

    /// Answers whether the node is no longer needed.
    bool visit(Node* node) {
        switch (node->op) {
            case Op::Load:
            case Op::LoadElement:
            case Op::CheckHeader: return read(node);
            case Op::Store:
            case Op::StoreElement: write(node); break;
            case Op::Allocate: noteNew(node); break;
            default:
                if (node->has(Writes) || node->is(Op::Poll)) contents_.clear();
        }
        return false;
    }

private:
    static constexpr std::size_t kMostContents = 48;
    static constexpr std::size_t kMostNewWords = 8;

    [[nodiscard]] const Content* find(const Content& place) const {
        const auto found =
            std::ranges::find_if(contents_, [&](const Content& each) { return each.isAt(place); });
        return found == contents_.end() ? nullptr : &*found;
    }

    void note(Content place, Node* value) {
        if (contents_.size() == kMostContents) contents_.erase(contents_.begin());
        place.value = value;
        contents_.push_back(place);
    }

    bool read(Node* node) {
        const Content place = placeOf(node);
        if (const Content* known = find(place)) {
            node->replacement = known->value;
            return true;
        }
        note(place, node->hasResult() ? node : nullptr);
        return false;
    }

    void write(Node* node) {
        const Content place = placeOf(node);
        if (find({Content::Kind::Fresh, place.object}) != nullptr) node->needsBarrier = false;
        std::erase_if(contents_, [&](const Content& each) {
            const bool isAnother = each.object != place.object && each.object->is(Op::Allocate) &&
                                   place.object->is(Op::Allocate);
            return each.value != nullptr && each.alias == place.alias && !isAnother;
        });
        note(place, node->input(node->inputs.size() - 1));
    }

    void noteNew(Node* object) {
        const Shape shape = object->shape();
        if (shape.format() == Format::Closure) return;
        note({Content::Kind::Fresh, object}, nullptr);
        note({Content::Kind::Writable, object}, nullptr);
        for (std::size_t index = 0; index < std::min<std::size_t>(shape.slotCount(), kMostNewWords);
             ++index) {
            const auto word = static_cast<std::int64_t>(index);
            note(
                {Content::Kind::Word, object, nullptr, word, shape == kBoxShape ? kBoxAlias : word},
                object->input(index));
        }
    }

    std::vector<Content> contents_;
};

}  // namespace

void forwardLoads(Graph& graph) {
    std::vector<Memory> atEnd(graph.blocks.size());
    for (Block* block : graph.blocks) {
        Memory& memory = atEnd[block->index];
        if (!block->predecessors.empty() && !block->isHeader()) {
            memory = atEnd[block->predecessors.front()->index];
            for (const Block* each : std::span(block->predecessors).subspan(1)) {
                memory.keepWhatIsIn(atEnd[each->index]);
            }
        }
        std::erase_if(block->nodes, [&](Node* each) { return memory.visit(each); });
    }
}

}  // namespace spyglass::jit
