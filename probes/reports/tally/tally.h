#pragma once

#include <string>

#include "probes/reports/profile/profile.h"

namespace spyglass::probes {

/// The report that `MessageTally spyOn:` prints: two lines of header, then the sections **Tree**,
/// **Leaves**, **Processes**, **Memory** and **Lines**, and last **Waits** for a wall profile or
/// **Classes** for one of allocation. It ends in a newline.
std::string tallyReport(const Profile& profile);

}  // namespace spyglass::probes
