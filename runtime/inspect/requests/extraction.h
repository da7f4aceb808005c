// Makes a model of what a survey saw.
#pragma once

#include "runtime/inspect/requests/survey.h"

namespace spyglass::model {

/// The name of the one host of an extracted model.
inline constexpr std::string_view kExtractedHost = "a";

/// For the VM's thread. Its cost follows the size of the sample, and the number of processes.
Model extract(Vm& vm, const Survey& survey);

/// Joins the models of VMs on one machine. They become the hosts `a`, `b` and so on, and a service
/// that one of them has takes the place of its stand-ins in the others.
Model merge(std::vector<Model> models, int cores);

/// A model has no recursion. A call back to an operation that is under way is left out, and the
/// requests that it made come from outside instead, so that their load is not lost.
void breakCycles(Model& model);

}  // namespace spyglass::model
