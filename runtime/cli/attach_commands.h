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

struct HeapCommandOptions {
    int pid = 0;
    std::optional<double> seconds;   ///< With these, it shows what grew meanwhile.
    std::optional<std::string> why;  ///< A class, whose holders it shows.
    std::int64_t limit = 40;
    bool asJson = false;
};

int heapCommand(const HeapCommandOptions& options);
int psCommand(const PsOptions& options);
int topCommand(const TopOptions& options);
int debugRunningCommand(int pid);
int attachCommand(int pid, const std::optional<std::string>& code);

}  // namespace spyglass
