#include "vm/code/send_cache.h"

#include <algorithm>

#include "vm/code/fusions.h"

namespace spyglass {
namespace {

using Kind = CallTarget::Kind;

bool returns(const Instruction& instruction, Register result) {
    return instruction.op == Opcode::Return && instruction.a == result;
}

Kind kindOf(const Code& code) {
    const std::span<const Instruction> body = code.instructions();
    const Opcode first = plain(body[0].op);
    if (code.method.primitive.isQuick) return Kind::Quick;
    if (first == Opcode::Identical && body[0].b == kSelfRegister && body[0].c == 1 &&
        code.argumentCount == 1 && returns(body[1], body[0].a)) {
        return Kind::Identity;
    }
    if (first == Opcode::ReturnConstant) return Kind::Constant;
    if (returns(body[0], kSelfRegister)) return Kind::Self;
    if (first == Opcode::LoadField && returns(body[1], body[0].a)) return Kind::Getter;
    if (first == Opcode::StoreField && body[0].b == 1 && code.argumentCount == 1 &&
        returns(body[1], kSelfRegister)) {
        return Kind::Setter;
    }
    return Kind::Call;
}

void aimAt(CallTarget& target, Code& code) {
    target.code = &code;
    target.entry = code.entry;
    target.frameBytes = code.frameBytes;
}

bool isBehaviors(const Code* code, LibraryName selector) {
    return code != nullptr && code->method.isOf("Behavior") && code->method.is(selector);
}

}  // namespace

const CallTarget* SendCache::findAfresh(ClassIndex receiverClass, Value selector) {
    const auto target = resolve(receiverClass, &classes_.at(receiverClass), selector);
    if (!target) return nullptr;
    Entry& entry = entries_[slotFor(receiverClass, selector)];
    if (entry.selector.isNil()) filledEntries_.push_back(&entry);
    entry = {selector, *target};
    return &entry.target;
}

bool SendCache::fill(const Code& sender, SendSite& site, ClassIndex receiverClass, Class* start) {
    std::optional<CallTarget> target;
    if (start != &classes_.at(receiverClass)) {
        target = resolve(receiverClass, start, site.selector);
    } else if (const CallTarget* found = find(receiverClass, site.selector)) {
        target = *found;
    }
    if (!target) return false;
    auto* vacant = std::ranges::find(site.targets, ClassIndex::None, &CallTarget::receiverClass);
    if (vacant == site.targets.begin()) filledSites_.push_back({&site, &sender.method});
    *(vacant == site.targets.end() ? &site.targets.back() : vacant) = *target;
    return true;
}

void SendCache::noteBlock(const Code& sender, SendSite& site, Code& block) try {
    site.hasManyBlocks = site.block != nullptr;
    if (!site.hasManyBlocks) blockSites_.push_back({&site, &sender.method});
    site.block = site.hasManyBlocks ? nullptr : &block;
} catch (const std::bad_alloc&) {
    site.hasManyBlocks = true;
}

void SendCache::clear() {
    for (const FilledSite& filled : filledSites_) {
        filled.site->targets = {};
    }
    for (Entry* entry : filledEntries_) {
        *entry = {};
    }
    memos_.clear();
    filledSites_.clear();
    filledEntries_.clear();
}

bool SendCache::dropUnmarked(std::size_t& cursor, Budget& budget) {
    const auto isStale = [&](const CallTarget& target) {
        return target.receiverClass != ClassIndex::None &&
               classes_.at(target.receiverClass).isVacant();
    };
    const auto isUnwanted = [&](const FilledSite& filled) {
        budget.spend(Budget::kWorkOfAMiss);
        if (linker_.isDead(*filled.sender)) return true;
        if (!classes_.hasFreed() || std::ranges::none_of(filled.site->targets, isStale))
            return false;
        filled.site->targets = {};
        return true;
    };
    const auto hasNoBlock = [&](const FilledSite& each) {
        budget.spend(Budget::kWorkOfAMiss);
        if (linker_.isDead(*each.sender) || each.site->block == nullptr) return true;
        if (!linker_.isDead(each.site->block->method)) return false;
        each.site->block = nullptr;
        each.site->hasManyBlocks = true;
        return true;
    };
    if (!eraseSome(filledSites_, cursor, budget, isUnwanted)) return false;
    if (!eraseSome(blockSites_, blockCursor_, budget, hasNoBlock)) return false;
    blockCursor_ = 0;
    if (!classes_.hasFreed()) return true;
    for (Entry* entry : std::exchange(filledEntries_, {})) {
        *entry = {};
    }
    memos_.clear();
    return true;
}

std::optional<CallTarget> SendCache::resolve(ClassIndex receiverClass, Class* start,
                                             Value selector) {
    const FoundMethod found = classes_.lookup(start, selector);
    if (!found) return std::nullopt;
    Code& code = linker_.codeOf(found);
    CallTarget target{.receiverClass = receiverClass,
                      .kind = everyCallHasFrame_ ? Kind::Call : kindOf(code),
                      .slot = static_cast<std::uint8_t>(code.entry->c)};
    aimAt(target, code);
    if (Class& side = classes_.at(receiverClass); side.isMeta() && !everyCallHasFrame_) {
        specializeInstantiation(target, side);
    }
    return target;
}

/// The library's `new` is `self basicNew initialize`. While neither `new` nor `basicNew` is
/// overridden, the send can allocate on the spot and go straight to `initialize`.
void SendCache::specializeInstantiation(CallTarget& target, Class& metaclass) {
    Class& made = metaclass.instanceSide();
    if (!made.instantiable || made.shape.format() != Format::Fixed) return;
    const auto codeFor = [&](Class& side, LibraryName selector) {
        const FoundMethod found = classes_.lookup(&side, symbols_.intern(selector));
        return found ? &linker_.codeOf(found) : nullptr;
    };
    target.shape = made.shape;
    if (isBehaviors(target.code, "basicNew")) {
        target.kind = Kind::Instantiate;
        made.hasBeenInstantiated = true;
    } else if (isBehaviors(target.code, "new") &&
               isBehaviors(codeFor(metaclass, "basicNew"), "basicNew")) {
        Code* initialize = codeFor(made, "initialize");
        if (initialize == nullptr) return;
        target.kind = kindOf(*initialize) == Kind::Self ? Kind::Instantiate : Kind::Construct;
        made.hasBeenInstantiated = true;
        aimAt(target, *initialize);
    }
}

}  // namespace spyglass
