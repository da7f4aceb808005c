#include "vm/jit/x64/locations.h"

#include <algorithm>

#include "vm/jit/x64/registers.h"

namespace spyglass::jit {

void Locations::enter(const Block& block) {
    registers_ = *block.onEntry;
    for (std::size_t reg = 0; reg < kRegisterCount; ++reg) {
        if (registers_[reg] != nullptr) put(static_cast<std::int8_t>(reg), registers_[reg]);
    }
}

void Locations::put(std::int8_t reg, Node* value) {
    registers_[registerById_[value->id] = static_cast<std::uint8_t>(reg)] = value;
}

void Locations::loseRegistersTo(const Node* call) {
    for (std::size_t reg = 0; reg < kRegisterCount; ++reg) {
        if (call->has(CallsGuest) || !isKeptByC(reg)) registers_[reg] = nullptr;
    }
}

bool Locations::hasRawValues() const {
    return std::any_of(registers_.begin() + kFirstRaw, registers_.end(), std::identity());
}

Safepoint& Locations::describe(const Node* node, Safepoint::Kind kind) {
    const bool usesRegisters = kind == Safepoint::Kind::Exit;
    Safepoint& safepoint = compiled_.make<Safepoint>(1).front();
    safepoint.owner = &compiled_;
    safepoint.kind = kind;
    safepoint.cause = node->cause;
    safepoint.call = describe(*node->state, node, usesRegisters);

    const auto removed = compiled_.make<RemovedObject>(node->snapshots.size());
    std::ranges::transform(node->snapshots, removed.begin(), [&](const Snapshot& snapshot) {
        const auto words = compiled_.make<Place>(snapshot.words.size());
        std::ranges::transform(snapshot.words, words.begin(), [&](Node*& each) {
            return placeOf(Node::inState(each), node, usesRegisters);
        });
        return RemovedObject{snapshot.object->shape(), words};
    });
    safepoint.removed = removed;
    if (usesRegisters) return safepoint;

    const auto isRoot = [](const Node* each) { return !each->isRaw && mayBeInHeap(each->type); };
    const auto roots = compiled_.make<std::uint16_t>(
        static_cast<std::size_t>(std::ranges::count_if(node->survivors, isRoot)));
    std::size_t count = 0;
    for (const Node* each : node->survivors) {
        if (isRoot(each)) roots[count++] = each->slot;
        if (each == node->state->home) safepoint.homeSlot = each->slot;
    }
    safepoint.roots = roots;
    return safepoint;
}

/// Most states are the same as when they were last described.
const CompiledCall* Locations::describe(const FrameState& state, const Node* node,
                                        bool usesRegisters) {
    const CompiledCall* caller =
        state.caller == nullptr ? nullptr : describe(*state.caller, node, usesRegisters);
    bindings_.clear();
    for (FrameState::Variable& each : state.variables) {
        bindings_.push_back({each.target, placeOf(Node::inState(each.value), node, usesRegisters)});
    }
    const CompiledCall* last = state.described;
    const bool isSame = last != nullptr && std::ranges::equal(last->bindings, bindings_);
    if (isSame && last->caller == caller) return last;

    CompiledCall& call = compiled_.make<CompiledCall>(1).front();
    call = {state.code, caller, state.nextIndex, state.result, state.window};
    if (isSame) {
        call.bindings = last->bindings;
    } else {
        const auto bindings = compiled_.make<Binding>(bindings_.size());
        std::ranges::copy(bindings_, bindings.begin());
        call.bindings = bindings;
    }
    return state.described = &call;
}

Place Locations::placeOf(const Node* value, const Node* user, bool usesRegisters) {
    using enum Place::Kind;
    if (value->isConstant()) {
        const auto [known, isNew] =
            constants_.try_emplace(value->number, compiled_.constants.size());
        if (isNew) compiled_.constants.push_back(static_cast<std::uint64_t>(value->number));
        return {Constant, value->isRaw, known->second};
    }
    if (value->isRemoved) {
        const auto found = std::ranges::find(user->snapshots, value, &Snapshot::object);
        assert(found != user->snapshots.end());
        return {Removed, false, static_cast<std::uint16_t>(found - user->snapshots.begin())};
    }
    if (!usesRegisters || value->isSpilled) return {Slot, value->isRaw, value->slot};
    assert(registerOf(value) != Node::kNoRegister);
    return {Register, value->isRaw, static_cast<std::uint8_t>(registerOf(value))};
}

}  // namespace spyglass::jit
