// Turns a class and a selector into a CallTarget, and remembers it: first at the site of the send,
// and behind that in one table for the whole VM.
#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "vm/code/code.h"
#include "vm/code/linker.h"

namespace spyglass {

class SendCache {
public:
    SendCache(ClassTable& classes, SymbolTable& symbols, Linker& linker)
        : classes_(classes), symbols_(symbols), linker_(linker) {}

    /// What the table has, or null. This never looks anything up.
    [[nodiscard]] const CallTarget* peek(ClassIndex receiverClass, Value selector) const {
        const Entry& entry = entries_[slotFor(receiverClass, selector)];
        const bool hits = entry.selector == selector && entry.target.receiverClass == receiverClass;
        return hits ? &entry.target : nullptr;
    }

    /// Null if the message is not understood. The answer is good until the next call.
    const CallTarget* find(ClassIndex receiverClass, Value selector) {
        const CallTarget* known = peek(receiverClass, selector);
        return known != nullptr ? known : findAfresh(receiverClass, selector);
    }

    /// Looks up from `start` and fills the site, if it has room. Answers whether it was understood.
    bool fill(const Code& sender, SendSite& site, ClassIndex receiverClass, Class* start);

    /// What a send to super finds, or any other that starts there.
    std::optional<CallTarget> resolve(ClassIndex receiverClass, Class* start, Value selector);

    /// The site has run this block, which is not the one that it has a record of.
    void noteBlock(const Code& sender, SendSite& site, Code& block);

    /// A byte where a primitive caches facts about a class's methods. Any change resets it to 0.
    std::uint8_t& memoFor(ClassIndex index) {
        const auto number = static_cast<std::size_t>(index);
        if (number >= memos_.size()) [[unlikely]] {
            memos_.resize(number + 1);
        }
        return memos_[number];
    }

    /// Empties every cache, in time proportional to what was cached since the last call.
    void clear();

    /// Forgets the sites of dead code, and whatever is cached for a class that has been freed. Call
    /// it after the classes have been dropped, and before the code is. See eraseSome().
    bool dropUnmarked(std::size_t& cursor, Budget& budget);

    /// While this holds, not even an accessor or `new` is done without a frame.
    void setEveryCallHasFrame(bool hasFrame) {
        if (std::exchange(everyCallHasFrame_, hasFrame) != hasFrame) clear();
    }

private:
    static constexpr std::size_t kSize = 2048;

    struct Entry {
        Value selector;
        CallTarget target;
    };

    struct FilledSite {
        SendSite* site;
        const LinkedMethod* sender;
    };

    static std::size_t slotFor(ClassIndex receiverClass, Value selector) {
        const std::size_t index = static_cast<std::uint32_t>(receiverClass);
        return ((selector.bits() >> 3) + (index * 37)) % kSize;
    }

    const CallTarget* findAfresh(ClassIndex receiverClass, Value selector);
    void specializeInstantiation(CallTarget& target, Class& metaclass);

    ClassTable& classes_;
    SymbolTable& symbols_;
    Linker& linker_;
    bool everyCallHasFrame_ = false;
    std::vector<std::uint8_t> memos_;
    std::vector<FilledSite> filledSites_;
    std::vector<FilledSite> blockSites_;
    std::size_t blockCursor_ = 0;
    std::vector<Entry*> filledEntries_;
    std::array<Entry, kSize> entries_;
};

}  // namespace spyglass
