#pragma once

#include <string>

#include "probes/reports/profile/profile.h"

namespace spyglass::probes {

/// The JSON that model.js reads. It has no `<`, so nothing in it can end a script element.
std::string pageData(const Profile& profile);

}  // namespace spyglass::probes
