// What a profiler saw, as plain data for the writers of reports. A profile shares nothing that can
// change with its VM, so any thread may write it out.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "probes/reports/profile/stack_tree.h"

namespace spyglass::probes {

enum class ProfileMode : std::uint8_t {
    Cpu,    ///< Nanoseconds. With the VM's own frames they add up to the elapsed time.
    Wall,   ///< Nanoseconds of each process's life, running or not. A wait ends in a Wait frame.
    Alloc,  ///< Bytes. Every stack ends in a Class frame.
    Calls   ///< Calls, each one counted.
};

/// `cpu`, `wall`, `alloc` or `calls`.
std::string_view nameOf(ProfileMode mode);

/// Throws std::invalid_argument, which lists the modes.
ProfileMode profileModeNamed(std::string_view name);

struct Weight {
    std::int64_t tallies = 0;   ///< Samples, or else the waits or calls that were counted.
    std::int64_t amount = 0;    ///< In the unit of the mode.
    std::int64_t compiled = 0;  ///< How much of the amount was spent in machine code.

    Weight& operator+=(const Weight& other) {
        tallies += other.tallies;
        amount += other.amount;
        compiled += other.compiled;
        return *this;
    }
};

/// One living process, or all the others of one name, or all the work on one route.
struct ProcessTimes {
    std::string name;
    std::optional<std::int64_t> pid;  ///< Only a living process has one.
    std::int64_t count = 0;           ///< How many processes, or requests, the row stands for.
    bool isRoute = false;
    std::int64_t switches = 0;
    std::chrono::nanoseconds running{};
    std::chrono::nanoseconds ready{};
    std::chrono::nanoseconds blocked{};
};

/// Either may be any type that has these four of a ProcessTimes' members.
template <typename Sum, typename Times>
void addTimes(Sum& sum, const Times& times) {
    sum.switches += times.switches;
    sum.running += times.running;
    sum.ready += times.ready;
    sum.blocked += times.blocked;
}

struct Collections {
    std::int64_t count = 0;
    std::chrono::nanoseconds total{};
    std::chrono::nanoseconds longest{};
};

/// The events of one kind in a stretch of time.
struct Marks {
    enum class Kind : std::uint8_t { Collection, Stall, Compilation };
    static constexpr std::size_t kKindCount = 3;

    std::int64_t count = 0;
    std::chrono::nanoseconds longest{};
    std::string about;  ///< The longest one.

    Marks& operator+=(const Marks& other) {
        if (count == 0 || other.longest > longest) {
            longest = other.longest;
            about = other.about;
        }
        count += other.count;
        return *this;
    }
};

/// What one isolate did in a stretch of a profile's time.
struct TimeSlice {
    struct Cell {
        StackId stack;
        std::int64_t amount;
    };

    std::chrono::nanoseconds start{};  ///< From the start of the profile.
    std::chrono::nanoseconds end{};
    std::int64_t isolate = 0;
    std::vector<Cell> cells;
    std::array<Marks, Marks::kKindCount> marks;
};

struct Profile {
    ProfileMode mode = ProfileMode::Cpu;
    StackTree stacks;
    /// By StackId, what was spent in each stack's top frame itself, without its callees.
    std::vector<Weight> weights{1};

    /// Unknown on a virtual clock, where nothing in a report may differ from run to run.
    std::optional<std::chrono::system_clock::time_point> startedAt;
    std::chrono::nanoseconds elapsed{};

    /// The mean distance between samples, in the unit of the mode. It is 1 for calls.
    std::int64_t period = 1;
    /// In 19 profiles of 20, a share of the whole is this near the truth: 0.01 is one point.
    double marginOfError = 0;
    /// What the profiler measured of its own work, which is part of the elapsed time.
    std::chrono::nanoseconds overhead{};

    /// The share of the whole amount whose stacks have the frame kRareFrame.
    double foldedShare = 0;

    std::vector<ProcessTimes> processes;
    Collections minor;
    Collections major;
    std::int64_t allocatedBytes = 0;
    std::int64_t usedBytes = 0;

    /// In the modes cpu and alloc. A stack's cells add up to its amount, unless a slice had no
    /// room.
    std::vector<TimeSlice> timeline;

    /// False if it was read from collapsed stacks. The amounts are then as the file had them.
    bool isModeKnown = true;

    /// Keeps `weights` as long as `stacks`, provided that every new stack leads to a call of this.
    void add(StackId stack, Weight weight) {
        weights.resize(stacks.size());
        weights[static_cast<std::size_t>(stack)] += weight;
    }
};

}  // namespace spyglass::probes
