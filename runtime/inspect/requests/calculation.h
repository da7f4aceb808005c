// Work on a model, done on a thread of its own so that it never holds up a VM that is serving.
#pragma once

#include <atomic>
#include <functional>
#include <string>
#include <thread>

#include "probes/model/solver/solver.h"
#include "vm/object/views.h"

namespace spyglass::model {

class Calculation final : public Resource {
public:
    /// Gets options whose progress hook ends it once it is cancelled. It must not touch the VM.
    using Work = std::function<std::string(SolverOptions)>;

    /// On the virtual clock it is done on the spot, and takes no time, so that runs repeat.
    Calculation(Work work, bool isVirtual);

    void cancel() { thread_.request_stop(); }

    [[nodiscard]] bool isDone() const { return isDone_; }

    // These two are for when it is done.
    [[nodiscard]] bool hasFailed() const { return hasFailed_; }
    std::string takeAnswer() { return std::move(answer_); }  ///< Or why it failed.

private:
    void perform(const Work& work, const std::stop_token& stop);

    std::string answer_;
    bool hasFailed_ = false;
    std::atomic<bool> isDone_ = false;
    std::jthread thread_;
};

}  // namespace spyglass::model
