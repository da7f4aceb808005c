// The bodies of the tally's longer sections. Each is whole lines.
#pragma once

#include <string>

#include "probes/reports/profile/call_tree.h"
#include "probes/reports/tally/rows.h"

namespace spyglass::probes {

/// The program's methods, each with the work that the library did for it.
std::string programSection(const CallTree& byLine, const TallyRows& rows);

/// The tree by line says which frames are the library's.
std::string treeSection(const CallTree& byName, const CallTree& byLine, const TallyRows& rows);

/// The program's lines, each with the work that the library did for it, and then the library's.
std::string linesSection(const CallTree& byLine, const TallyRows& rows);

/// Which process waited, for what, and at which line of the program.
std::string waitsSection(const CallTree& byLine, const TallyRows& rows);

}  // namespace spyglass::probes
