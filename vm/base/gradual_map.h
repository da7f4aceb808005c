// A hash table that never does much at once. It grows by splitting one bucket at each insertion
// (linear hashing), and it can be walked a piece at a time, while it changes in between.
#pragma once

#include <bit>
#include <cstddef>
#include <deque>
#include <forward_list>
#include <functional>
#include <utility>

#include "vm/base/budget.h"

namespace spyglass {

template <typename Key, typename Mapped, typename Hash = std::hash<Key>>
class GradualMap {
public:
    /// Null if it is absent.
    template <typename Like>
    [[nodiscard]] Mapped* find(const Like& key) {
        const std::size_t hash = hash_(key);
        for (Entry& entry : bucketOf(hash)) {
            if (entry.hash == hash && entry.key == key) return &entry.mapped;
        }
        return nullptr;
    }

    /// The key must be absent.
    Mapped& add(Key key, Mapped mapped) {
        if (size_ >= buckets_.size()) split();
        const std::size_t hash = hash_(key);
        Entry& added = bucketOf(hash).emplace_front(Entry{hash, std::move(key), std::move(mapped)});
        size_ += 1;
        return added.mapped;
    }

    void erase(const Key& key) {
        size_ -= bucketOf(hash_(key)).remove_if([&](const Entry& each) { return each.key == key; });
    }

    [[nodiscard]] bool isEmpty() const { return size_ == 0; }

    /// Goes on from `cursor`, which starts as 0, and erases the entries that `visit` answers true
    /// for. Answers whether it has reached the end. An entry may be visited twice, but none that
    /// was there from the start is missed, since a split moves entries only forwards.
    template <typename Visitor>
    bool eraseSome(std::size_t& cursor, Budget& budget, const Visitor& visit) {
        for (; cursor < buckets_.size(); ++cursor) {
            if (budget.isSpent()) return false;
            budget.spend(Budget::kWorkOfAMiss);
            size_ -= buckets_[cursor].remove_if(
                [&](Entry& each) { return visit(std::as_const(each.key), each.mapped); });
        }
        return true;
    }

    template <typename Visitor>
    void forEach(const Visitor& visit) {
        for (Bucket& bucket : buckets_) {
            for (Entry& each : bucket) {
                visit(std::as_const(each.key), each.mapped);
            }
        }
    }

private:
    static constexpr std::size_t kFirstBuckets = 32;

    struct Entry {
        std::size_t hash;
        Key key;
        Mapped mapped;
    };
    using Bucket = std::forward_list<Entry>;

    Bucket& bucketOf(std::size_t hash) {
        const std::size_t range = std::bit_ceil(buckets_.size());
        const std::size_t index = hash & (range - 1);
        return buckets_[index < buckets_.size() ? index : index - (range / 2)];
    }

    void split() {
        const std::size_t index = buckets_.size() - std::bit_floor(buckets_.size());
        buckets_.emplace_back();
        for (Bucket moving = std::exchange(buckets_[index], {}); !moving.empty();) {
            Bucket& home = bucketOf(moving.front().hash);
            home.splice_after(home.before_begin(), moving, moving.before_begin());
        }
    }

    Hash hash_;
    std::deque<Bucket> buckets_{kFirstBuckets};
    std::size_t size_ = 0;
};

}  // namespace spyglass
