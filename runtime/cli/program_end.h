#pragma once

#include "runtime/session/session.h"

namespace spyglass {

/// Lets the library's ProgramEnd finish or report what the program would otherwise drop, once its
/// main process has ended with this outcome. Answers the exit status.
int endProgram(Session& session, Outcome outcome);

}  // namespace spyglass
