// One walk in the order of the blocks, which keeps track of what is in each register. The rules:
//
//  - A live value that is in no register is in its slot. One that ever needs to be is stored there
//    when it is made, so giving up a register takes no code.
//  - Any node can take any input from its slot, so fetching one is only ever a choice.
//  - A result may get the register of an input, or of a value in the node's state. So a node writes
//    its result after its last exit, or undoes that.
#include "vm/jit/x64/allocator.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "vm/jit/x64/liveness.h"
#include "vm/jit/x64/registers.h"

namespace spyglass::jit {
namespace {

using Point = Liveness::Point;
constexpr std::int8_t kNone = Node::kNoRegister;

std::span<const std::int8_t> registersFor(const Node* value) {
    return value->isRaw ? std::span<const std::int8_t>(kRawRegisters) : kTaggedRegisters;
}

Node*& at(Registers& registers, std::int8_t reg) {
    return registers[static_cast<std::uint8_t>(reg)];
}

std::int8_t registerIn(const Registers& registers, const Node* value) {
    for (const std::int8_t each : registersFor(value)) {
        if (registers[static_cast<std::uint8_t>(each)] == value) return each;
    }
    return kNone;
}

class Allocator {
public:
    explicit Allocator(Graph& graph)
        : graph_(graph),
          liveness_(graph),
          atEnd_(graph.blocks.size()),
          feeds_(liveness_.values().size()),
          needsSlot_(liveness_.values().size()) {}

    void run() {
        for (const Block* block : graph_.blocks) {
            for (Node* phi : block->phis) {
                phi->forEachInput([&](const Node* each) {
                    if (isVariable(each) && each->block->loop == block->loop)
                        feeds_[each->id] = phi;
                });
            }
        }
        for (Block* block : graph_.blocks) {
            enter(block);
            walk(block);
        }
        for (Block* block : graph_.blocks) {
            if (block->last()->is(Op::Jump)) connect(block);
        }
        assignSlots();
        assignWindows();
    }

private:
    [[nodiscard]] bool isFree(std::int8_t reg) {
        return reg != kNone && at(registers_, reg) == nullptr;
    }

    std::int8_t freeRegisterFor(const Node* value) {
        const std::span<const std::int8_t> all = registersFor(value);
        const auto isVacant = [&](std::int8_t each) { return isFree(each); };
        if (liveness_.outlastsC(value)) {
            const auto found = std::find_if(all.rbegin(), all.rend(), isVacant);
            return found == all.rend() ? kNone : *found;
        }
        const auto found = std::ranges::find_if(all, isVacant);
        return found == all.end() ? kNone : *found;
    }

    /// A free register, or else one whose value is not needed within that distance.
    std::int8_t takeRegisterFor(const Node* value, Point distance) {
        std::int8_t best = freeRegisterFor(value);
        if (best != kNone) return best;
        for (const std::int8_t each : registersFor(value)) {
            const Point its = liveness_.distanceToUse(at(registers_, each), point_, block_->loop);
            if (its < distance) continue;
            distance = its;
            best = each;
        }
        if (best != kNone) at(registers_, best)->isSpilled = true;
        return best;
    }

    void enter(Block* block) {
        block_ = block;
        point_ = liveness_.startOf(block);
        registers_ = {};
        if (block->isHeader()) {
            enterLoop(block);
        } else if (!block->predecessors.empty()) {
            enterFromAbove(block);
        }
        for (Node* phi : block->phis) {
            phi->isSpilled = phi->reg == kNone;
        }
        block->onEntry = graph_.copy(std::span(&registers_, 1)).data();
    }

    void give(std::int8_t reg, Node* value) {
        if (reg == kNone) return;
        at(registers_, reg) = value;
        if (value->block == block_ && value->is(Op::Phi)) value->reg = reg;
    }

    /// A value keeps a register only if it has one on each way in that matters.
    void enterFromAbove(Block* block) {
        const auto matters = [&](const Block* each) { return block->isCold || !each->isCold; };
        auto ways = block->predecessors | std::views::filter(matters);
        const Block* model = ways.empty() ? block->predecessors.front() : ways.front();
        registers_ = atEnd_[model->index];
        for (Node*& value : registers_) {
            const auto lacksIt = [&](const Block* each) {
                return registerIn(atEnd_[each->index], value) == kNone;
            };
            if (value == nullptr) continue;
            if (!liveness_.into(block).has(value) || std::ranges::any_of(ways, lacksIt))
                value = nullptr;
        }
        for (Node* phi : block->phis) {
            const std::int8_t reg =
                registerIn(atEnd_[model->index], phi->input(block->placeOf(model)));
            if (isFree(wishOf(phi))) {
                give(wishOf(phi), phi);
            } else if (isFree(reg)) {
                give(reg, phi);
            }
        }
        for (Node* phi : block->phis) {
            if (phi->reg == kNone)
                give(takeRegisterFor(phi, liveness_.distanceToUse(phi, point_, block->loop)), phi);
        }
    }

    /// The loop starts with its Phis and its most used values in registers, and some to spare.
    void enterLoop(Block* header) {
        const Liveness::Span span = liveness_.spanOf(*header->loop);
        const auto weightOf = [&](const Node* value) {
            const std::span<const Point> uses = liveness_.usesOf(value);
            return std::ranges::upper_bound(uses, span.last) -
                   std::ranges::lower_bound(uses, span.first);
        };
        std::vector<Node*> wanted;
        liveness_.into(header).forEachId([&](std::size_t id) {
            Node* each = liveness_.values()[id];
            if (!header->loop->callsGuest && weightOf(each) > 0) wanted.push_back(each);
        });
        std::ranges::sort(wanted, {},
                          [&](const Node* each) { return std::pair(-weightOf(each), each->id); });
        wanted.insert(wanted.begin(), header->phis.begin(), header->phis.end());
        std::array room{kTaggedRegisters.size() - 2, kRawRegisters.size() - 3};
        std::erase_if(wanted, [&](const Node* each) {
            std::size_t& left = room[each->isRaw ? 1 : 0];
            if (left == 0) return true;
            left -= 1;
            return false;
        });

        const Registers& before = atEnd_[header->predecessors.front()->index];
        std::erase_if(wanted, [&](Node* each) {
            const std::int8_t reg =
                registerIn(before, each->block == header ? each->input(0) : each);
            const bool stays = isFree(reg) && (isKeptByC(static_cast<std::uint8_t>(reg)) ||
                                               !liveness_.outlastsC(each));
            if (stays) give(reg, each);
            return stays;
        });
        for (Node* each : wanted) {
            give(freeRegisterFor(each), each);
        }
    }

    /// The register that would spare a move on the way to a Phi.
    std::int8_t wishOf(const Node* value) const {
        const Node* phi = feeds_[value->id];
        for (int steps = 0; phi != nullptr && phi->reg == kNone && steps < 4; ++steps) {
            phi = feeds_[phi->id];
        }
        return phi == nullptr ? kNone : phi->reg;
    }

    /// Finds the last use of each value that ends in the block, and what outlives each safepoint.
    void lookAhead(const Block* block) {
        ValueSet live = liveness_.outOf(block);
        deaths_.clear();
        for (Node* node : block->nodes | std::views::reverse) {
            const auto use = [&](Node* each) {
                if (!isVariable(each) || live.has(each)) return;
                live.add(each);
                deaths_.emplace_back(node, each);
            };
            if (node->hasResult() && live.has(node)) live.remove(node);
            node->forEachInState(use);
            if (node->is(Op::Poll)) node->forEachInput(use);
            if (node->is(Op::Poll) || node->has(CallsGuest)) {
                std::vector<Node*> survivors;
                live.forEachId([&](std::size_t id) {
                    survivors.push_back(liveness_.values()[id]);
                    needsSlot_[id] = true;
                });
                node->survivors = graph_.copy(survivors);
            }
            node->forEachInput(use);
        }
    }

    void walk(Block* block) {
        lookAhead(block);
        for (Node* node : block->nodes) {
            point_ += 1;
            if (!node->has(CallsGuest) && !node->has(CallsC) && !node->is(Op::Poll))
                fetchInputs(node);
            const std::int8_t inPlace = node->inputs.empty() || node->input(0)->isRaw != node->isRaw
                                            ? kNone
                                            : registerIn(registers_, node->input(0));
            for (; !deaths_.empty() && deaths_.back().first == node; deaths_.pop_back()) {
                const std::int8_t reg = registerIn(registers_, deaths_.back().second);
                if (reg != kNone) at(registers_, reg) = nullptr;
            }
            if (node->has(CallsGuest) || node->has(CallsC)) loseRegistersTo(node);
            if (node->hasResult()) define(node, inPlace);
        }
        atEnd_[block->index] = registers_;
    }

    void fetchInputs(Node* node) {
        reloads_.clear();
        node->forEachInput([&](Node* each) {
            if (!isVariable(each) || registerIn(registers_, each) != kNone) return;
            const Point distance = liveness_.distanceToUse(each, point_ + 1, block_->loop);
            const std::int8_t reg =
                distance == Liveness::kNever ? kNone : takeRegisterFor(each, distance + 2);
            if (reg == kNone) return;
            at(registers_, reg) = each;
            reloads_.emplace_back(reg, each);
        });
        if (!reloads_.empty()) node->reloads = graph_.copy(reloads_);
    }

    void loseRegistersTo(const Node* call) {
        for (Node* each : call->survivors) {
            each->isSpilled = true;
        }
        for (std::size_t reg = 0; reg < kRegisterCount; ++reg) {
            if (registers_[reg] == nullptr || (call->has(CallsC) && isKeptByC(reg))) continue;
            std::exchange(registers_[reg], nullptr)->isSpilled = true;
        }
    }

    void define(Node* node, std::int8_t inPlace) {
        if (node->is(Op::Parameter)) {
            node->isSpilled = true;
            return;
        }
        if (liveness_.spanOf(node).last == point_) return;
        const bool suits =
            isKeptByC(static_cast<std::uint8_t>(inPlace)) || !liveness_.outlastsC(node);
        if (isFree(wishOf(node))) {
            node->reg = wishOf(node);
        } else {
            node->reg = isFree(inPlace) && suits ? inPlace : takeRegisterFor(node, 0);
        }
        at(registers_, node->reg) = node;
    }

    /// The moves for a jump. What has no register after it must have been stored.
    void connect(Block* from) {
        const Block* to = from->targets[0];
        const Registers& before = atEnd_[from->index];
        for (Node* phi : to->phis) {
            Node* input = phi->input(to->placeOf(from));
            from->moves.push_back({input, registerIn(before, input), phi, phi->reg});
        }
        for (std::size_t reg = 0; reg < kRegisterCount; ++reg) {
            Node* value = (*to->onEntry)[reg];
            if (value == nullptr || value == before[reg] || value->block == to) continue;
            from->moves.push_back(
                {value, registerIn(before, value), value, static_cast<std::int8_t>(reg)});
        }
    }

    void spillWhatBlocksLack() {
        for (const Block* block : graph_.blocks) {
            for (const Block* from : block->predecessors) {
                for (Node* each : atEnd_[from->index]) {
                    if (each != nullptr && !each->isSpilled && liveness_.into(block).has(each)) {
                        each->isSpilled = registerIn(*block->onEntry, each) == kNone;
                    }
                }
            }
        }
    }

    void assignSlots() {
        spillWhatBlocksLack();
        std::vector<Node*> values;
        std::vector<Point> busyUntil(graph_.parameterCount, 0);
        for (Node* each : liveness_.values()) {
            if (each->is(Op::Parameter)) {
                each->slot = static_cast<std::uint16_t>(each->number);
                busyUntil[each->slot] = liveness_.spanOf(each).last;
            } else if (each->isSpilled || needsSlot_[each->id]) {
                values.push_back(each);
            }
        }
        std::ranges::sort(values, {}, [&](const Node* each) {
            return std::pair(liveness_.spanOf(each).first, each->id);
        });
        for (Node* each : values) {
            const Liveness::Span span = liveness_.spanOf(each);
            const auto vacant =
                std::ranges::find_if(busyUntil, [&](Point end) { return end < span.first; });
            each->slot = static_cast<std::uint16_t>(vacant - busyUntil.begin());
            if (vacant == busyUntil.end()) busyUntil.emplace_back();
            busyUntil[each->slot] = span.last;
        }
        graph_.frameBytes = std::max(graph_.frameBytes,
                                     static_cast<std::uint32_t>(busyUntil.size() * sizeof(Value)));
    }

    /// A callee's frame lies above all that its caller needs, whether compiled or unfolded.
    void assignWindows() {
        for (const Block* block : graph_.blocks) {
            for (Node* call : block->nodes) {
                if (call->is(Op::Poll))
                    graph_.frameBytes = std::max(graph_.frameBytes, call->state->extentBytes);
                if (!call->has(CallsGuest)) continue;
                std::size_t window = call->state->offset + call->state->window;
                const auto stayAbove = [&](const Node* each) {
                    if (each->isSpilled)
                        window = std::max<std::size_t>(window, each->slot + 1U + kFrameHeaderSize);
                };
                std::ranges::for_each(call->survivors, stayAbove);
                call->forEachInput(stayAbove);
                call->window = static_cast<Register>(window);
                const std::size_t end = window + std::max<std::size_t>(call->inputs.size(), 2);
                graph_.frameBytes = std::max({graph_.frameBytes, call->state->extentBytes,
                                              static_cast<std::uint32_t>(end * sizeof(Value))});
            }
        }
    }

    Graph& graph_;
    Liveness liveness_;
    std::vector<Registers> atEnd_;
    std::vector<const Node*> feeds_;  ///< By id: a Phi that takes the value.
    std::vector<bool> needsSlot_;
    const Block* block_ = nullptr;
    Point point_ = 0;
    Registers registers_{};
    std::vector<std::pair<const Node*, const Node*>>
        deaths_;  ///< Where and what; the next is last.
    std::vector<std::pair<std::int8_t, Node*>> reloads_;
};

}  // namespace

void allocateRegisters(Graph& graph) {
    Allocator(graph).run();
}

}  // namespace spyglass::jit
