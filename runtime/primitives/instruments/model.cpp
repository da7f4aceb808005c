// The guest's side of the performance model. Whatever is slow runs on a worker thread.
#include <fmt/core.h>

#include <array>
#include <mutex>

#include "probes/model/file/model_file.h"
#include "probes/model/report/reports.h"
#include "probes/model/solver/solver.h"
#include "probes/support/whole_file.h"
#include "runtime/inspect/requests/extraction.h"
#include "runtime/inspect/requests/ledger.h"
#include "runtime/inspect/requests/program_survey.h"
#include "runtime/inspect/requests/service_watch.h"
#include "runtime/primitives/families.h"
#include "runtime/primitives/host.h"
#include "runtime/primitives/instruments/batches.h"

namespace spyglass {
namespace {

using model::Ledger;
using model::Model;
using model::SolverOptions;

Conclusion outcome(bool hasWorked, std::string text) {
    return [hasWorked, text = std::move(text)](Vm& vm) {
        const std::array parts{Value::boolean(hasWorked), makeString(vm.heap, text).value()};
        return makeArray(vm.heap, parts).value();
    };
}

/// Answers whether it worked, and its text or else why not. The options' hook ends it if cancelled.
Value calculate(Vm& vm, std::function<std::string(SolverOptions)> work) {
    return answerFromWorker(vm, WorkKind::Computes, "model",
                            [work = std::move(work)](const std::stop_token& stop) {
                                try {
                                    return outcome(true, work({.progress = [&](double /*share*/) {
                                                       if (stop.stop_requested())
                                                           throw model::ModelError("cancelled");
                                                   }}));
                                } catch (const std::exception& error) {
                                    return outcome(false, error.what());
                                }
                            });
}

/// The same for work on the model of a survey, which is first copied in batches.
Value calculateOn(Vm& vm, std::shared_ptr<const model::Survey> survey,
                  std::function<std::string(const Model&, SolverOptions)> work) {
    const auto findings = std::make_shared<model::Findings>();
    return answerInBatches(
        vm, findings->gather(vm, std::move(survey)), [findings, work = std::move(work)](Vm& same) {
            return calculate(same, [findings, work](SolverOptions options) {
                const model::Findings taken = std::move(*findings);  // This thread frees them.
                return work(model::extract(taken), std::move(options));
            });
        });
}

struct HeldSurvey : Resource {
    std::shared_ptr<model::ProgramSurvey> survey;
};

Value startSurvey(Vm& vm, Unused /*self*/) {
    auto held = std::make_unique<HeldSurvey>();
    held->survey = std::make_shared<model::ProgramSurvey>(vm);
    return makeNative(vm.heap, std::move(held));
}

void dropSurvey(Unused /*self*/, Native<HeldSurvey> held) {
    held->survey.reset();
}

void restartSurvey(Vm& vm, Unused /*self*/) {
    vm.extension<Ledger>().restartDefaultSurvey();
}

std::string writeAsOne(const model::ProgramFindings& findings) {
    std::vector<Model> models = model::extractEach(findings);
    if (models.size() == 1) return writeModel(models.front());
    const std::size_t cores =
        std::min<std::size_t>(models.size(), std::thread::hardware_concurrency());
    return writeModel(merge(std::move(models), static_cast<int>(cores)));
}

/// Extracts from a survey that the guest has started, or else from each isolate's default one.
template <std::string (*kWrite)(const model::ProgramFindings&)>
Value extract(Vm& vm, Unused /*self*/, Value handle) {
    const auto held =
        Native<HeldSurvey>::accepts(handle) ? Native<HeldSurvey>(handle)->survey : nullptr;
    const auto findings = std::make_shared<model::ProgramFindings>();
    Batched work = held ? held->gather(vm, *findings) : gatherDefaultSurveys(vm, *findings);
    return answerInBatches(vm, std::move(work), [findings, held](Vm& same) {
        return calculate(same, [findings](const SolverOptions& /*options*/) {
            return kWrite(std::exchange(*findings, {}));
        });
    });
}

/// The setting may be empty.
std::optional<Value> revise(Vm& vm, Unused /*self*/, String json, String setting, double load) {
    if (!(load > 0 && load <= model::Capacity::kHighestLoad)) return std::nullopt;
    std::vector<std::string> settings;
    if (setting.size() > 0) settings.push_back(setting.utf8());
    return calculate(vm, [text = json.utf8(), settings, load](const SolverOptions& /*options*/) {
        Model revised = model::readModel(text, settings);
        revised.scaleLoad(load);
        return writeModel(revised);
    });
}

std::optional<Value> predict(Vm& vm, Unused /*self*/, String json, std::int64_t requests,
                             std::int64_t seed) {
    if (requests < SolverOptions::kFewestRequests || requests > SolverOptions::kMostRequests) {
        return std::nullopt;
    }
    return calculate(vm, [text = json.utf8(), requests, seed](SolverOptions options) {
        options.requests = requests;
        options.seed = static_cast<std::uint64_t>(seed);
        const Model whole = model::readModel(text);
        return asJson(whole, model::predict(whole, options));
    });
}

Value save(Vm& vm, Unused /*self*/, String json, HostPath path) {
    return calculate(vm,
                     [text = json.utf8(), name = path.bytes()](const SolverOptions& /*options*/) {
                         try {
                             io::saveWhole(name, text);
                         } catch (const std::system_error& error) {
                             throw model::ModelError(
                                 fmt::format("Cannot save {}: {}", name, error.code().message()));
                         }
                         return std::string();
                     });
}

struct Control : Resource {
    /// A calculation may outlive the guest's handle, and guest code could start two.
    struct Shared {
        std::mutex mutex;
        model::Controller controller;
    };

    std::optional<model::ServiceWatch> watch;
    std::shared_ptr<Shared> shared = std::make_shared<Shared>();
};

Value startControl(Vm& vm, Unused /*self*/, String service) {
    auto control = std::make_unique<Control>();
    control->watch.emplace(vm, service.utf8());
    return makeNative(vm.heap, std::move(control));
}

void stopControl(Vm& vm, Unused /*self*/, Native<Control> control) {
    if (control->watch)
        vm.extension<Ledger>().registry().service(control->watch->service()).advice.reset();
    control->watch.reset();
}

std::optional<Value> decide(Vm& vm, Unused /*self*/, Native<Control> control, Value ownLimit,
                            bool isAdviceOnly) {
    if (!control->watch) return std::nullopt;
    model::ServiceWatch& watch = *control->watch;
    const model::ServiceEntry& entry = vm.extension<Ledger>().registry().service(watch.service());
    if (!entry.bounds || !entry.objective) return std::nullopt;
    model::Policy policy{*entry.bounds, *entry.objective, std::nullopt, isAdviceOnly};
    if (ownLimit.isInteger()) {
        policy.ownQueueLimit = std::clamp<std::int64_t>(ownLimit.asInteger(), 0, 1'000'000);
    }
    const model::Period period = watch.endPeriod(vm);
    return calculateOn(vm, watch.recentSurvey(vm),
                       [shared = control->shared, service = watch.service(), policy, period](
                           const Model& recent, SolverOptions options) {
                           const std::lock_guard lock(shared->mutex);
                           return asJson(period,
                                         shared->controller.decide(recent, service, policy, period,
                                                                   std::move(options)));
                       });
}

void publishAdvice(Vm& vm, Unused /*self*/, String service, std::int64_t workers, std::int64_t vms,
                   double loadRatio) {
    vm.extension<Ledger>().registry().service(service.utf8()).advice = {workers, vms, loadRatio};
}

}  // namespace

PrimitiveRows modelPrimitives() {
    static constexpr std::array kRows{
        primitive<startSurvey>("modelStartSurvey"),
        primitive<dropSurvey>("modelDropSurvey"),
        primitive<restartSurvey>("modelRestartSurvey"),
        primitive<extract<writeAsOne>>("modelExtract"),
        primitive<extract<model::writeEach>>("modelExtractEach"),
        primitive<revise>("modelRevise"),
        primitive<predict>("modelPredict"),
        primitive<save>("modelSave"),
        primitive<startControl>("controlStart"),
        primitive<stopControl>("controlStop"),
        primitive<decide>("controlDecide"),
        primitive<publishAdvice>("controlPublish"),
    };
    return kRows;
}

}  // namespace spyglass
