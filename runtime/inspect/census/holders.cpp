#include "runtime/inspect/census/holders.h"

#include <fmt/core.h>

#include <algorithm>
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
constexpr std::size_t kMostPaths = 1'000'000;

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
        bool repeats = false;
    };

    explicit Paths(const std::vector<Visit>& visits) {
        ofVisits_.reserve(visits.size());
        for (const Visit& each : visits) {
            if (each.holder == Visit::kRoot) {
                ofVisits_.push_back(extend(0, {.place = each.place}));
            } else {
                ofVisits_.push_back(through(visits[each.holder].object, each));
            }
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
            paths_.push_back({before, step});
        } else {
            paths_[same].repeats = true;
        }
        return known_[{before, step}] = same;
    }

    std::vector<Path> paths_{1};
    std::map<std::pair<Id, Step>, Id> known_;
    std::vector<Id> ofVisits_;
};

class Explanation {
public:
    explicit Explanation(Vm& vm) : vm_(vm), walk_(vm.allRoots), paths_(walk_.visits()) {}

    std::string of(std::string_view className) {
        std::map<Paths::Id, std::vector<std::uint32_t>> instancesByPath;
        std::int64_t total = 0;
        for (std::uint32_t index = 0; index < walk_.visits().size(); ++index) {
            if (!isKindOf(index, className)) continue;
            instancesByPath[paths_.ofVisit(index)].push_back(index);
            total += 1;
        }
        std::vector<const std::vector<std::uint32_t>*> groups;
        groups.reserve(instancesByPath.size());
        for (const auto& [path, instances] : instancesByPath) {
            groups.push_back(&instances);
        }
        std::ranges::sort(groups, {}, [](const auto* group) {
            return std::pair(-std::ssize(*group), group->front());
        });

        std::string text =
            fmt::format("{} of {} {} live.\n", probes::counted(total, "instance", "instances"),
                        probes::printable(className), total == 1 ? "is" : "are");
        for (const auto* group :
             std::span(groups).first(std::min(groups.size(), kMostPathsShown))) {
            total -= std::ssize(*group);
            text += fmt::format("\n{} {} held by {}", probes::withCommas(std::ssize(*group)),
                                group->size() == 1 ? "is" : "are",
                                describePathTo((*group)[group->size() / 2]));
        }
        return total == 0
                   ? text
                   : text + fmt::format("\nOther paths hold {}.\n", probes::withCommas(total));
    }

private:
    bool isKindOf(std::uint32_t visit, std::string_view className) {
        const Class* each = &vm_.classes.at(walk_.visits()[visit].object->classIndex());
        if (each->isMeta()) return false;
        while (each != nullptr && each->name != className) {
            each = each->superclass;
        }
        return each != nullptr;
    }

    /// The keys that it mentions are those on the way to this one instance.
    std::string describePathTo(std::uint32_t instance) {
        std::map<Paths::Id, std::uint32_t> examples;
        for (std::uint32_t each = instance; each != Visit::kRoot;
             each = walk_.visits()[each].holder) {
            examples[paths_.ofVisit(each)] = each;
        }
        std::string text;
        std::size_t stepCount = 0;
        for (Paths::Id id = paths_.ofVisit(instance); id != 0; id = paths_[id].before) {
            const Paths::Path& path = paths_[id];
            if (++stepCount > kMostSteps && paths_[path.before].before != 0) {
                if (stepCount == kMostSteps + 1) text.insert(0, "    -> ...\n");
                continue;
            }
            const std::string step = path.before == 0 ? walk_.rootName(path.last.place)
                                                      : describe(path.last, examples.at(id));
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
        return text +
               describeKey(walk_.visits()[walk_.visits()[example].holder].object->slot(kKey));
    }

    static std::string describeKey(Value key) {
        if (key.isInteger()) return fmt::format(", such as the one for {}", key.asInteger());
        if (!String::accepts(key) || String(key).size() > kLongestKey) return "";
        return fmt::format(", such as the one for '{}'", String(key).utf8());
    }

    Vm& vm_;
    HeapWalk walk_;
    Paths paths_;
};

}  // namespace

std::optional<std::string> explainHolders(Vm& vm, std::string_view className) {
    bool isKnown = std::ranges::count(vm.classes.library().names(), className) > 0;
    vm.classes.forEach(
        [&](const Class& side) { isKnown |= !side.isMeta() && side.name == className; });
    if (!isKnown) return std::nullopt;
    return Explanation(vm).of(className);
}

}  // namespace spyglass::census
