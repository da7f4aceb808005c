#pragma once

#include <string>

#include "probes/reports/profile/profile.h"
#include "probes/support/json.h"

namespace spyglass::probes {

/// The JSON that model.js reads. It has no `<`, so nothing in it can end a script element.
std::string pageData(const Profile& profile, const json::Text& difference = {});

}  // namespace spyglass::probes
