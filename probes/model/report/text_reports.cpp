#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "probes/model/report/cells.h"
#include "probes/model/report/reports.h"
#include "probes/reports/profile/figures.h"
#include "probes/support/report_text.h"

namespace spyglass::model {
namespace {

using probes::printable;

std::string tableOf(Cells cells) {
    std::vector<std::size_t> widths(cells.front().size());
    for (std::vector<std::string>& row : cells) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            row[column] = printable(row[column]);
            const auto letters =
                std::ranges::count_if(row[column], [](char byte) { return (byte & 0xC0) != 0x80; });
            widths[column] = std::max(widths[column], static_cast<std::size_t>(letters));
        }
    }
    std::string text;
    for (const std::vector<std::string>& row : cells) {
        text += fmt::format("{:<{}}", row[0], widths[0]);
        for (std::size_t column = 1; column < row.size(); ++column) {
            text += fmt::format("   {:>{}}", row[column], widths[column]);
        }
        text += '\n';
    }
    return text;
}

std::string goalOf(const Objectives& objectives) {
    const Milliseconds first = objectives.begin()->second;
    const bool areAlike =
        std::ranges::all_of(objectives, [&](const auto& each) { return each.second == first; });
    return areAlike ? fmt::format("a p95 of {} ms", first.count()) : "the objectives";
}

std::string changeOf(const std::string& before, const std::string& after) {
    return before == after ? after : fmt::format("{} -> {}", before, after);
}

std::string workersOf(const Service& service) {
    return service.workers ? std::to_string(*service.workers) : "unlimited";
}

std::string hostsOf(Service service) {
    std::ranges::sort(service.hosts);
    return fmt::format("{}", fmt::join(service.hosts, " "));
}

std::string lengthOf(Seconds time) {
    for (const auto& [unit, name] : {std::pair(86'400.0, "d"), {3600, "h"}, {60, "min"}}) {
        if (std::fmod(time.count(), unit) == 0)
            return fmt::format("{} {}", time.count() / unit, name);
    }
    return fmt::format("{:g} s", time.count());
}

std::string limitLineOf(const ForecastReport& report) {
    const auto when = [&](std::size_t step) {
        if (report.series.end) return report.timeOf(step);
        if (!report.series.step) return fmt::format("step {}", step);
        return lengthOf(*report.series.step * static_cast<double>(step)) + " from the end";
    };
    const auto likely = report.firstPast(&Forecast::Point::value);
    const auto earliest = report.firstPast(&Forecast::Point::high);
    const std::string limit = figure(*report.limit);
    if (!earliest) return fmt::format("It stays within {} throughout.\n", limit);
    if (!likely)
        return fmt::format("It should stay within {}, but could pass it at {}.\n", limit,
                           when(*earliest));
    if (likely == earliest) return fmt::format("It passes {} at {}.\n", limit, when(*likely));
    return fmt::format("It passes {} at {}, and could at {}.\n", limit, when(*likely),
                       when(*earliest));
}

}  // namespace

std::string describeLoad(const Model& model) {
    const std::string rate = figure(rateOf(model)) + " requests a second";
    const std::string users = probes::counted(usersOf(model), "user", "users");
    if (usersOf(model) == 0) return rateOf(model) == 0 ? "its fixed load" : rate;
    return rateOf(model) == 0 ? users : rate + " and " + users;
}

std::string asText(const Model& model, const Prediction& prediction) {
    if (prediction.overload) {
        return fmt::format("Unstable at {}: {}.\n", describeLoad(model),
                           printable(*prediction.overload));
    }
    std::string responses = tableOf(responseCells(prediction));
    for (const std::string& name : prediction.unmeasured) {
        responses +=
            fmt::format("{} is too rare to measure, or never gets to run.\n", printable(name));
    }
    return fmt::format("At {}:\n\n{}\n{}", describeLoad(model), responses,
                       tableOf(utilizationCells(prediction)));
}

std::string asText(const Capacity& capacity, const Objectives& objectives, std::string_view basis) {
    const std::string tables = asText(capacity.model, capacity.prediction);
    if (capacity.load == 0) {
        return fmt::format("No load meets {}, however light.\n\n{}", goalOf(objectives), tables);
    }
    if (capacity.load >= Capacity::kHighestLoad) {
        return fmt::format("Nothing runs short: a million times the load still meets {}.\n",
                           goalOf(objectives));
    }
    const Bottleneck worst = bottleneckOf(capacity.prediction.utilization);
    return fmt::format(
        "The highest load that meets {} is {}, or {} times {}.\n"
        "The bottleneck is {}, {} busy.\n\n{}",
        goalOf(objectives), describeLoad(capacity.model), figure(capacity.load), basis,
        printable(nameOf(worst)), percentage(worst.utilization), tables);
}

std::string asText(const Model& before, const Plan& plan) {
    if (plan.failure) return fmt::format("There is no plan: {}.\n", printable(*plan.failure));
    Cells services{{"Service", "Hosts", "Workers on each"}};
    for (const auto& [name, service] : plan.model.services) {
        const Service& old = before.services.at(name);
        services.push_back({name, changeOf(hostsOf(old), hostsOf(service)),
                            changeOf(workersOf(old), workersOf(service))});
    }
    Cells hosts{{"Host", "Speed", "Cost"}};
    for (const auto& [name, host] : plan.model.hosts) {
        hosts.push_back({name, fmt::format("{}", host.speed), fmt::format("{}", host.cost)});
    }
    return fmt::format(
        "The cheapest plan found has {}, and costs {:g}. The model's own costs {:g}.\n\n{}\n{}\n{}",
        probes::counted(std::ssize(plan.model.hosts), "host", "hosts"), costOf(plan.model),
        costOf(before), tableOf(services), tableOf(hosts), asText(plan.model, plan.prediction));
}

std::string observedAsText(const Model& model) {
    Cells hosts{{"Host", "Busy"}};
    for (const auto& [name, host] : model.hosts) {
        hosts.push_back({name, percentage(host.observedUtilization.value_or(0))});
    }
    return tableOf(observedCells(model)) + "\n" + tableOf(hosts);
}

std::string asText(const ForecastReport& report) {
    const Series& series = report.series;
    const Method& method = report.forecast.method;
    const auto gaps = std::ranges::count_if(series.values, [](double x) { return std::isnan(x); });
    std::string text = probes::counted(std::ssize(series.values) - gaps, "value", "values");
    if (series.step) text += fmt::format(", {} apart", lengthOf(*series.step));
    if (gaps > 0) text += ", and " + probes::counted(gaps, "gap", "gaps");
    text += ".\nMethod: " + method.name();
    if (method.season > 0) text += fmt::format(", with a season of {} steps", method.season);
    text += ".\n";
    if (const auto& test = report.backtest) {
        text += fmt::format(
            "Mean absolute error, one step ahead, on the second half: {} (naive: {}).\n",
            figure(test->error), figure(test->naiveError));
    }
    if (report.limit) text += limitLineOf(report);

    Cells cells{{series.end ? "Time" : "Step", "Forecast", "95% low", "95% high"}};
    for (const Forecast::Point& each : report.forecast.points) {
        cells.push_back({series.end ? report.timeOf(cells.size()) : std::to_string(cells.size()),
                         figure(each.value), figure(each.low), figure(each.high)});
    }
    return text + "\n" + tableOf(cells);
}

}  // namespace spyglass::model
