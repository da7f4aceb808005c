// Compares two saved profiles.
#pragma once

#include <string>
#include <string_view>

#include "probes/reports/profile/profile.h"

namespace spyglass::probes {

/// Reads pprof, collapsed stacks or our HTML page, gzipped or not, and tells which by the content.
/// The profile has the mode, period, duration, margin and stacks by name, but no source.
/// Throws std::invalid_argument, which names the file, the line if there is one, and the cause.
Profile readProfile(std::string_view bytes, std::string_view fileName);

/// The methods that got slower, and then those that got faster. It ends in a newline.
/// Throws std::invalid_argument if the modes differ.
std::string diffReport(const Profile& before, const Profile& after);

/// The same as a page, with a flame graph of the later one that is coloured by what has changed.
std::string diffPage(const Profile& before, const Profile& after);

}  // namespace spyglass::probes
