// One HTML file that needs no network: a flame graph, the call tree, methods, source and processes.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "probes/reports/profile/profile.h"
#include "probes/support/json.h"

namespace spyglass::probes {

std::string writePage(const Profile& profile);

/// The same page over the later of two profiles, with what differences_view.js says of the earlier.
std::string writeDiffPage(const Profile& after, const json::Text& difference);

/// The gzipped pprof that a page carries, or nothing if the text is no such page.
/// Throws MalformedProfile if the page is damaged, or of a later format.
std::optional<std::string> pprofInPage(std::string_view text);

}  // namespace spyglass::probes
