#include "vm/code/compiled_codes.h"

#include <algorithm>

namespace spyglass {
namespace {

using State = CompiledCode::State;

}  // namespace

CompiledCodes::CompiledCodes(Heap& heap, ClassTable& classes, Linker& linker)
    : heap_(heap), classes_(classes), linker_(linker) {
    heap.onWatchedStore = [this](Value cell) {
        invalidateIf(Cause::Global, [&](const CompiledCode& each) {
            return std::ranges::count(each.cells, cell) > 0;
        });
    };
}

void CompiledCodes::setFallbacks(Fallbacks fallbacks) {
    fallbacks_ = fallbacks;
    linker_.setMachineEntry(fallbacks.call);
}

CompiledCode& CompiledCodes::add(Code& code, std::size_t entryIndex) {
    while (firstVacant_ < all_.size() && all_[firstVacant_] != nullptr) {
        firstVacant_ += 1;
    }
    if (firstVacant_ == all_.size()) all_.emplace_back();
    auto made = std::make_unique<CompiledCode>(code, entryIndex);
    made->number = static_cast<std::uint16_t>(firstVacant_);
    code.versions.push_back(made.get());
    count_ += 1;
    return *(all_[firstVacant_] = std::move(made));
}

void CompiledCodes::install(CompiledCode& compiled) {
    Code& code = compiled.code;
    const auto older = std::ranges::find_if(code.versions, [&](const CompiledCode* each) {
        return each->state == State::Installed && each->entryIndex == compiled.entryIndex;
    });
    if (older != code.versions.end()) retire(**older);
    compiled.state = State::Installed;
    bytes_ += compiled.byteSize();
    if (compiled.entryIndex == 0) code.machineEntry = compiled.callEntry;
}

void CompiledCodes::abandon(CompiledCode& compiled) {
    if (!compiled.invalidation) std::erase(compiled.code.versions, &compiled);
    release(compiled);
}

void CompiledCodes::release(CompiledCode& compiled) {
    if (compiled.state != State::Compiling) bytes_ -= compiled.byteSize();
    count_ -= 1;
    firstVacant_ = std::min<std::size_t>(firstVacant_, compiled.number);
    all_[compiled.number].reset();
}

void CompiledCodes::retire(CompiledCode& compiled) {
    if (compiled.state != State::Installed) return;
    compiled.state = State::Replaced;
    compiled.retiredIn = heap_.cycle();
    std::erase(compiled.code.versions, &compiled);
    if (compiled.entryIndex == 0) compiled.code.machineEntry = fallbacks_.call;
    heap_.noteExternal(compiled.byteSize());
}

void CompiledCodes::invalidate(CompiledCode& compiled, Cause cause) {
    if (compiled.invalidation) return;
    compiled.invalidation = cause;
    if (compiled.state == State::Compiling) {
        std::erase(compiled.code.versions, &compiled);
        return;
    }
    if (compiled.state == State::Installed) {
        retire(compiled);
        onInvalidation(compiled, cause);
    }
    compiled.state = State::Invalid;
    for (Safepoint* each : compiled.returnPoints) {
        setLinkedOperand(each->stub, fallbacks_.afterReturn);
    }
}

void CompiledCodes::invalidateIf(Cause cause,
                                 const std::function<bool(const CompiledCode&)>& isAffected) {
    for (const auto& each : all_) {
        if (each != nullptr && !each->invalidation && isAffected(*each)) invalidate(*each, cause);
    }
}

void CompiledCodes::invalidateAll(Cause cause) {
    onLookupsChanged();
    invalidateIf(cause, [](const CompiledCode& /*each*/) { return true; });
}

void CompiledCodes::noteMethodChange(const Class& side, Value selector) {
    const auto bitsOf = [](const CompiledCode::Lookup& each) { return each.selector.bits(); };
    const auto passesSide = [&](const CompiledCode::Lookup& each) {
        return each.start == ClassIndex::None || classes_.at(each.start).isOrInheritsFrom(side);
    };
    onLookupsChanged();
    invalidateIf(Cause::Method, [&](const CompiledCode& each) {
        return std::ranges::any_of(
            std::ranges::equal_range(each.lookups, selector.bits(), {}, bitsOf), passesSide);
    });
}

void CompiledCodes::noteClassChange(const std::function<bool(const Class&)>& hasChanged) {
    onLookupsChanged();
    invalidateIf(Cause::Layout, [&](const CompiledCode& each) {
        return std::ranges::any_of(
            each.classes, [&](ClassIndex index) { return hasChanged(classes_.at(index)); });
    });
}

/// Code may be entered meanwhile. It cannot get to its dead parts, which only the dead lead to.
bool CompiledCodes::invalidateDead(std::size_t& cursor, Budget& budget) {
    const auto isDeadCode = [&](const Code* code) { return linker_.isDead(code->method); };
    const auto isDeadClass = [&](ClassIndex each) {
        return heap_.isDead(classes_.at(each).object);
    };
    if (cursor == 0) onLookupsChanged();
    for (; cursor < all_.size(); ++cursor) {
        if (budget.isSpent()) return false;
        CompiledCode* each = all_[cursor].get();
        if (each == nullptr) continue;
        budget.spend(Budget::kWorkOfAMiss * (4 + each->codes.size() + each->classes.size()));
        if (std::erase_if(each->codes, isDeadCode) + std::erase_if(each->classes, isDeadClass) >
            0) {
            invalidate(*each, Cause::Garbage);
        }
    }
    return true;
}

bool CompiledCodes::dropUnmarked(std::size_t& cursor, Budget& budget) {
    constexpr std::size_t kWorkOfUnmapping = 256 * Budget::kWorkOfAMiss;
    for (; cursor < all_.size(); ++cursor) {
        if (budget.isSpent()) return false;
        budget.spend(Budget::kWorkOfAMiss);
        CompiledCode* each = all_[cursor].get();
        if (each == nullptr || each->state < State::Replaced) continue;
        // What was retired during this cycle may have got a frame since the marking.
        if (each->mark == heap_.cycle() || each->retiredIn == heap_.cycle()) continue;
        budget.spend(kWorkOfUnmapping);
        release(*each);
    }
    return true;
}

const CompiledCall* CompiledCodes::positionAt(std::uint32_t number) const {
    const std::size_t which = (number >> 16) - 1;
    const std::size_t position = number & 0xFFFF;
    if (which >= all_.size() || all_[which] == nullptr) return nullptr;
    const CompiledCode& compiled = *all_[which];
    const bool isSound = !compiled.invalidation && position < compiled.positions.size();
    return isSound ? compiled.positions[position] : nullptr;
}

}  // namespace spyglass
