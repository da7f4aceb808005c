// A Phi has the type of its inputs. That of a loop may also bet that it starts with the type which
// the loop goes on to check, so that the check is made once.
#include <algorithm>
#include <utility>

#include "vm/jit/passes/passes.h"

namespace spyglass::jit {
namespace {

class PhiTyper {
public:
    explicit PhiTyper(Graph& graph)
        : graph_(graph), wanted_(graph.nodeCount(), kUnknown), isOpen_(graph.nodeCount()) {}

    void run() {
        for (const Block* block : graph_.blocks) {
            for (Node* phi : block->phis) {
                if (phi->type == kUnknown) untyped_.push_back(phi);
                isOpen_[phi->id] = phi->type == kUnknown;
            }
            for (const Node* each : block->nodes) {
                if (graph_.mayHoistChecks) noteWish(each);
            }
        }
        while (std::ranges::count_if(untyped_, [&](Node* each) { return narrow(each); }) > 0) {
        }
        for (Node* phi : untyped_) {
            if (phi->type != kInteger || phi->input(0)->type != kUnknown) continue;
            Node* check = graph_.make(Op::Check, {phi->input(0)},
                                      std::bit_cast<std::int64_t>(TypeTest{
                                          std::uint32_t{static_cast<std::uint8_t>(kInteger)}}));
            check->test = Test::HasType;
            appendCheckBefore(*phi->block->loop, check);
        }
        unboxFloats();
    }

private:
    void noteWish(const Node* node) {
        if (node->is(Op::Unbox)) wanted_[node->input(0)->id] = kFloat;
        if (node->is(Op::Check) && node->test == Test::HasType &&
            node->typeTest().wanted() == kInteger) {
            wanted_[node->input(0)->id] = kInteger;
        }
    }

    /// A Phi goes from open to one type, and from there to unknown. Answers whether it has moved.
    bool narrow(Node* phi) {
        std::optional<Type> common = isOpen_[phi->id] ? std::nullopt : std::optional(phi->type);
        for (std::size_t place = 0; place < phi->inputs.size(); ++place) {
            const Node* input = phi->input(place);
            if (isOpen_[input->id]) continue;
            const bool isBet = place == 0 && input->type == kUnknown && phi->block->isHeader();
            const Type type = isBet ? wanted_[phi->id] : input->type;
            common = common.value_or(type) == type ? type : kUnknown;
        }
        if (!common || (!isOpen_[phi->id] && phi->type == common)) return false;
        isOpen_[phi->id] = false;
        phi->type = *common;
        return true;
    }

    void unboxFloats() {
        const auto isComputed = [](Node*& input) {
            return Node::current(input)->is(Op::Box) || input->is(Op::Phi) || input->isConstant();
        };
        std::vector<Node*> raws;
        for (const Block* block : graph_.blocks) {
            for (Node* phi : block->phis) {
                const bool isBet = block->isHeader() && phi->input(0)->type == kUnknown;
                if (phi->type == kFloat &&
                    (isBet || std::ranges::any_of(phi->inputs, isComputed))) {
                    raws.push_back(phi);
                }
            }
        }
        for (Node*& phi : raws) {
            Node* raw = graph_.make(Op::Phi, phi->inputs);
            raw->isRaw = true;
            raw->block = phi->block;
            *std::ranges::find(phi->block->phis, phi) = raw;
            std::exchange(phi, raw)->replacement = graph_.make(Op::Box, {raw});
        }
        for (Node* phi : raws) {
            for (std::size_t place = 0; place < phi->inputs.size(); ++place) {
                phi->inputs[place] = unboxed(phi->input(place), phi->block, place);
            }
        }
    }

    Node* unboxed(Node* value, const Block* merge, std::size_t place) {
        if (value->is(Op::Box)) return value->input(0);
        Node* raw = graph_.make(Op::Unbox, {value});
        if (merge->isHeader() && place == 0) return appendCheckBefore(*merge->loop, raw);
        raw->anchor = append(merge->predecessors[place], graph_.make(Op::Known));
        return append(merge->predecessors[place], raw);
    }

    Graph& graph_;
    std::vector<Type> wanted_;
    std::vector<bool> isOpen_;
    std::vector<Node*> untyped_;
};

}  // namespace

void typePhis(Graph& graph) {
    PhiTyper(graph).run();
}

void placeBoxes(Graph& graph) {
    std::unordered_multimap<const Node*, Node*> placed;
    std::vector<Node*> nodes;
    for (Block* block : graph.blocks) {
        const auto place = [&](Node*& use, std::uint16_t position) {
            if (!Node::current(use)->is(Op::Box)) return;
            Node* raw = use->input(0);
            const auto [first, last] = placed.equal_range(raw);
            const auto above = std::find_if(first, last, [&](const auto& each) {
                return each.second->block->dominates(block);
            });
            if (above != last) {
                use = above->second;
                return;
            }
            use = nodes.emplace_back(graph.make(Op::Box, {raw}));
            use->block = block;
            use->position = position;
            placed.emplace(raw, use);
        };
        nodes.clear();
        for (Node* node : block->nodes) {
            if (node->is(Op::Box)) continue;
            for (Node*& input : node->inputs) {
                place(input, node->position);
            }
            if (node->is(Op::Jump)) {
                for (const Node* phi : block->targets[0]->phis) {
                    place(phi->inputs[phi->block->placeOf(block)], node->position);
                }
            }
            nodes.push_back(node);
        }
        block->nodes.assign(nodes.begin(), nodes.end());
    }
}

}  // namespace spyglass::jit
