#include "probes/model/forecast/seasons.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace spyglass::model {
namespace {

constexpr std::size_t kMostValues = 8192;

/// Takes out the straight line that fits best, since a trend resembles itself at every lag. A gap
/// becomes 0, and so adds nothing to any sum.
std::vector<double> withoutTrend(std::span<const double> series) {
    double count = 0, sumX = 0, sumY = 0, sumXX = 0, sumXY = 0;
    for (double x = 0; const double y : series) {
        x += 1;
        if (std::isnan(y)) continue;
        count += 1, sumX += x, sumY += y, sumXX += x * x, sumXY += x * y;
    }
    const double slope = (count * sumXY - sumX * sumY) / (count * sumXX - sumX * sumX);
    std::vector<double> rest;
    rest.reserve(series.size());
    for (double x = 0; const double y : series) {
        const double residue = y - sumY / count - slope * (++x - sumX / count);
        rest.push_back(std::isnan(residue) ? 0 : residue);
    }
    return rest;
}

/// By lag, up to one past half the length.
std::vector<double> autocorrelationsOf(const std::vector<double>& values) {
    std::vector<double> result(values.size() / 2 + 2);
    for (std::size_t lag = 0; lag < result.size(); ++lag) {
        const std::span later = std::span(values).subspan(lag);
        result[lag] = std::transform_reduce(later.begin(), later.end(), values.begin(), 0.0) /
                      static_cast<double>(later.size());
    }
    const double variance = result[0];
    for (double& each : result) {
        each = variance > 0 ? each / variance : 0;
    }
    return result;
}

/// The lags that beat all within a quarter of themselves, and stand clear of the dip before.
std::vector<std::size_t> peaksOf(const std::vector<double>& correlations, double noise) {
    std::vector<std::size_t> peaks;
    double dip = correlations[1];
    for (std::size_t lag = 2; lag + 1 < correlations.size(); ++lag) {
        const double height = correlations[lag];
        dip = std::min(dip, height);
        if (height < noise || height < dip + noise || height < correlations[lag + 1]) continue;
        const std::size_t reach = std::max<std::size_t>(lag / 4, 1);
        const auto near = std::span(correlations).subspan(lag - reach);
        if (height >= std::ranges::max(near.first(std::min(near.size(), 2 * reach + 1)))) {
            peaks.push_back(lag);
        }
    }
    return peaks;
}

/// Noise can move a broad peak by a step or two. Its multiples say where it really is.
std::size_t refined(std::size_t peak, const std::vector<double>& correlations) {
    const std::size_t reach = peak / 10;
    const std::size_t multiples = (correlations.size() - 1) / (peak + reach);
    const auto heightOf = [&](std::size_t lag) {
        double sum = 0;
        for (std::size_t multiple = 1; multiple <= multiples; ++multiple) {
            sum += correlations[lag * multiple];
        }
        return sum;
    };
    std::size_t best = peak;
    for (std::size_t lag = peak - reach; lag <= peak + reach; ++lag) {
        if (heightOf(lag) > heightOf(best)) best = lag;
    }
    return best;
}

}  // namespace

std::vector<std::size_t> findSeasons(std::span<const double> series) {
    constexpr double kNearlyAsHigh = 0.9;
    if (series.size() < 4) return {};
    const std::vector<double> values =
        withoutTrend(series.last(std::min(series.size(), kMostValues)));
    const std::vector<double> correlations = autocorrelationsOf(values);
    const double noise = std::min(2 / std::sqrt(static_cast<double>(values.size())), 0.5);
    const std::vector<std::size_t> peaks = peaksOf(correlations, noise);
    if (peaks.empty()) return {};

    // A day and a week, say: the first peak, the highest, and the first that comes close to that.
    const auto heightOf = [&](std::size_t lag) { return correlations[lag]; };
    const std::size_t highest = std::ranges::max(peaks, {}, heightOf);
    const std::size_t close = *std::ranges::find_if(
        peaks, [&](std::size_t lag) { return heightOf(lag) >= kNearlyAsHigh * heightOf(highest); });
    std::vector<std::size_t> seasons;
    for (const std::size_t peak : {peaks.front(), close, highest}) {
        const std::size_t season = refined(peak, correlations);
        if (std::ranges::count(seasons, season) == 0) seasons.push_back(season);
    }
    return seasons;
}

}  // namespace spyglass::model
