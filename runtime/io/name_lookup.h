#pragma once

#include <string>

namespace spyglass::io {

/// Answers a line for each numeric address, best first, or else `!` and the reason why there are
/// none. It blocks for as long as the name server takes, so it is for a worker thread.
std::string lookUp(const std::string& name);

}  // namespace spyglass::io
