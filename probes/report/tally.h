#pragma once

#include <string>

#include "probes/report/profile.h"

namespace spyglass::probes {

/// The report that `MessageTally spyOn:` prints: a header, and then the sections **Tree**,
/// **Leaves**, **Processes** and **Memory**. It ends in a newline.
std::string tallyReport(const Profile& profile);

}  // namespace spyglass::probes
