// Forecasts a series by whichever method has lately been least wrong about it. A gap is NaN.
#pragma once

#include <span>
#include <vector>

#include "probes/model/forecast/smoother.h"

namespace spyglass::model {

struct Forecast {
    struct Point {
        double value;
        double low;
        double high;
    };

    Method method;
    std::vector<Point> points;
};

/// Each interval would have held that share of the method's recent forecasts, as far ahead.
/// The series must have a value.
Forecast forecast(std::span<const double> series, std::size_t horizon, double coverage = 0.95);

/// Mean absolute errors, one step ahead, on the second half of a series.
struct Backtest {
    std::size_t count = 0;
    double error = 0;
    double naiveError = 0;

    /// Each forecast, with its method and its season, comes from the values before it alone.
    std::vector<double> forecasts;
};

Backtest backtest(std::span<const double> series);

}  // namespace spyglass::model
