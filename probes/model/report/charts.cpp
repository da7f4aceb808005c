// A chart for each entry operation, from a light load to nearly the most that the model can take.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "probes/model/report/cells.h"
#include "probes/model/report/page.h"
#include "probes/model/report/reports.h"

namespace spyglass::model {
namespace {

constexpr double kLeft = 56;
constexpr double kTop = 34;
constexpr double kWidth = 380;
constexpr double kHeight = 200;

struct Trial {
    double load;  ///< Requests a second, or users if there is no rate.
    Prediction prediction;
};

double loadOf(const Model& model) {
    return rateOf(model) > 0 ? rateOf(model) : usersOf(model);
}

/// Users never overload a model, so for them it goes a few times past the model's own load.
double highestFactorOf(const Model& model, SolverOptions options) {
    constexpr double kWithoutLimit = 4;
    if (rateOf(model) == 0) return kWithoutLimit;
    options.requests /= 4;
    const double factor = findCapacity(model, {}, options, 0.02).load;
    return factor > 0 && factor < Capacity::kHighestLoad ? factor : kWithoutLimit;
}

std::vector<Trial> sweep(const Model& model, const SolverOptions& options) {
    const double highest = highestFactorOf(model, options);
    std::vector<Trial> trials;
    for (const double share :
         {0.02, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.93}) {
        Model scaled = model;
        scaled.scaleLoad(share * highest);
        Trial trial{loadOf(scaled), predict(scaled, options)};
        if (!trial.prediction.overload) trials.push_back(std::move(trial));
    }
    return trials;
}

/// From 0 to a round number, in a few round steps.
struct Axis {
    explicit Axis(double most)
        : step(stepFor(std::max(most, kLeast))),
          steps(static_cast<int>(std::ceil(std::max(most, kLeast) / step))) {}

    static double stepFor(double most) {
        const double decade = std::pow(10, std::floor(std::log10(most / 5)));
        for (const double multiple : {1, 2, 5}) {
            if (decade * multiple * 6 >= most) return decade * multiple;
        }
        return decade * 10;
    }

    [[nodiscard]] double shareOf(double value) const { return value / (step * steps); }

    static constexpr double kLeast = 1e-6;

    double step;
    int steps;
};

class Chart {
public:
    Chart(const Model& model, const std::string& operation, const std::vector<Trial>& trials)
        : model_(model), operation_(operation) {
        double slowest = objective().count();
        for (const auto& [load, prediction] : trials) {
            const auto response = prediction.operations.find(operation);
            if (response == prediction.operations.end()) continue;
            points_.emplace_back(load, response->second);
            slowest = std::max(slowest, response->second.p95.value.count());
        }
        across_ = Axis(std::max(trials.back().load, loadOf(model)));
        up_ = Axis(slowest);
    }

    [[nodiscard]] std::string draw(std::string_view loadLabel) const {
        return fmt::format(
            R"svg(<figure><figcaption>{}</figcaption><svg width="{}" height="{}" role="img">
<text x="0" y="12" class="faint">ms</text>
<text x="{}" y="12" class="p95">p95</text><text x="{}" y="12" class="mean">mean</text>
{}{}{}{}</svg></figure>
)svg",
            escaped(operation_), kLeft + kWidth + 24, kTop + kHeight + 42, kLeft, kLeft + 40,
            drawAxes(), drawMarks(loadLabel), drawCurve("mean", &Response::mean),
            drawCurve("p95", &Response::p95));
    }

private:
    [[nodiscard]] double xOf(double load) const { return kLeft + kWidth * across_.shareOf(load); }
    [[nodiscard]] double yOf(Milliseconds time) const {
        return kTop + kHeight * (1 - up_.shareOf(time.count()));
    }

    [[nodiscard]] Milliseconds objective() const {
        const auto found = model_.adaptation.objectives.find(operation_);
        return found == model_.adaptation.objectives.end() ? Milliseconds() : found->second;
    }

    [[nodiscard]] std::string drawAxes() const {
        std::string svg;
        for (int index = 0; index <= up_.steps; ++index) {
            const double y = yOf(Milliseconds(index * up_.step));
            svg += fmt::format(
                R"(<path class="grid" d="M{} {:.1f}h{}"/><text x="{}" y="{:.1f}" class="faint right">{:g}</text>)",
                kLeft, y, kWidth, kLeft - 8, y + 4, index * up_.step);
        }
        for (int index = 0; index <= across_.steps; ++index) {
            svg +=
                fmt::format(R"(<text x="{:.1f}" y="{}" class="faint middle">{:g}</text>)",
                            xOf(index * across_.step), kTop + kHeight + 18, index * across_.step);
        }
        return svg +
               fmt::format(R"(<text x="{}" y="{}" class="faint middle">{}</text>)",
                           kLeft + kWidth / 2, kTop + kHeight + 36,
                           rateOf(model_) > 0 ? "requests a second, to all operations" : "users");
    }

    [[nodiscard]] std::string drawMarks(std::string_view loadLabel) const {
        std::string svg = fmt::format(
            R"(<path class="mark" d="M{0:.1f} {1}v{2}"/><text x="{0:.1f}" y="{3}" class="faint middle">{4}</text>)",
            xOf(loadOf(model_)), kTop, kHeight, kTop - 4, loadLabel);
        if (objective() == Milliseconds()) return svg;
        return svg +
               fmt::format(
                   R"(<path class="mark" d="M{} {:.1f}h{}"/><text x="{}" y="{:.1f}" class="faint">objective</text>)",
                   kLeft, yOf(objective()), kWidth, kLeft + 4, yOf(objective()) - 4);
    }

    [[nodiscard]] std::string drawCurve(const char* name, Estimate Response::* part) const {
        std::string line;
        std::string dots;
        for (const auto& [load, response] : points_) {
            const Milliseconds time = (response.*part).value;
            line += fmt::format("{:.1f},{:.1f} ", xOf(load), yOf(time));
            dots += fmt::format(
                R"(<circle cx="{:.1f}" cy="{:.1f}" r="3"><title>{} {} ms at {}</title></circle>)",
                xOf(load), yOf(time), name, figure(time), figure(load));
        }
        return fmt::format("<g class=\"{}\"><polyline points=\"{}\"/>{}</g>\n", name, line, dots);
    }

    const Model& model_;
    const std::string& operation_;
    std::vector<std::pair<double, Response>> points_;
    Axis across_{1};
    Axis up_{1};
};

}  // namespace

std::string chartsOf(const Model& model, std::string_view loadLabel, const SolverOptions& options) {
    if (entriesOf(model).empty()) return "<p>All of the load is fixed.</p>";
    const std::vector<Trial> trials = sweep(model, options);
    if (trials.empty()) return "<p>The model is unstable at every load.</p>";
    std::string html;
    for (const std::string& operation : entriesOf(model)) {
        html += Chart(model, operation, trials).draw(loadLabel);
    }
    return html;
}

}  // namespace spyglass::model
