#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

namespace spyglass {

/// Entries by number, in pages that are made on first use. It never copies them to grow, as a
/// vector of a million would for milliseconds.
template <typename Entry>
class PagedTable {
public:
    Entry& operator[](std::size_t index) {
        if (index >= size()) pages_.resize((index / kPageSize) + 1);
        std::unique_ptr<Page>& page = pages_[index / kPageSize];
        if (page == nullptr) page = std::make_unique<Page>();
        return (*page)[index % kPageSize];
    }

    /// Null if its page has not been made.
    [[nodiscard]] const Entry* find(std::size_t index) const {
        const Page* page = index < size() ? pages_[index / kPageSize].get() : nullptr;
        return page == nullptr ? nullptr : &(*page)[index % kPageSize];
    }

    /// No entry from here on has been used.
    [[nodiscard]] std::size_t size() const { return pages_.size() * kPageSize; }

    /// For freeing a large table in batches. Answers false if it is empty.
    bool dropLastPage() {
        if (pages_.empty()) return false;
        pages_.pop_back();
        return true;
    }

private:
    static constexpr std::size_t kPageSize = 256;
    using Page = std::array<Entry, kPageSize>;

    std::vector<std::unique_ptr<Page>> pages_;
};

}  // namespace spyglass
