#include "runtime/inspect/census/holders.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <map>

#include "probes/reports/profile/figures.h"
#include "probes/support/report_text.h"
#include "runtime/inspect/census/heap_walk.h"
#include "vm/vm.h"

namespace spyglass::census {
namespace {

using Visit = HeapWalk::Visit;

constexpr std::size_t kMostPathsShown = 3;
constexpr std::size_t kMostSteps = 30;
constexpr std::size_t kLongestKey = 60;

/// A tree with many kinds of branch has more paths than anyone wants. Past this they stop short.
constexpr std::size_t kMostPaths = 20'000;

/// So far up from an instance are the keys on the way to it, and beyond that those to any other.
constexpr std::size_t kMostHoldersFollowed = 4096;

/// One way from an object to another. All the elements of a collection are the same step.
struct Step {
    static constexpr std::uint32_t kElement = ~0U;

    ClassIndex holder = ClassIndex::None;  ///< None for the step from a root.
    const Code* block = nullptr;           ///< The holder's, if it is a closure.
    std::uint32_t place = 0;

    friend auto operator<=>(const Step&, const Step&) = default;
};

/// Objects that are reached by the same steps share a path. One that takes a named step again, as
/// along a linked list, is back on the path that it was on the first time.
class Paths {
public:
    using Id = std::uint32_t;

    struct Path {
        Id before = 0;
        Step last;
        std::uint32_t firstVisit = 0;
        bool repeats = false;
    };

    /// Answers the number of the visit.
    std::uint32_t add(const HeapWalk& walk, const Visit& visit) {
        ofVisits_.push_back(visit.holder == Visit::kRoot
                                ? extend(0, {.place = visit.place})
                                : through(walk.visitAt(visit.holder).object, visit));
        return static_cast<std::uint32_t>(ofVisits_.size() - 1);
    }

    Batched release() {
        constexpr std::size_t kPiece = 1024;
        for (; !ofVisits_.empty();
             ofVisits_.resize(ofVisits_.size() - std::min(kPiece, ofVisits_.size()))) {
            co_yield kPiece / 16;
        }
        for (; !known_.empty(); known_.erase(known_.begin())) {
            co_yield 1;
        }
    }

    [[nodiscard]] Id ofVisit(std::size_t index) const { return ofVisits_[index]; }
    [[nodiscard]] const Path& operator[](Id id) const { return paths_[id]; }

private:
    Id through(Object* holder, const Visit& visit) {
        const Id before = ofVisits_[visit.holder];
        if (holder->classIndex() == ClassIndex::VariableBox) return before;
        const bool isNamed = visit.place < holder->slots().size();
        const bool isBlock = holder->format() == Format::Closure;
        return extend(before,
                      {holder->classIndex(), isBlock ? &Closure(holder->value()).code() : nullptr,
                       isNamed ? visit.place : Step::kElement});
    }

    Id extend(Id before, const Step& step) {
        if (const auto found = known_.find({before, step}); found != known_.end())
            return found->second;
        if (paths_.size() >= kMostPaths && before != 0) return before;
        Id same = step.place == Step::kElement && paths_[before].last != step ? 0 : before;
        while (same != 0 && paths_[same].last != step) {
            same = paths_[same].before;
        }
        if (same == 0) {
            same = static_cast<Id>(paths_.size());
            paths_.push_back({before, step, static_cast<std::uint32_t>(ofVisits_.size())});
        } else {
            paths_[same].repeats = true;
        }
        return known_[{before, step}] = same;
    }

    std::vector<Path> paths_{1};
    std::map<std::pair<Id, Step>, Id> known_;
    std::deque<Id> ofVisits_;
};

/// The instances on one path: how many, and an even sample of their visits.
struct Group {
    static constexpr std::size_t kMostKept = 1024;

    std::int64_t count = 0;
    std::int64_t stride = 1;
    std::vector<std::uint32_t> kept;

    void add(std::uint32_t visit) {
        if (count++ % stride == 0) kept.push_back(visit);
        if (kept.size() < kMostKept) return;
        for (std::size_t index = 0; index < kMostKept / 2; ++index) {
            kept[index] = kept[2 * index];
        }
        kept.resize(kMostKept / 2);
        stride *= 2;
    }
};

class Explanation {
public:
    Explanation(Vm& vm, std::string_view className)
        : vm_(vm),
          className_(className),
          walk_(vm, HeapWalk::Paths::Kept, [this](const Visit& each) { note(each); }) {}

    /// The text stays empty if the walk was given up.
    Batched write(HeapWalk::Pace pace, std::string& text) {
        co_yield walk_.run(pace);
        if (walk_.isWhole()) text = describeGroups();
        co_yield walk_.release();
        co_yield paths_.release();
    }

private:
    void note(const Visit& visit) {
        const std::uint32_t number = paths_.add(walk_, visit);
        if (isWanted(visit.object)) groups_[paths_.ofVisit(number)].add(number);
    }

    bool isWanted(const Object* object) {
        const Class* each = &vm_.classes.at(object->classIndex());
        if (each->isMeta()) return false;
        while (each != nullptr && each->name != className_) {
            each = each->superclass;
        }
        return each != nullptr;
    }

    std::string describeGroups() {
        std::vector<const Group*> groups;
        groups.reserve(groups_.size());
        std::int64_t total = 0;
        for (const auto& [path, group] : groups_) {
            groups.push_back(&group);
            total += group.count;
        }
        const std::span shown = std::span(groups).first(std::min(groups.size(), kMostPathsShown));
        std::ranges::partial_sort(
            groups, groups.begin() + std::ssize(shown), {},
            [](const Group* each) { return std::pair(-each->count, each->kept.front()); });

        std::string text =
            fmt::format("{} of {} {} live.\n", probes::counted(total, "instance", "instances"),
                        probes::printable(className_), total == 1 ? "is" : "are");
        for (const Group* group : shown) {
            total -= group->count;
            text += fmt::format("\n{} {} held by {}", probes::withCommas(group->count),
                                group->count == 1 ? "is" : "are",
                                describePathTo(group->kept[group->kept.size() / 2]));
        }
        return total == 0
                   ? text
                   : text + fmt::format("\nOther paths hold {}.\n", probes::withCommas(total));
    }

    /// The keys that it mentions are those on the way to this one instance.
    std::string describePathTo(std::uint32_t instance) {
        std::map<Paths::Id, std::uint32_t> examples;
        std::uint32_t each = instance;
        for (std::size_t count = 0; each != Visit::kRoot && count < kMostHoldersFollowed; ++count) {
            examples[paths_.ofVisit(each)] = each;
            each = walk_.visitAt(each).holder;
        }
        std::string text;
        std::size_t stepCount = 0;
        for (Paths::Id id = paths_.ofVisit(instance); id != 0; id = paths_[id].before) {
            const Paths::Path& path = paths_[id];
            if (++stepCount > kMostSteps && paths_[path.before].before != 0) {
                if (stepCount == kMostSteps + 1) text.insert(0, "    -> ...\n");
                continue;
            }
            const std::uint32_t example = examples.try_emplace(id, path.firstVisit).first->second;
            const std::string step =
                path.before == 0 ? walk_.rootName(path.last.place) : describe(path.last, example);
            text.insert(
                0, fmt::format("{}{}{}\n", path.before == 0 ? "" : "    -> ",
                               probes::printable(step), path.repeats ? ", again and again" : ""));
        }
        return text;
    }

    std::string describe(const Step& step, std::uint32_t example) {
        if (step.block != nullptr) {
            const std::size_t index =
                step.place == 1 ? kSelfRegister : step.block->argumentCount + step.place - 1U;
            return fmt::format("{} of {}", step.block->describeRegister(index), step.block->name());
        }
        const Class& holder = vm_.classes.at(step.holder);
        if (step.place >= holder.variables.size()) return "an element of " + holder.fullName();
        std::string text =
            fmt::format("the variable {} of {}", holder.variables[step.place], holder.fullName());
        constexpr unsigned kKey = librarySlot("Association", "key");
        if (step.place != librarySlot("Association", "value") || holder.variables[kKey] != "key")
            return text;
        const std::span<Value> slots =
            walk_.visitAt(walk_.visitAt(example).holder).object->references();
        return slots.empty() ? text : text + describeKey(slots[kKey]);
    }

    static std::string describeKey(Value key) {
        if (key.isInteger()) return fmt::format(", such as the one for {}", key.asInteger());
        if (!String::accepts(key) || String(key).size() > kLongestKey) return "";
        return fmt::format(", such as the one for '{}'", String(key).utf8());
    }

    Vm& vm_;
    std::string_view className_;
    HeapWalk walk_;
    Paths paths_;
    std::map<Paths::Id, Group> groups_;
};

}  // namespace

Batched explainHolders(Vm& vm, std::string className, std::string& text) {
    bool isKnown = std::ranges::count(vm.classes.library().names(), className) > 0;
    vm.classes.forEach(
        [&](const Class& side) { isKnown |= !side.isMeta() && side.name == className; });
    for (const auto pace : {HeapWalk::Pace::InBatches, HeapWalk::Pace::AtOnce}) {
        if (!isKnown || !text.empty()) break;
        Explanation explanation(vm, className);
        co_yield explanation.write(pace, text);
    }
}

}  // namespace spyglass::census
