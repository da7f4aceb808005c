// Where each value is, as the emitter goes through a block, and the safepoints that record it.
#pragma once

#include <unordered_map>
#include <vector>

#include "vm/jit/graph/graph.h"

namespace spyglass::jit {

class Locations {
public:
    Locations(const Graph& graph, CompiledCode& compiled)
        : compiled_(compiled), registerById_(graph.nodeCount()) {}

    void enter(const Block& block);
    void put(std::int8_t reg, Node* value);
    void loseRegistersTo(const Node* call);

    /// Node::kNoRegister for a constant, and for what is only in its slot.
    [[nodiscard]] std::int8_t registerOf(const Node* value) const {
        const std::uint8_t reg = registerById_[value->id];
        return registers_[reg] == value ? static_cast<std::int8_t>(reg) : Node::kNoRegister;
    }
    [[nodiscard]] bool hasRawValues() const;

    /// For the node's state. Only an Exit finds values in registers.
    Safepoint& describe(const Node* node, Safepoint::Kind kind);

private:
    const CompiledCall* describe(const FrameState& state, const Node* node, bool usesRegisters);
    Place placeOf(const Node* value, const Node* user, bool usesRegisters);

    CompiledCode& compiled_;
    Registers registers_{};
    std::vector<std::uint8_t> registerById_;
    std::unordered_map<std::int64_t, std::uint16_t> constants_;
    std::vector<Binding> bindings_;
};

}  // namespace spyglass::jit
