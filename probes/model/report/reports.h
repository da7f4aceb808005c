// What the model commands print: tables for people, and JSON for programs.
#pragma once

#include <optional>
#include <string>

#include "probes/model/control/controller.h"
#include "probes/model/forecast/forecast.h"
#include "probes/model/forecast/series.h"
#include "probes/model/solver/capacity.h"
#include "probes/model/solver/planner.h"

namespace spyglass::model {

/// A forecast, with all that is said about it.
struct ForecastReport {
    Series series;
    Forecast forecast;
    std::optional<Backtest> backtest;
    std::optional<double> limit;

    /// The first step at which that part of the forecast passes the limit.
    [[nodiscard]] std::optional<std::size_t> firstPast(double Forecast::Point::* part) const;

    /// Empty if the series has no dates.
    [[nodiscard]] std::string timeOf(std::size_t step) const;
};

std::string asText(const Model& model, const Prediction& prediction);
/// `basis` says whose load the capacity is a multiple of.
std::string asText(const Capacity& capacity, const Objectives& objectives, std::string_view basis);
std::string asText(const Model& before, const Plan& plan);
std::string asText(const ForecastReport& report);

/// What an extraction saw.
std::string observedAsText(const Model& model);

std::string asJson(const Model& model, const Prediction& prediction);
std::string asJson(const Capacity& capacity);
std::string asJson(const Plan& plan);
std::string asJson(const ForecastReport& report);
std::string asJson(const Period& period, const Decision& decision);

/// The requests a second, and the users, of the workloads that are not fixed.
double rateOf(const Model& model);
int usersOf(const Model& model);

/// Such as `60 requests a second and 2 users`.
std::string describeLoad(const Model& model);

}  // namespace spyglass::model
