// What a profiler saw, as plain data for the writers of reports.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "probes/report/stack_tree.h"

namespace spyglass::probes {

struct Weight {
    std::int64_t tallies = 0;
    std::chrono::nanoseconds time{};

    Weight& operator+=(const Weight& other) {
        tallies += other.tallies;
        time += other.time;
        return *this;
    }
};

struct ProcessTimes {
    std::string name;
    /// How many processes of this name were folded into the row.
    std::int64_t count = 0;
    std::int64_t switches = 0;
    std::chrono::nanoseconds running{};
    std::chrono::nanoseconds ready{};
    std::chrono::nanoseconds blocked{};
};

struct Collections {
    std::int64_t count = 0;
    std::chrono::nanoseconds total{};
    std::chrono::nanoseconds longest{};
};

struct Profile {
    /// A stack begins with its process's name, except for `(idle)` and `(gc)`, which stand alone.
    std::shared_ptr<const StackTree> stacks;
    /// What was spent in each stack's top frame itself, without its callees.
    std::unordered_map<StackId, Weight> samples;
    std::chrono::nanoseconds elapsed{};
    std::vector<ProcessTimes> processes;
    Collections minor;
    Collections major;
    std::int64_t allocatedBytes = 0;
    std::int64_t usedBytes = 0;
};

}  // namespace spyglass::probes
