#pragma once

#include <bitset>
#include <cstdint>
#include <unordered_map>

#include "vm/object/value.h"

namespace spyglass {

/// Marks for a Tracer that must leave the collector's alone: a bit for each word of memory.
class MarkSet {
public:
    /// An immediate counts as marked.
    [[nodiscard]] bool has(Value value) const { return !value.isObject() || bitOf(value); }

    /// Answers whether it was new.
    bool add(Value value) {
        if (has(value)) return false;
        bitOf(value) = true;
        return true;
    }

private:
    static constexpr std::size_t kPageWords = 8192;
    using Page = std::bitset<kPageWords>;

    [[nodiscard]] Page::reference bitOf(Value object) const {
        const std::uint64_t word = object.bits() / sizeof(Value);
        if (lastPage_ == nullptr || lastPage_->first != word / kPageWords) {
            lastPage_ = &*pages_.try_emplace(word / kPageWords).first;
        }
        return lastPage_->second[word % kPageWords];
    }

    mutable std::unordered_map<std::uint64_t, Page> pages_;
    mutable std::pair<const std::uint64_t, Page>* lastPage_ = nullptr;
};

}  // namespace spyglass
