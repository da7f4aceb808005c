#include "probes/model/forecast/forecast.h"

#include <algorithm>
#include <cmath>

#include "probes/model/forecast/seasons.h"

namespace spyglass::model {
namespace {

constexpr std::size_t kLongestHistory = 16'384;

/// An error's weight fades over about this many steps, and the intervals look back twice as far.
constexpr std::size_t kMemory = 500;

std::span<const double> lastOf(std::span<const double> series, std::size_t count) {
    return series.last(std::min(series.size(), count));
}

/// It starts at a value, however long the last gap.
std::span<const double> recentOf(std::span<const double> series) {
    std::size_t start = series.size() - lastOf(series, kLongestHistory).size();
    while (start > 0 && std::isnan(series[start])) {
        start -= 1;
    }
    return series.subspan(start);
}

/// A method with its rolling error.
struct Candidate {
    explicit Candidate(const Method& entered) : method(entered), smoother(entered) {}

    /// Scores its forecasts of what follows at a few distances, then observes the first value.
    void advance(std::span<const double> following) {
        constexpr std::size_t kMostDistances = 8;
        error *= 1 - 1.0 / kMemory;
        const std::size_t stride = (following.size() - 1) / kMostDistances + 1;
        for (std::size_t steps = 1; steps <= following.size(); steps += stride) {
            const double miss = std::abs(following[steps - 1] - smoother.predict(steps));
            if (!std::isnan(miss)) error += miss;
        }
        smoother.observe(following.front());
    }

    Method method;
    Smoother smoother;
    double error = 0;
};

std::vector<Candidate> contestOver(std::span<const double> history, std::size_t horizon) {
    std::vector<Candidate> candidates;
    for (const Method& method : methodsFor(findSeasons(history))) {
        Candidate& candidate = candidates.emplace_back(method);
        for (std::span rest = history; !rest.empty(); rest = rest.subspan(1)) {
            candidate.advance(rest.first(std::min(rest.size(), horizon)));
        }
    }
    return candidates;
}

/// A simpler method keeps its place against one that is better only by rounding.
const Candidate& winnerOf(const std::vector<Candidate>& candidates) {
    const Candidate* best = &candidates.front();
    for (const Candidate& each : candidates) {
        if (each.error < best->error * (1 - 1e-6) - 1e-9) best = &each;
    }
    return *best;
}

/// The method's recent errors, by how many steps ahead it looked.
std::vector<std::vector<double>> errorsOf(const Method& method, std::span<const double> history,
                                          std::size_t horizon) {
    std::vector<std::vector<double>> errors(horizon);
    Smoother smoother(method);
    for (std::size_t index = 0; index < history.size(); ++index) {
        const std::size_t left = history.size() - index;
        const std::size_t nearest = left > 2 * kMemory ? left - 2 * kMemory : 0;
        for (std::size_t ahead = nearest; ahead < std::min(horizon, left); ++ahead) {
            const double error = history[index + ahead] - smoother.predict(ahead + 1);
            if (!std::isnan(error) && index >= method.season) errors[ahead].push_back(error);
        }
        smoother.observe(history[index]);
    }
    return errors;
}

double quantileOf(std::vector<double>& values, double share) {
    if (values.empty()) return 0;
    const auto rank = std::lround(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, values.begin() + rank);
    return values[static_cast<std::size_t>(rank)];
}

/// A series that has never been negative is taken to be a load, which cannot be.
double floorOf(std::span<const double> history) {
    return std::ranges::any_of(history, [](double each) { return each < 0; }) ? -HUGE_VAL : 0;
}

}  // namespace

Forecast forecast(std::span<const double> series, std::size_t horizon, double coverage) {
    constexpr std::size_t kFewestErrors = 20;
    const std::span<const double> history = recentOf(series);
    const std::vector<Candidate> candidates = contestOver(history, horizon);
    const Candidate& winner = winnerOf(candidates);
    auto errors = errorsOf(winner.method, history, std::min(horizon, history.size()));
    const double floor = floorOf(history);

    Forecast result{winner.method};
    double below = 0;
    double above = 0;
    for (std::size_t steps = 1; steps <= horizon; ++steps) {
        if (steps == 1 || (steps <= errors.size() && errors[steps - 1].size() >= kFewestErrors)) {
            below = std::min(quantileOf(errors[steps - 1], (1 - coverage) / 2), 0.0);
            above = std::max(quantileOf(errors[steps - 1], (1 + coverage) / 2), 0.0);
        } else {
            // Past what the history can show, the error grows as a random walk's does.
            const double growth = std::sqrt(1 + 1 / static_cast<double>(steps - 1));
            below *= growth;
            above *= growth;
        }
        const double value = std::max(winner.smoother.predict(steps), floor);
        result.points.push_back({value, std::max(value + below, floor), value + above});
    }
    return result;
}

Backtest backtest(std::span<const double> series) {
    Backtest result;
    std::vector<Candidate> candidates;
    double floor = floorOf(series.first(series.size() / 2));
    for (std::size_t index = series.size() / 2, review = index; index < series.size(); ++index) {
        if (index == review) {
            candidates = contestOver(recentOf(series.first(index)), 1);
            review += index / 8 + 1;  // A longer history may show other seasons.
        }
        const double expected = std::max(winnerOf(candidates).smoother.predict(1), floor);
        result.forecasts.push_back(expected);
        if (!std::isnan(series[index] - expected)) {
            result.count += 1;
            result.error += std::abs(series[index] - expected);
            result.naiveError += std::abs(series[index] - candidates.front().smoother.predict(1));
        }
        floor = std::min(floor, floorOf(series.subspan(index, 1)));
        for (Candidate& each : candidates) {
            each.advance(series.subspan(index, 1));
        }
    }
    result.error /= static_cast<double>(result.count);
    result.naiveError /= static_cast<double>(result.count);
    return result;
}

}  // namespace spyglass::model
