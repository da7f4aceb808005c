#include "runtime/inspect/requests/program_survey.h"

#include <algorithm>

#include "probes/model/file/model_file.h"
#include "probes/support/report_text.h"
#include "runtime/inspect/requests/ledger.h"

namespace spyglass::model {

class ProgramSurvey::Others final : public isolates::Companion {
public:
    struct Part {
        std::shared_ptr<Survey> survey;
        Findings findings;
    };

    void join(Vm& vm) override { parts.of(vm).survey = vm.extension<Ledger>().startSurvey(); }

    Batched leave(Vm& vm) override {
        Part& part = parts.of(vm);
        if (part.survey != nullptr)
            co_yield part.findings.gather(vm, std::exchange(part.survey, nullptr));
    }

    isolates::ByIsolate<Part> parts;
};

ProgramSurvey::ProgramSurvey(Vm& vm)
    : own_(vm.extension<Ledger>().startSurvey()),
      others_(std::make_shared<Others>()),
      company_(vm, others_) {}

Batched ProgramSurvey::gather(Vm& vm, ProgramFindings& findings) {
    co_yield findings[isolates::idOf(vm)].gather(vm, own_);
    co_yield company_.dismiss(vm);
    for (auto& [id, part] : others_->parts.take()) {
        findings[id] = std::move(part.findings);
    }
}

Batched gatherDefaultSurveys(Vm& vm, ProgramFindings& findings) {
    return isolates::gather<Findings>(
        vm,
        [](Vm& each, Findings& own) {
            return own.gather(each, each.extension<Ledger>().defaultSurvey());
        },
        findings);
}

std::vector<Model> extractEach(const ProgramFindings& findings) {
    std::vector<Model> models;
    for (const auto& [id, each] : findings) {
        if (!each.tallies.empty()) models.push_back(extract(each));
    }
    if (models.empty()) models.push_back(extract(findings.begin()->second));
    return models;
}

std::string writeEach(const ProgramFindings& findings) {
    std::string text;
    for (const Model& each : extractEach(findings)) {
        text += writeModel(each) + '\0';
    }
    return text;
}

void readEach(std::string_view text, std::vector<Model>& models) {
    while (!text.empty()) {
        models.push_back(readModel(std::string(probes::takeUpTo('\0', text))));
    }
}

}  // namespace spyglass::model
