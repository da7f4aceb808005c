#include "vm/bytecode/assignment.h"

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "vm/bytecode/effects.h"

namespace spyglass {
namespace {

using Visitor = std::function<void(std::size_t, const RegisterSet&)>;

/// Stores a register set only at jump targets, so straight-line code costs no memory.
class AssignmentFlow {
public:
    explicit AssignmentFlow(const Function& function) : function_(function) {
        RegisterSet onEntry(function.registerCount);
        for (unsigned r = 0; r <= function.argumentCount + function.captures.size(); ++r) {
            onEntry.add(r);
        }
        arrive(0, onEntry);
    }

    /// Answers whether a backward jump changed what an earlier instruction can rely on.
    bool sweep(const Visitor& visit) {
        bool changed = false;
        std::optional<RegisterSet> assigned;
        for (std::size_t here = 0; here < function_.instructions.size(); ++here) {
            if (const auto landing = landings_.find(here); landing != landings_.end()) {
                if (assigned) landing->second.intersectWith(*assigned);
                assigned = landing->second;
            }
            if (!assigned) continue;
            if (visit) visit(here, *assigned);
            if (!step(here, *assigned, changed)) assigned.reset();
        }
        return changed;
    }

private:
    /// Answers whether the instruction can fall through.
    bool step(std::size_t here, RegisterSet& assigned, bool& changed) {
        const Instruction& instruction = function_.instructions[here];
        // A primitive that fails has written nothing.
        if (instruction.op == Opcode::Primitive) arrive(here + 2, assigned);
        if (hasWindow(instruction)) assigned.removeFrom(unsigned{instruction.b} - kFrameHeaderSize);
        for (unsigned i = 0; i < writtenCount(instruction); ++i) {
            assigned.add(instruction.a + i);
        }
        bool fallsThrough = false;
        forEachSuccessor(instruction, here, [&](std::size_t next) {
            if (next == here + 1) {
                fallsThrough = true;
            } else if (arrive(next, assigned) && next <= here) {
                changed = true;
            }
        });
        return fallsThrough;
    }

    bool arrive(std::size_t target, const RegisterSet& assigned) {
        const auto [landing, isNew] = landings_.try_emplace(target, assigned);
        return isNew || landing->second.intersectWith(assigned);
    }

    const Function& function_;
    std::unordered_map<std::size_t, RegisterSet> landings_;
};

}  // namespace

void RegisterSet::removeFrom(unsigned first) {
    const std::size_t word = first / kWordBits;
    if (word >= words_.size()) return;
    words_[word] &= bit(first) - 1;
    std::fill(words_.begin() + static_cast<std::ptrdiff_t>(word) + 1, words_.end(), 0);
}

bool RegisterSet::intersectWith(const RegisterSet& other) {
    bool changed = false;
    for (std::size_t i = 0; i < words_.size(); ++i) {
        changed |= (words_[i] & ~other.words_[i]) != 0;
        words_[i] &= other.words_[i];
    }
    return changed;
}

void forEachAssignedSet(const Function& function, const Visitor& visit) {
    AssignmentFlow flow(function);
    for (bool changed = true; changed;) {
        changed = flow.sweep(nullptr);
    }
    flow.sweep(visit);
}

}  // namespace spyglass
