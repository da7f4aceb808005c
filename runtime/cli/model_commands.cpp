#include "runtime/cli/model_commands.h"

#include <fmt/core.h>

#include <filesystem>

#include "compiler/readers/source_files.h"
#include "probes/model/file/model_file.h"
#include "probes/model/report/page.h"
#include "probes/model/report/reports.h"
#include "runtime/cli/command.h"
#include "runtime/cli/output_place.h"
#include "runtime/cli/progress.h"
#include "runtime/cli/report_output.h"

namespace spyglass {
namespace {

using model::Model;
using model::ModelError;
using model::SolverOptions;

/// A search makes many simulations, so each is shorter than a prediction's.
constexpr std::int64_t kRequestsInASearch = 200'000;
constexpr std::int64_t kRequestsInAChart = 100'000;

/// Gives the work the file's text, and puts the file's name before any complaint about that.
template <typename Work>
int withFile(const ModelOptions& options, const Work& work) try {
    checkSparesSources(options.outputFile, {&options.file, 1});
    if (std::error_code ignored; std::filesystem::is_directory(options.file, ignored)) {
        throw ModelError("it is a folder");
    }
    ReportOutput output(options.outputFile);
    const SourcePointer file =
        options.file == "-" ? decodeSource("-", readStandardInput()) : readSourceFile(options.file);
    return work(file->text(), output);
} catch (const ModelError& error) {
    throw ModelError(fmt::format("{}: {}", options.file, error.what()));
}

Model modelIn(std::string_view text, const ModelOptions& options) {
    Model whole = model::readModel(text, options.settings);
    whole.scaleLoad(options.load);
    return whole;
}

template <typename Solve>
auto solved(const ModelOptions& options, std::int64_t usualRequests, const Solve& solve) {
    Progress progress;
    return solve(SolverOptions{options.requests.value_or(usualRequests),
                               static_cast<std::uint64_t>(options.seed),
                               [&](double share) { progress.note(share); }});
}

model::Objectives objectivesOf(const Model& whole, const ModelOptions& options) {
    const auto p95 = options.p95 ? std::optional(model::Milliseconds(*options.p95)) : std::nullopt;
    return model::objectivesOf(whole, p95, options.operations);
}

void checkMeasured(const model::Prediction& prediction, const model::Objectives& objectives) {
    for (const std::string& name : prediction.unmeasured) {
        if (!objectives.contains(name)) continue;
        throw ModelError(
            fmt::format("{:?} is too rare to tell whether it meets the objective. "
                        "Raise --requests, or name others with --operation",
                        name));
    }
}

}  // namespace

int modelShowCommand(const ModelOptions& options) {
    return withFile(options, [&](std::string_view text, ReportOutput& output) {
        const Model whole = modelIn(text, options);
        if (output.isTerminal())
            throw std::invalid_argument("show makes a page. Save it with -o FILE");
        const std::string title = std::filesystem::path(options.file).filename();
        return output.write(solved(options, kRequestsInAChart, [&](const SolverOptions& solver) {
            return pageOf(whole, title, solver);
        }));
    });
}

int modelPredictCommand(const ModelOptions& options) {
    return withFile(options, [&](std::string_view text, ReportOutput& output) {
        const Model whole = modelIn(text, options);
        const auto prediction =
            solved(options, SolverOptions().requests,
                   [&](const SolverOptions& solver) { return predict(whole, solver); });
        return output.write(options.asJson ? asJson(whole, prediction) : asText(whole, prediction));
    });
}

int modelCapacityCommand(const ModelOptions& options) {
    return withFile(options, [&](std::string_view text, ReportOutput& output) {
        const Model whole = modelIn(text, options);
        const model::Objectives objectives = objectivesOf(whole, options);
        const auto capacity = solved(options, kRequestsInASearch, [&](const SolverOptions& solver) {
            return findCapacity(whole, objectives, solver);
        });
        checkMeasured(capacity.prediction, objectives);
        const int status =
            output.write(options.asJson ? asJson(capacity) : asText(capacity, objectives));
        return capacity.load > 0 ? status : kExitFailure;
    });
}

/// Here `-o` gets the planned model, so the report always goes to standard output.
int modelPlanCommand(const ModelOptions& options) {
    return withFile(options, [&](std::string_view text, ReportOutput& output) {
        const Model whole = modelIn(text, options);
        const model::Objectives objectives = objectivesOf(whole, options);
        const auto plan = solved(options, kRequestsInASearch, [&](const SolverOptions& solver) {
            return findPlan(whole, objectives, solver);
        });
        checkMeasured(plan.prediction, objectives);
        const int status = printReport(options.asJson ? asJson(plan) : asText(whole, plan));
        if (plan.failure) return kExitFailure;
        return options.outputFile.empty() ? status
                                          : std::max(status, output.write(writeModel(plan.model)));
    });
}

int modelForecastCommand(const ModelOptions& options) {
    return withFile(options, [&](std::string_view text, ReportOutput& output) {
        const std::size_t start = text.find_first_not_of(" \t\n");
        const bool isModel = start != std::string_view::npos && text[start] == '{';
        model::Outlook outlook{isModel ? arrivalsOf(model::readModel(text))
                                       : model::readSeries(text, options.column)};
        for (const std::string& note : outlook.series.notes) {
            fmt::print(stderr, "spyglass: {}: {}\n", options.file, note);
        }
        const std::vector<double>& values = outlook.series.values;
        outlook.forecast = model::forecast(values, static_cast<std::size_t>(options.horizon));
        if (options.backtests || options.asJson) outlook.backtest = model::backtest(values);
        outlook.limit = options.limit;
        return output.write(options.asJson ? asJson(outlook) : asText(outlook));
    });
}

}  // namespace spyglass
