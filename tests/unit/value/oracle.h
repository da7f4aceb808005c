// Writes a random program, and works out what the value analysis must say of it in the plainest
// way: it keeps every write and every store, and applies the definitions when a method returns.
// Each method is called once, so the program is run here as it is written.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <random>
#include <set>
#include <string>
#include <vector>

namespace spyglass::test {

class Oracle {
public:
    explicit Oracle(unsigned seed, std::string className)
        : random_(seed), className_(std::move(className)) {
        call(kNil, kNil, 0);
    }

    [[nodiscard]] std::string program() const {
        return fmt::format(
            "Object subclass: {0} [\nHeld := nil.\n{1}]\n{0} new m0: nil with: nil.\n", className_,
            methods_);
    }

    /// By method: global, parameter, returned, captured and captured_here.
    [[nodiscard]] const std::map<std::string, std::string>& counts() const { return counts_; }

private:
    /// An Array of three, by the order of their making.
    using Id = int;
    static constexpr Id kNil = -1;
    static constexpr Id kCell = -2;

    struct Write {
        Id target;
        Id stored;
        bool wasShared;
    };

    struct Call {
        Id firstNew;
        std::size_t firstWrite;
        std::vector<Id> variables;
        std::set<std::size_t> capturedByCallees;
        std::string body;
    };

    std::size_t below(std::size_t bound) { return random_() % bound; }
    std::array<Id, 3>& slotsOf(Id object) { return objects_[static_cast<std::size_t>(object)]; }

    Id call(Id first, Id second, int depth, std::set<std::size_t>* captured = nullptr) {
        const std::string name = fmt::format("m{}:", methodCount_++);
        Call frame{
            static_cast<Id>(objects_.size()), writes_.size(), {first, second, kNil, kNil, kNil}};
        for (std::size_t steps = 4 + below(16); steps > 0; --steps) {
            step(frame, depth);
        }
        const std::size_t result = below(frame.variables.size());
        constexpr std::array kWaysOut{"^v{}", "#(1) do: [:each | ^v{}]", "[^v{}] ensure: [v0]"};
        methods_ +=
            fmt::format("{} v0 with: v1 [ | v2 v3 v4 |\n{}{} ]\n", name, frame.body,
                        fmt::format(fmt::runtime(kWaysOut.at(below(kWaysOut.size()))), result));
        judge(fmt::format("{}>>{}with:", className_, name), frame, frame.variables[result],
              captured);
        return frame.variables[result];
    }

    void step(Call& frame, int depth) {
        std::vector<Id>& v = frame.variables;
        const std::size_t to = 2 + below(3);
        const std::size_t a = below(v.size());
        const std::size_t b = below(v.size());
        const std::size_t slot = below(3);
        const std::size_t kind = below(40);
        if (kind < 10 || v[a] == kNil) {
            frame.body += fmt::format("v{} := Array new: 3.\n", to);
            v[to] = static_cast<Id>(objects_.size());
            objects_.push_back({kNil, kNil, kNil});
        } else if (kind < 22) {
            frame.body += fmt::format("v{} at: {} put: v{}.\n", a, slot + 1, b);
            write(v[a], slot, v[b]);
        } else if (kind < 24) {
            frame.body += fmt::format("v{} atAllPut: v{}.\n", a, b);
            for (std::size_t each = 0; each < 3; ++each) {
                write(v[a], each, v[b]);
            }
        } else if (kind < 28) {
            frame.body += fmt::format("v{} := v{} at: {}.\n", to, a, slot + 1);
            v[to] = slotsOf(v[a]).at(slot);
        } else if (kind < 29) {
            frame.body += fmt::format("Held := v{}.\n", a);
            write(kCell, 0, held_ = v[a]);
        } else if (kind < 30) {
            frame.body += fmt::format("v{} := Held.\n", to);
            v[to] = held_;
        } else if (depth < 5 && methodCount_ < 30) {
            frame.body += fmt::format("v{} := self m{}: v{} with: v{}.\n", to, methodCount_, a, b);
            v[to] = call(v[a], v[b], depth + 1, &frame.capturedByCallees);
        }
    }

    void write(Id target, std::size_t slot, Id stored) {
        const bool isShared = target == kCell || shared_.contains(target);
        writes_.push_back({target, stored, isShared});
        if (target != kCell) slotsOf(target).at(slot) = stored;
        if (isShared) reach(stored, 0, shared_);
    }

    void reach(Id object, Id firstNew, std::set<Id>& reached) {
        if (object < firstNew || !reached.insert(object).second) return;
        for (const Id each : slotsOf(object)) {
            reach(each, firstNew, reached);
        }
    }

    void judge(const std::string& name, const Call& frame, Id result,
               std::set<std::size_t>* captured) {
        std::set<Id> anchored;
        std::set<Id> returned;
        for (std::size_t index = frame.firstWrite; index < writes_.size(); ++index) {
            const Write& each = writes_[index];
            const bool isOlder = each.target < frame.firstNew && !each.wasShared;
            if (isOlder && !shared_.contains(each.stored))
                reach(each.stored, frame.firstNew, anchored);
        }
        reach(result, frame.firstNew, returned);

        std::array<int, 5> counts{};
        auto& [global, parameter, answered, thrownAway, thrownAwayHere] = counts;
        for (std::size_t index = frame.firstWrite; index < writes_.size(); ++index) {
            const Write& each = writes_[index];
            const bool isOlder = each.target < frame.firstNew;
            if (isOlder ? each.wasShared : shared_.contains(each.target)) {
                global += 1;
            } else if (isOlder || anchored.contains(each.target)) {
                parameter += 1;
            } else if (returned.contains(each.target)) {
                answered += 1;
            } else {
                thrownAway += 1;
                thrownAwayHere += frame.capturedByCallees.contains(index) ? 0 : 1;
                if (captured != nullptr) captured->insert(index);
            }
        }
        counts_[name] =
            fmt::format("{} {} {} {} {}", global, parameter, answered, thrownAway, thrownAwayHere);
    }

    std::mt19937 random_;
    std::string className_;
    std::string methods_;
    int methodCount_ = 0;
    std::vector<std::array<Id, 3>> objects_;
    std::vector<Write> writes_;
    std::set<Id> shared_;
    Id held_ = kNil;
    std::map<std::string, std::string> counts_;
};

}  // namespace spyglass::test
