// `spyglass model …`. Each command answers an exit status.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace spyglass {

/// Each command takes some of these.
struct ModelOptions {
    std::string file;
    std::string outputFile;
    bool asJson = false;

    std::vector<int> pids;
    std::string broker;
    std::optional<double> seconds;

    std::vector<std::string> settings;
    double load = 1;
    std::optional<std::int64_t> requests;
    std::int64_t seed = 1;

    std::optional<double> p95;
    std::vector<std::string> operations;

    std::int64_t horizon = 1;
    bool backtests = false;
    std::string column;
    std::string dateOrder;
    std::string decimalMark;
    std::optional<double> limit;
};

int modelExtractCommand(const ModelOptions& options);
int modelShowCommand(const ModelOptions& options);
int modelPredictCommand(const ModelOptions& options);
int modelCapacityCommand(const ModelOptions& options);
int modelPlanCommand(const ModelOptions& options);
int modelForecastCommand(const ModelOptions& options);

}  // namespace spyglass
