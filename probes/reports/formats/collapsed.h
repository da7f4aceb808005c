// Collapsed stacks, as flamegraph.pl and speedscope read: `main;Bank>>run;Account>>deposit: 120`.
#pragma once

#include <string>
#include <string_view>

#include "probes/reports/profile/profile.h"

namespace spyglass::probes {

/// Times are in microseconds, rounded so that their sum is right.
std::string writeCollapsed(const Profile& profile);

/// Throws MalformedProfile.
Profile readCollapsed(std::string_view text);

}  // namespace spyglass::probes
