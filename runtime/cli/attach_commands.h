// The commands that look into a running VM. Each answers an exit status.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace spyglass {

struct PsOptions {
    std::optional<int> pid;  ///< With none, it lists the VMs.
    std::int64_t limit = 1000;
    std::string order = "pid";
    bool asJson = false;
};

struct TopOptions {
    int pid = 0;
    double intervalSeconds = 1;
    std::optional<double> seconds;
};

int psCommand(const PsOptions& options);
int topCommand(const TopOptions& options);
int attachCommand(int pid, const std::optional<std::string>& code);

}  // namespace spyglass
