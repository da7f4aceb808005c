// An object that is only read, written and named by states need never be made. Its words become
// variables, and each state that can reach it gets a snapshot, from which an exit can make it.
#include <algorithm>
#include <ranges>
#include <utility>

#include "vm/jit/passes/passes.h"

namespace spyglass::jit {
namespace {

bool isNew(const Node* node) {
    return node->is(Op::Allocate) || node->is(Op::NewHome);
}

bool isAccess(const Node* node) {
    return (node->is(Op::Load) || node->is(Op::LoadFixed) || node->is(Op::Store)) &&
           std::cmp_less(node->number, node->input(0)->inputs.size());
}

class ObjectRemover {
public:
    explicit ObjectRemover(Graph& graph) : graph_(graph), objects_(graph.nodeCount()) {}

    bool findRemovable() {
        bool hasFound = false;
        for (const Block* block : graph_.blocks) {
            for (const Node* phi : block->phis) {
                phi->forEachInput([&](const Node* each) { objects_[each->id].escapes = true; });
            }
            for (const Node* each : block->nodes) {
                if (!isNew(each)) noteUses(each);
            }
        }
        // What holds an object is made after it.
        for (const Block* block : graph_.blocks | std::views::reverse) {
            for (Node* each : block->nodes | std::views::reverse | std::views::filter(isNew)) {
                const Usage usage = objects_[each->id];
                each->isRemoved = !usage.escapes;
                hasFound |= each->isRemoved;
                each->forEachInput([&](const Node* word) {
                    objects_[word->id].escapes |= usage.escapes || usage.isAccessed;
                });
            }
        }
        return hasFound;
    }

    void rewrite() {
        findVariables();
        std::vector<Values> atEnd(graph_.blocks.size());
        for (Block* block : graph_.blocks) {
            enter(block, atEnd);
            std::erase_if(block->nodes, [&](Node* each) { return visit(each); });
            atEnd[block->index] = values_;
        }
        for (const auto& [phi, variable] : phis_) {
            for (std::size_t place = 0; place < phi->inputs.size(); ++place) {
                phi->inputs[place] = atEnd[phi->block->predecessors[place]->index][variable];
            }
        }
    }

private:
    using Values = std::vector<Node*>;
    static constexpr std::size_t kNoVariables = ~std::size_t{0};

    struct Usage {
        bool escapes = false;
        bool isAccessed = false;
        std::size_t firstVariable = kNoVariables;  ///< Only an object that changes has any.
    };

    struct Variable {
        const Node* object;
        std::vector<const Block*> writers;
    };

    void noteUses(const Node* node) {
        for (std::size_t index = 0; index < node->inputs.size(); ++index) {
            Usage& usage = objects_[node->input(index)->id];
            if (index == 0 && isAccess(node)) {
                usage.isAccessed = true;
            } else if (node->test != Test::IsWritable) {
                usage.escapes = true;
            }
        }
    }

    void findVariables() {
        for (const Block* block : graph_.blocks) {
            for (const Node* each : block->nodes) {
                if (!each->is(Op::Store) || !each->input(0)->isRemoved) continue;
                const Node* object = each->input(0);
                std::size_t& first = objects_[object->id].firstVariable;
                if (first == kNoVariables) {
                    first = variables_.size();
                    variables_.resize(first + object->inputs.size(), {object});
                }
                variables_[first + static_cast<std::size_t>(each->number)].writers.push_back(block);
            }
        }
        values_.resize(variables_.size());
    }

    void enter(Block* block, const std::vector<Values>& atEnd) {
        if (block->predecessors.empty()) return;
        values_ = atEnd[block->predecessors.front()->index];
        if (block->predecessors.size() == 1) return;
        for (std::size_t index = 0; index < values_.size(); ++index) {
            const auto differs = [&](const Block* each) {
                return atEnd[each->index][index] != values_[index];
            };
            const auto isInLoop = [&](const Block* each) { return block->loop->contains(each); };
            const Variable& variable = variables_[index];
            if (values_[index] == nullptr || !variable.object->block->dominates(block->dominator)) {
                values_[index] = nullptr;
            } else if (block->isHeader() ? std::ranges::any_of(variable.writers, isInLoop)
                                         : std::ranges::any_of(block->predecessors, differs)) {
                values_[index] = graph_.makePhi(block, block->predecessors.size());
                phis_.emplace_back(values_[index], index);
            }
        }
    }

    Node*& wordOf(const Node* object, std::size_t word) {
        const std::size_t first = objects_[object->id].firstVariable;
        return first == kNoVariables ? object->inputs[word] : values_[first + word];
    }

    /// Answers whether the node goes.
    bool visit(Node* node) {
        if (node->isRemoved) {
            for (std::size_t word = 0; word < node->inputs.size(); ++word) {
                wordOf(node, word) = node->input(word);
            }
            return true;
        }
        if (node->inputs.empty() || !node->input(0)->isRemoved) {
            if (node->state != nullptr) takeSnapshots(node);
            return false;
        }
        if (node->is(Op::CheckHeader)) return true;
        Node*& word = wordOf(node->input(0), static_cast<std::size_t>(node->number));
        if (node->is(Op::Store)) {
            word = node->input(1);
        } else {
            node->replacement = word;
        }
        return true;
    }

    void takeSnapshots(Node* node) {
        snapshots_.assign(node->snapshots.begin(), node->snapshots.end());
        const auto reach = [&](Node* each) {
            if (!each->isRemoved || std::ranges::count(snapshots_, each, &Snapshot::object) > 0)
                return;
            snapshots_.push_back({each, graph_.array<Node*>(each->inputs.size())});
        };
        node->forEachInState(reach);
        for (std::size_t index = node->snapshots.size(); index < snapshots_.size(); ++index) {
            const Snapshot snapshot = snapshots_[index];
            for (std::size_t word = 0; word < snapshot.words.size(); ++word) {
                reach(snapshot.words[word] = Node::current(wordOf(snapshot.object, word)));
            }
        }
        if (snapshots_.size() > node->snapshots.size()) node->snapshots = graph_.copy(snapshots_);
    }

    Graph& graph_;
    std::vector<Usage> objects_;  ///< By id.
    std::vector<Variable> variables_;
    Values values_;  ///< Those of the variables, at the present node.
    std::vector<std::pair<Node*, std::size_t>> phis_;
    std::vector<Snapshot> snapshots_;
};

}  // namespace

bool removeObjects(Graph& graph) {
    ObjectRemover remover(graph);
    if (!remover.findRemovable()) return false;
    remover.rewrite();
    return true;
}

}  // namespace spyglass::jit
