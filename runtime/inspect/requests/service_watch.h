// Gathers for a controller what it needs from the VM. This belongs to the VM's thread.
#pragma once

#include <memory>
#include <string>

#include "probes/model/control/controller.h"
#include "runtime/inspect/requests/survey.h"

namespace spyglass::model {

class ServiceWatch {
public:
    ServiceWatch(Vm& vm, std::string service);

    [[nodiscard]] const std::string& service() const { return service_; }

    /// Ends one period, and begins the next.
    Period endPeriod(Vm& vm);

    /// Of the VM's last thousand or so requests to the service, so that it follows their demands.
    std::shared_ptr<const Survey> recentSurvey(Vm& vm);

private:
    /// Visits the tally of each of the service's operations.
    template <typename Visitor>
    void forEachTally(Vm& vm, const Survey& survey, const Visitor& visit) const;

    std::string service_;
    std::shared_ptr<Survey> period_;
    std::shared_ptr<Survey> older_;
    std::shared_ptr<Survey> newer_;
};

}  // namespace spyglass::model
