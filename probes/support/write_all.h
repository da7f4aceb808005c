#pragma once

#include <string_view>

namespace spyglass {

/// Waits for as long as it takes, even on a descriptor that does not block. Answers 0 or an errno.
int tryWriteAll(int descriptor, std::string_view bytes);

/// The same, and leaves in `bytes` those that did not go out.
int tryWriteRest(int descriptor, std::string_view& bytes);

}  // namespace spyglass
