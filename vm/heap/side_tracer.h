#pragma once

#include <bitset>
#include <cstdint>
#include <unordered_map>
#include <unordered_set>

#include "vm/heap/tracer.h"

namespace spyglass {

/// A Tracer that leaves the collector's marks alone, and keeps a bit for each word of memory.
class SideTracer : public Tracer {
public:
    [[nodiscard]] bool isReached(Value value) const final {
        return !value.isObject() || bitOf(value);
    }

    bool reachOutside(std::uint64_t& mark) override { return outside_.insert(&mark).second; }

    /// As forget(), for the marks.
    bool forgetMarks(Budget& budget) {
        lastPage_ = nullptr;
        for (; !pages_.empty() && !budget.isSpent(); budget.spend(kWorkOfAPage)) {
            pages_.erase(pages_.begin());
        }
        return pages_.empty();
    }

protected:
    using Tracer::Tracer;

    /// Answers whether it was new.
    bool mark(Value value) {
        if (isReached(value)) return false;
        bitOf(value) = true;
        return true;
    }

    void unmark(Value object) { bitOf(object) = false; }

private:
    static constexpr std::size_t kPageWords = std::size_t{1} << 16;
    static constexpr std::size_t kWorkOfAPage = 256;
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
    std::unordered_set<const std::uint64_t*> outside_;
};

}  // namespace spyglass
