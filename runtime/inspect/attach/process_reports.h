// What `ps` and `top` show. These run on the VM's thread, between two instructions. They make one
// quick pass over the processes, and then look into only those that they show.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "vm/base/clock.h"
#include "vm/scheduler/pid.h"

namespace spyglass {
class Vm;
struct Process;
}  // namespace spyglass

namespace spyglass::attach {

inline constexpr std::array kStateNames{"running", "ready",    "suspended", "receiving",
                                        "io",      "sleeping", "waiting",   "working"};

std::size_t stateIndexOf(const Process& process);

/// `order` is pid, cpu or mailbox.
std::string listProcesses(Vm& vm, std::size_t limit, std::string_view order);
std::string listProcessesAsJson(Vm& vm, std::size_t limit, std::string_view order);

/// Ranks the processes by what they have done between one call and the next.
class Ranking {
public:
    /// The first answer is empty.
    std::string next(Vm& vm, std::size_t limit);

private:
    struct Usage {
        Pid pid{};
        Nanoseconds running{};
        Nanoseconds ready{};
        std::int64_t switches = 0;
    };

    struct Totals {
        Instant time;
        Nanoseconds idle;
        Nanoseconds collecting;
        std::int64_t messages;
    };

    std::vector<Usage> usages_;  ///< By the processes' places in their table.
    std::optional<Totals> totals_;
};

/// The text itself, or the text in quotes if a terminal might obey some of it.
std::string printable(std::string_view text);

}  // namespace spyglass::attach
