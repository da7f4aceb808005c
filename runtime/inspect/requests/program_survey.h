// A survey of the requests of every isolate.
#pragma once

#include "runtime/inspect/requests/extraction.h"
#include "runtime/isolates/visits.h"

namespace spyglass::model {

using ProgramFindings = std::map<isolates::IsolateId, Findings>;

/// It watches from when it is made, on the thread of that VM.
class ProgramSurvey {
public:
    explicit ProgramSurvey(Vm& vm);

    /// It can be asked once.
    Batched gather(Vm& vm, ProgramFindings& findings);

private:
    class Others;

    std::shared_ptr<Survey> own_;
    std::shared_ptr<Others> others_;
    isolates::Company company_;
};

/// The same for all that each isolate has served so far.
Batched gatherDefaultSurveys(Vm& vm, ProgramFindings& findings);

/// A model of each isolate that has had requests, and at least one. Any thread may call this.
std::vector<Model> extractEach(const ProgramFindings& findings);

/// Those as model files, each ended by a NUL, and the other way round.
std::string writeEach(const ProgramFindings& findings);
void readEach(std::string_view text, std::vector<Model>& models);

}  // namespace spyglass::model
