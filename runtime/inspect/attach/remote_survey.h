// A model that a client has asked for. As with a RemoteProfile, the VM's thread gathers it, the
// server's writes it up, and they take turns.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "runtime/inspect/requests/survey.h"

namespace spyglass::attach {

class RemoteSurvey {
public:
    void start(Vm& vm);

    /// Does nothing unless it has been started.
    void stop(Vm& vm);

    /// Answers the model file once, after a stop.
    std::optional<std::string> takeReport();

private:
    std::shared_ptr<model::Survey> survey_;
    std::optional<model::Model> model_;
};

}  // namespace spyglass::attach
