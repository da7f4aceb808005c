// Makes a model of what a survey saw.
#pragma once

#include "runtime/inspect/requests/service_registry.h"
#include "runtime/inspect/requests/survey.h"

namespace spyglass::model {

/// The name of the one host of an extracted model.
inline constexpr std::string_view kExtractedHost = "a";

/// A copy of all that a model is made of, so that any thread may make it.
struct Findings {
    /// For the VM's thread. The survey may go on meanwhile.
    Batched gather(Vm& vm, std::shared_ptr<const Survey> survey);

    struct Operation {
        std::string name;
        ServiceEntry service;
    };

    struct Tally : Survey::Tally {
        Nanoseconds period{};
    };

    /// A busy process that has nothing to do with requests.
    struct Background {
        std::string label;
        Service service;
        Survey::Account account;
    };

    [[nodiscard]] const Operation& at(OperationId id) const {
        return operations[ServiceRegistry::indexOf(id)];
    }

    Seconds length{};
    Seconds busy{};
    Nanoseconds slice{};
    Survey::RunningTally sent;
    Survey::RunningTally received;
    std::map<OperationId, Tally> tallies;
    std::deque<Operation> operations;
    std::map<LockId, LockEntry> locks;
    std::vector<Background> background;
};

Model extract(const Findings& findings);

/// Joins the models of VMs on one machine. They become the hosts `a`, `b` and so on, and a service
/// that one of them has takes the place of its stand-ins in the others.
Model merge(std::vector<Model> models, int cores);

/// A model has no recursion. A call back to an operation that is under way is left out, and the
/// requests that it made come from outside instead, so that their load is not lost.
void breakCycles(Model& model);

}  // namespace spyglass::model
