// Works out what the value analysis must say in the plainest way: it keeps every write and every
// store, and applies the definitions when an activation ends.
#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <vector>

namespace spyglass::test {

/// Output, global, parameter, returned, captured, captured_here, and then cost.
using Counts = std::array<std::int64_t, 7>;
constexpr std::size_t kCost = 6;

class Oracle {
public:
    /// An Array of three, by the order of their making.
    using Id = int;
    static constexpr Id kNil = -1;

    struct Activation {
        Id firstNew;
        std::size_t firstEvent;
    };

    /// The process that does all that follows.
    int process = 0;

    Id make() {
        objects_.push_back({kNil, kNil, kNil});
        return static_cast<Id>(objects_.size() - 1);
    }

    Id at(Id object, std::size_t slot) { return slotsOf(object).at(slot); }

    void write(Id target, std::size_t slot, Id stored) {
        const bool isShared = shared_.contains(target);
        events_.push_back({Kind::Write, process, target, stored, isShared});
        slotsOf(target).at(slot) = stored;
        if (isShared) share(stored);
    }

    void writeGlobal(Id stored) {
        events_.push_back({Kind::Write, process, kNil, stored, true});
        share(stored);
    }

    /// It is no write, but a block can hand an object to its method that way. `variables` stands
    /// for those of the method, and is as old as it is.
    void assign(Id variables, Id stored) {
        events_.push_back({Kind::Assignment, process, variables, stored});
    }

    void send(Id message) {
        events_.push_back({Kind::Output, process});
        share(message);
    }

    /// One unit of cost.
    void work() { events_.push_back({Kind::Work, process}); }

    void share(Id object) { reach(object, 0, shared_); }

    [[nodiscard]] Activation enter() const {
        return {static_cast<Id>(objects_.size()), events_.size()};
    }

    Counts exit(const Activation& ending, Id result) {
        std::set<Id> anchored;
        std::set<Id> returned;
        for (std::size_t index = ending.firstEvent; index < events_.size(); ++index) {
            const Event& each = events_[index];
            if (each.target < ending.firstNew) reach(each.stored, ending.firstNew, anchored);
        }
        reach(result, ending.firstNew, returned);

        Counts counts{};
        auto& [output, global, parameter, answered, thrownAway, thrownAwayHere, cost] = counts;
        for (std::size_t index = ending.firstEvent; index < events_.size(); ++index) {
            Event& each = events_[index];
            if (each.process != process || each.kind == Kind::Assignment) continue;
            const bool isOlder = each.target < ending.firstNew;
            if (each.kind != Kind::Write) {
                (each.kind == Kind::Output ? output : cost) += 1;
            } else if (isOlder ? each.wasShared : shared_.contains(each.target)) {
                global += 1;
            } else if (isOlder || anchored.contains(each.target)) {
                parameter += 1;
            } else if (returned.contains(each.target)) {
                answered += 1;
            } else {
                thrownAway += 1;
                thrownAwayHere += each.isCaptured ? 0 : 1;
                each.isCaptured = true;
            }
        }
        return counts;
    }

private:
    enum class Kind : std::uint8_t { Write, Assignment, Output, Work };

    struct Event {
        Kind kind;
        int process;
        Id target = kNil;
        Id stored = kNil;
        bool wasShared = false;
        bool isCaptured = false;
    };

    std::array<Id, 3>& slotsOf(Id object) { return objects_[static_cast<std::size_t>(object)]; }

    void reach(Id object, Id firstNew, std::set<Id>& reached) {
        if (object < firstNew || !reached.insert(object).second) return;
        for (const Id each : slotsOf(object)) {
            reach(each, firstNew, reached);
        }
    }

    std::vector<std::array<Id, 3>> objects_;
    std::vector<Event> events_;
    std::set<Id> shared_;
};

}  // namespace spyglass::test
