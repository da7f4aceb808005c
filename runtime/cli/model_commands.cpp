#include "runtime/cli/model_commands.h"

#include <fmt/format.h>

#include <filesystem>

#include "compiler/readers/source_files.h"
#include "probes/model/file/model_file.h"
#include "probes/model/report/page.h"
#include "probes/model/report/reports.h"
#include "probes/support/file_extension.h"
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

enum class Product : std::uint8_t { Report, Page, Model };

bool holdsModel(const std::string& path) try {
    if (!isFile(path)) return false;
    model::readModel(readSourceFile(path)->text());
    return true;
} catch (const std::exception&) {
    return false;
}

void checkOutput(const ModelOptions& options, Product product) {
    const std::string& path = options.outputFile;
    checkSparesSources(path, {&options.file, 1});
    if (product == Product::Report) io::checkedExtensionOf(path, {".txt", ".json"});
    if (product == Product::Page) io::checkedExtensionOf(path, {".html", ".htm"});
    if (product == Product::Model) {
        io::checkedExtensionOf(path, {".json"});
    } else if (holdsModel(path)) {
        // `predict -o *.json` would do this, with two models in the folder.
        throw std::invalid_argument("-o would write over the model " + path);
    }
}

void checkInput(const std::string& path) {
    if (isFolder(path)) throw ModelError("it is a folder");
    const std::string extension = io::formatExtensionOf(path);
    if (extension == ".xls" || extension == ".xlsx" || extension == ".ods") {
        throw ModelError("it is a workbook. Export the sheet as CSV");
    }
}

bool wantsJson(const ModelOptions& options) {
    return options.asJson || io::formatExtensionOf(options.outputFile) == ".json";
}

/// The options that make the model differ from its file.
std::vector<std::string> whatIfsOf(const ModelOptions& options) {
    std::vector<std::string> whatIfs;
    if (options.load != 1) whatIfs.push_back(fmt::format("--load {:g}", options.load));
    for (const std::string& each : options.settings) {
        whatIfs.push_back("--set " + each);
    }
    return whatIfs;
}

model::SeriesOptions seriesOptionsOf(const ModelOptions& options) {
    model::SeriesOptions series{.column = options.column};
    if (options.dateOrder == "day-first") series.dateOrder = model::DateOrder::DayFirst;
    if (options.dateOrder == "month-first") series.dateOrder = model::DateOrder::MonthFirst;
    if (options.decimalMark == "point") series.decimalMark = model::DecimalMark::Point;
    if (options.decimalMark == "comma") series.decimalMark = model::DecimalMark::Comma;
    return series;
}

/// Calls `work` with the file's text, and puts the file's name before any error in that text.
template <typename Work>
int withFile(const ModelOptions& options, Product product, const Work& work) try {
    checkOutput(options, product);
    checkInput(options.file);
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
    return withFile(options, Product::Page, [&](std::string_view text, ReportOutput& output) {
        const Model whole = modelIn(text, options);
        if (output.isTerminal())
            throw std::invalid_argument("show makes a page. Save it with -o FILE");
        const std::string title = std::filesystem::path(options.file).filename();
        return output.write(solved(options, kRequestsInAChart, [&](const SolverOptions& solver) {
            return pageOf(whole, title, whatIfsOf(options), solver);
        }));
    });
}

int modelPredictCommand(const ModelOptions& options) {
    return withFile(options, Product::Report, [&](std::string_view text, ReportOutput& output) {
        const Model whole = modelIn(text, options);
        const auto prediction =
            solved(options, SolverOptions().requests,
                   [&](const SolverOptions& solver) { return predict(whole, solver); });
        return output.write(wantsJson(options) ? asJson(whole, prediction)
                                               : asText(whole, prediction));
    });
}

int modelCapacityCommand(const ModelOptions& options) {
    return withFile(options, Product::Report, [&](std::string_view text, ReportOutput& output) {
        const Model whole = modelIn(text, options);
        const model::Objectives objectives = objectivesOf(whole, options);
        const auto capacity = solved(options, kRequestsInASearch, [&](const SolverOptions& solver) {
            return findCapacity(whole, objectives, solver);
        });
        checkMeasured(capacity.prediction, objectives);
        const char* basis = whatIfsOf(options).empty() ? "the model's" : "the what-if's";
        const int status = output.write(wantsJson(options) ? asJson(capacity)
                                                           : asText(capacity, objectives, basis));
        return capacity.load > 0 ? status : kExitFailure;
    });
}

/// Here `-o` gets the planned model, so the report always goes to standard output.
int modelPlanCommand(const ModelOptions& options) {
    return withFile(options, Product::Model, [&](std::string_view text, ReportOutput& output) {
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
    return withFile(options, Product::Report, [&](std::string_view text, ReportOutput& output) {
        const std::size_t start = text.find_first_not_of(" \t\n");
        const bool isModel = start != std::string_view::npos && text[start] == '{';
        model::ForecastReport report{isModel ? arrivalsOf(model::readModel(text))
                                             : model::readSeries(text, seriesOptionsOf(options))};
        for (const std::string& note : report.series.notes) {
            fmt::print(stderr, "spyglass: {}: {}\n", options.file, note);
        }
        const std::vector<double>& values = report.series.values;
        report.forecast = model::forecast(values, static_cast<std::size_t>(options.horizon));
        if (options.backtests || wantsJson(options)) report.backtest = model::backtest(values);
        report.limit = options.limit;
        return output.write(wantsJson(options) ? asJson(report) : asText(report));
    });
}

}  // namespace spyglass
