#include "probes/reports/profile/figures.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace spyglass::probes {
namespace {

std::string rateOf(const Profile& profile) {
    if (!measuresTime(profile.mode)) {
        return "a sample every " + counted(profile.period, "byte", "bytes");
    }
    const double rate = 1e9 / static_cast<double>(std::max<std::int64_t>(profile.period, 1));
    return counted(std::llround(rate), "sample", "samples") + " a second";
}

std::string foldingOf(const Profile& profile) {
    if (profile.foldedShare == 0) return "";
    return fmt::format(" There were too many stacks to keep, so {:.1f}% is folded under {}.",
                       std::max(100 * profile.foldedShare, 0.1), kRareFrame);
}

}  // namespace

std::string withCommas(std::int64_t number) {
    std::string digits = std::to_string(number);
    const std::size_t firstGroupEnd = number < 0 ? 4 : 3;
    for (std::size_t end = digits.size(); end > firstGroupEnd; end -= 3) {
        digits.insert(end - 3, ",");
    }
    return digits;
}

std::string counted(std::int64_t count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", withCommas(count), count == 1 ? one : many);
}

double percent(std::int64_t part, std::int64_t whole) {
    return whole > 0 ? 100 * static_cast<double>(part) / static_cast<double>(whole) : 0;
}

std::int64_t wholeMilliseconds(std::chrono::nanoseconds time) {
    return std::chrono::round<std::chrono::milliseconds>(time).count();
}

double exactMilliseconds(std::chrono::nanoseconds time) {
    return std::chrono::duration<double, std::milli>(time).count();
}

std::string accuracyOf(const Profile& profile) {
    if (profile.mode == ProfileMode::Calls) {
        return "Mode calls: exact counts, with no margin of error. As overhead, the program runs "
               "slower while they are counted." +
               foldingOf(profile);
    }
    return fmt::format("Mode {}: {}, margin of error {:.2f} points, overhead {:.2f}%.{}",
                       nameOf(profile.mode), rateOf(profile), 100 * profile.marginOfError,
                       percent(profile.overhead.count(), profile.elapsed.count()),
                       foldingOf(profile));
}

double marginStatedIn(std::string_view accuracy) {
    constexpr std::string_view kLabel = "margin of error ";
    const std::size_t label = accuracy.find(kLabel);
    if (label == std::string_view::npos) return 0;
    double points = 0;
    std::from_chars(accuracy.begin() + label + kLabel.size(), accuracy.end(), points);
    return points > 0 && points <= 100 ? points / 100 : 0;
}

}  // namespace spyglass::probes
