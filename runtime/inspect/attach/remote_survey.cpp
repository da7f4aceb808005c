#include "runtime/inspect/attach/remote_survey.h"

#include <utility>

#include "probes/model/file/model_file.h"
#include "runtime/inspect/requests/extraction.h"
#include "runtime/inspect/requests/ledger.h"

namespace spyglass::attach {

void RemoteSurvey::start(Vm& vm) {
    survey_ = model::Ledger::of(vm).startSurvey();
}

void RemoteSurvey::stop(Vm& vm) {
    if (const auto survey = std::exchange(survey_, nullptr)) model_ = model::extract(vm, *survey);
}

std::optional<std::string> RemoteSurvey::takeReport() {
    const auto whole = std::exchange(model_, std::nullopt);
    return whole ? std::optional(model::writeModel(*whole)) : std::nullopt;
}

}  // namespace spyglass::attach
