#include "probes/model/report/reports.h"

#include "probes/model/forecast/timestamps.h"

namespace spyglass::model {

std::optional<std::size_t> ForecastReport::firstPast(double Forecast::Point::* part) const {
    for (std::size_t index = 0; limit && index < forecast.points.size(); ++index) {
        if (forecast.points[index].*part > *limit) return index + 1;
    }
    return std::nullopt;
}

std::string ForecastReport::timeOf(std::size_t step) const {
    return series.end ? printTime(*series.end + *series.step * static_cast<double>(step)) : "";
}

double rateOf(const Model& model) {
    double rate = 0;
    for (const Workload& each : model.workload) {
        if (!each.isFixed) rate += each.rate;
    }
    return rate;
}

int usersOf(const Model& model) {
    int users = 0;
    for (const Workload& each : model.workload) {
        if (!each.isFixed) users += each.users;
    }
    return users;
}

}  // namespace spyglass::model
