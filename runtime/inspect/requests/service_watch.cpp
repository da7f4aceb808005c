#include "runtime/inspect/requests/service_watch.h"

#include "runtime/inspect/requests/ledger.h"
#include "vm/vm.h"

namespace spyglass::model {

ServiceWatch::ServiceWatch(Vm& vm, std::string service)
    : service_(std::move(service)),
      period_(vm.extension<Ledger>().startSurvey()),
      older_(period_),
      newer_(period_) {}

template <typename Visitor>
void ServiceWatch::forEachTally(Vm& vm, const Survey& survey, const Visitor& visit) const {
    for (const auto& [id, tally] : survey.operations) {
        if (serviceOf(vm.extension<Ledger>().registry().at(id).name) == service_) visit(tally);
    }
}

Period ServiceWatch::endPeriod(Vm& vm) {
    const ServiceEntry& entry = vm.extension<Ledger>().registry().service(service_);
    const auto survey = std::exchange(period_, vm.extension<Ledger>().startSurvey());
    Period period{.length = std::max(period_->start - survey->start, Nanoseconds(1)),
                  .setting = {entry.workers.value_or(1), entry.queueLimit},
                  .queueLength = entry.queueLength};
    forEachTally(vm, *survey, [&](const Survey::Tally& tally) {
        period.arrivals += tally.arrivals;
        period.served += tally.served;
        period.mean += tally.response;
        period.meanQueued += tally.queued;
        if (tally.served > 0) period.p95 = std::max<Milliseconds>(period.p95, tally.p95());
    });
    const auto count = static_cast<double>(std::max<std::int64_t>(period.served, 1));
    period.mean /= count;
    period.meanQueued /= count;
    return period;
}

std::shared_ptr<const Survey> ServiceWatch::recentSurvey(Vm& vm) {
    constexpr std::int64_t kEnough = 1000;
    std::int64_t served = 0;
    forEachTally(vm, *newer_, [&](const Survey::Tally& tally) { served += tally.served; });
    if (served >= kEnough) older_ = std::exchange(newer_, period_);
    return older_;
}

}  // namespace spyglass::model
