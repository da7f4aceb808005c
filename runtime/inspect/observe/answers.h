// Turns what was seen of a VM into a reply. This needs no VM, so any thread may do it.
#pragma once

#include <optional>
#include <string>

#include "runtime/inspect/observe/question.h"

namespace spyglass::observe {

struct Sight {
    std::string text;  ///< As look() answers it.

    /// How old that is, if the VM is stalled and could not be looked at again.
    std::optional<Nanoseconds> age;
};

Reply answer(const Glance& glance, const Sight& sight);
Reply answer(const Watch& watch, const probes::Profile& profile);

}  // namespace spyglass::observe
