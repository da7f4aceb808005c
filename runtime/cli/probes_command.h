// What `spyglass probes` prints.
#pragma once

#include <string>

namespace spyglass {

/// Each probe's signature, with its description below it.
std::string probesAsText();

/// `[{"name", "args": [{"name", "type"}], "description"}]`
std::string probesAsJson();

}  // namespace spyglass
