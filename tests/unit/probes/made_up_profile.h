// Profiles for the tests of the reports.
#pragma once

#include <string>
#include <vector>

#include "probes/reports/profile/profile.h"

namespace spyglass::probes {

constexpr std::int64_t kMillisecond = 1'000'000;

struct Frame {
    Frame(const char* itsName, Line itsLine = 0) : name(itsName), line(itsLine) {}
    Frame(std::string itsName) : name(std::move(itsName)) {}

    std::string name;
    Line line = 0;
};

/// The first frame is a process, and a name in brackets is the VM's, a wait or a class. A method
/// of Array is in the library. Any other that is at a line is in bankSource().
void addStack(Profile& profile, const std::vector<Frame>& frames, std::int64_t amount,
              std::int64_t tallies = 1);

const SourceText& bankSource();

/// Five seconds of CPU time, in two processes, the collector and idleness.
Profile bankProfile();

/// `Deep>>even` and `Deep>>odd` call each other, and each level takes a millisecond.
Profile recursiveProfile(int depth);

/// Names that are markup, separators or no text at all, in some format.
const std::vector<std::string>& hostileNames();

/// Each of those names is a process, a method, a path and a source, and takes a millisecond.
Profile hostileProfile();

}  // namespace spyglass::probes
