#include "probes/reports/formats/profile_diff.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <stdexcept>
#include <tuple>

#include "probes/reports/page/page.h"
#include "probes/reports/profile/call_tree.h"
#include "probes/reports/profile/figures.h"
#include "probes/support/report_text.h"

namespace spyglass::probes {
namespace {

constexpr std::size_t kMostRows = 30;
/// A sampled change of less than this share of the whole is left out.
constexpr double kLeastPercent = 0.1;
/// Chance stays within this many standard deviations 19 times in 20.
constexpr double kDeviations = 1.96;

struct Change {
    std::int64_t before = 0;
    std::int64_t after = 0;

    [[nodiscard]] std::int64_t growth() const { return after - before; }
};

struct MethodChange {
    Change self;
    Change total;
};

/// Unknown if both are collapsed stacks.
std::optional<ProfileMode> commonMode(const Profile& before, const Profile& after) {
    if (before.isModeKnown && after.isModeKnown && before.mode != after.mode) {
        throw std::invalid_argument(fmt::format(
            "cannot compare a profile of mode {} with one of mode {}: take both in the same mode",
            nameOf(before.mode), nameOf(after.mode)));
    }
    if (before.isModeKnown) return before.mode;
    return after.isModeKnown ? std::optional(after.mode) : std::nullopt;
}

double real(std::int64_t number) {
    return static_cast<double>(number);
}

/// What a sample weighs for the purpose of error. It is more than the period when samples are of
/// unequal weights, which the profile's own margin allows for.
double effectivePeriodOf(const Profile& profile) {
    std::int64_t busy = 0;
    for (std::size_t index = 1; index < profile.weights.size(); ++index) {
        const FrameInfo& top = profile.stacks.topOf(static_cast<StackId>(index));
        if (Place{top.name, top.kind}.usesProcessor()) busy += profile.weights[index].amount;
    }
    // The margin is that of a share of one half, which varies half as much as the whole.
    const std::int64_t whole = profile.mode == ProfileMode::Cpu ? profile.elapsed.count() : busy;
    const double deviation = 2 * profile.marginOfError * real(whole) / kDeviations;
    return std::max(real(profile.period), busy > 0 ? deviation * deviation / real(busy) : 0);
}

class Comparison {
public:
    Comparison(const Profile& before, const Profile& after)
        : mode_(commonMode(before, after)),
          periodBefore_(effectivePeriodOf(before.isModeKnown ? before : after)),
          periodAfter_(effectivePeriodOf(after.isModeKnown ? after : before)) {
        add(before, &Change::before);
        add(after, &Change::after);
    }

    [[nodiscard]] std::string report() const {
        const bool isOfTime = !mode_ || measuresTime(*mode_);
        return fmt::format("{}\nIn all, {} before and {} after: {}\n\n**{}**\n{}\n**{}**\n{}",
                           heading(), amountText(whole_.before), amountText(whole_.after),
                           wholeChangeText(), isOfTime ? "Slower" : "More", section(1),
                           isOfTime ? "Faster" : "Less", section(-1));
    }

    /// Both sides get all the stacks of either, so that their trees have the same nodes.
    [[nodiscard]] std::string page(const Profile& before, const Profile& after) const {
        std::array<Profile, 2> sides;
        for (Profile& side : sides) {
            side.mode = mode_.value_or(ProfileMode::Calls);
            copyStacks(before, side, &side == &sides.front());
            copyStacks(after, side, &side == &sides.back());
        }
        const CallTree earlier(sides.front(), CallTree::Granularity::ByLine);
        std::vector<json::Text> rows;
        for (const auto& [name, method] : methods_) {
            const auto [rank, growth] = rankOf(method);
            if (rank == 2) continue;
            rows.push_back(json::list(
                std::array<json::Text, 7>{name, rank, growth, method.self.before, method.self.after,
                                          method.total.before, method.total.after}));
        }
        return writeDiffPage(
            sides.back(),
            json::object(
                {{"before", json::list(earlier.frames(),
                                       [](const CallTree::Node& each) { return each.own.amount; })},
                 {"periods", isSampled() ? json::list(std::array{periodBefore_, periodAfter_})
                                         : json::list(std::array{0, 0})},
                 {"hasUnit", mode_.has_value()},
                 {"whole", wholeChangeText()},
                 {"rows", json::list(rows)}}));
    }

private:
    /// Collapsed stacks have times in microseconds.
    [[nodiscard]] std::int64_t unitOf(const Profile& profile) const {
        return !profile.isModeKnown && mode_ && measuresTime(*mode_) ? 1000 : 1;
    }

    void copyStacks(const Profile& from, Profile& into, bool keepsAmounts) const {
        const CallTree tree(from, CallTree::Granularity::ByName);
        std::vector stacks{StackId::Root};
        for (const CallTree::Node& node : tree.frames()) {
            const Place& place = tree.placeOf(node);
            stacks.push_back(
                into.stacks.push(stacks[node.parent],
                                 into.stacks.internFrame({place.kind, std::string(place.name)})));
            into.add(stacks.back(),
                     place.usesProcessor()
                         ? Weight{1, keepsAmounts ? unitOf(from) * node.own.amount : 0}
                         : Weight());
        }
    }

    void add(const Profile& profile, std::int64_t Change::* side) {
        const std::int64_t unit = unitOf(profile);
        const CallTree tree(profile, CallTree::Granularity::ByName);
        for (const PlaceCost& cost : costsOf(tree)) {
            if (!cost.place->usesProcessor()) continue;
            // A process is no method, and counts only for what it did outside them all.
            const bool isProcess = cost.place->kind == FrameKind::Process;
            MethodChange& method = methods_[printable(cost.place->name)];
            method.self.*side += unit * cost.self;
            method.total.*side += unit * (isProcess ? cost.self : cost.total);
            whole_.*side += unit * cost.self;
        }
    }

    [[nodiscard]] bool isSampled() const { return mode_ && mode_ != ProfileMode::Calls; }

    /// A count of samples varies by its square root, so an amount's variance is amount × period.
    [[nodiscard]] bool couldBeChance(Change change) const {
        if (!isSampled()) return change.growth() == 0;
        const double variance =
            (real(change.before) * periodBefore_) + (real(change.after) * periodAfter_);
        return std::abs(real(change.growth())) <= kDeviations * std::sqrt(variance);
    }

    [[nodiscard]] bool isWorthShowing(Change change) const {
        const std::int64_t size = std::abs(change.growth());
        if (mode_ == ProfileMode::Calls) return size > 0;
        return percent(size, std::max(whole_.before, whole_.after)) >= kLeastPercent;
    }

    /// First come the methods that changed themselves, then their callers, and last what may be
    /// chance. Answers that rank, and the growth that earned it.
    [[nodiscard]] std::pair<int, std::int64_t> rankOf(const MethodChange& method) const {
        if (isWorthShowing(method.self) && !couldBeChance(method.self))
            return {0, method.self.growth()};
        if (isWorthShowing(method.total) && !couldBeChance(method.total))
            return {1, method.total.growth()};
        return {2, isWorthShowing(method.self) ? method.self.growth() : 0};
    }

    [[nodiscard]] std::string section(int sign) const {
        std::vector<std::tuple<int, std::int64_t, std::string>> order;
        for (const auto& [name, method] : methods_) {
            const auto [rank, growth] = rankOf(method);
            if (sign * growth > 0) order.emplace_back(rank, -sign * growth, name);
        }
        if (order.empty()) return "Nothing.\n";
        std::ranges::sort(order);

        std::string text = fmt::format("{:>12} {:>12} {:>21} {:>22}\n", "self before", "self after",
                                       "self change", "total change");
        for (const auto& [rank, size, name] :
             std::span(order).first(std::min(order.size(), kMostRows))) {
            const MethodChange& method = methods_.at(name);
            text += fmt::format("{:>12} {:>12} {} {}  {}\n", amountText(method.self.before),
                                amountText(method.self.after), columnsOf(method.self),
                                columnsOf(method.total), name);
        }
        if (order.size() > kMostRows)
            text += fmt::format("... {} more\n", order.size() - kMostRows);
        return text;
    }

    [[nodiscard]] std::string heading() const {
        if (!mode_)
            return "Comparing collapsed stacks, which state no unit and no margin of error.";
        if (!isSampled()) return "Comparing exact counts of calls.";
        std::string_view remark;
        if (mode_ == ProfileMode::Cpu) remark = ", without idle and off-cpu time";
        if (mode_ == ProfileMode::Alloc) remark = ", in bytes";
        return fmt::format(
            "Comparing {} profiles{}. A change marked ~ is within the margin of error.",
            nameOf(*mode_), remark);
    }

    [[nodiscard]] std::string amountText(std::int64_t amount) const {
        if (!mode_ || !measuresTime(*mode_)) return withCommas(amount);
        return fmt::format("{:.1f}ms", exactMilliseconds(std::chrono::nanoseconds(amount)));
    }

    [[nodiscard]] std::string growthText(Change change) const {
        return (change.growth() > 0 ? "+" : "") + amountText(change.growth());
    }

    [[nodiscard]] static std::string percentText(Change change) {
        if (change.growth() == 0) return "0.0%";
        if (change.before == 0) return "new";
        return fmt::format("{:+.1f}%", percent(change.growth(), change.before));
    }

    [[nodiscard]] std::string_view markOf(Change change) const {
        return change.growth() != 0 && couldBeChance(change) ? "~" : "";
    }

    [[nodiscard]] std::string columnsOf(Change change) const {
        return fmt::format("{:>12} {:>8}{:1}", growthText(change), percentText(change),
                           markOf(change));
    }

    [[nodiscard]] std::string wholeChangeText() const {
        return fmt::format("{}, {}{}", growthText(whole_), percentText(whole_), markOf(whole_));
    }

    std::optional<ProfileMode> mode_;
    /// Collapsed stacks have no period, so they are given the other profile's.
    double periodBefore_;
    double periodAfter_;
    Change whole_;
    std::map<std::string, MethodChange> methods_;
};

}  // namespace

std::string diffReport(const Profile& before, const Profile& after) {
    return Comparison(before, after).report();
}

std::string diffPage(const Profile& before, const Profile& after) {
    return Comparison(before, after).page(before, after);
}

}  // namespace spyglass::probes
