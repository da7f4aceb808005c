// What `top` and `heap` show of all the isolates together. These are for the VM's thread.
#pragma once

#include "runtime/inspect/attach/process_reports.h"
#include "runtime/inspect/census/census.h"
#include "runtime/isolates/visits.h"

namespace spyglass::attach {

using Rankings = isolates::ByIsolate<Ranking>;

/// A section for each isolate, among which the rows are shared out.
Batched rankProgram(Vm& vm, std::shared_ptr<Rankings> rankings, std::size_t limit,
                    std::string& text);

/// Outside the main isolate a class has that after its name, as in `Array (isolate 2)`.
Batched takeProgramCensus(Vm& vm, census::Census& whole);

Batched explainProgramHolders(Vm& vm, std::string className, std::string& text);

}  // namespace spyglass::attach
