#include "runtime/inspect/requests/calculation.h"

#include "probes/support/signal_mask.h"

namespace spyglass::model {

Calculation::Calculation(Work work, bool isVirtual) {
    if (isVirtual) {
        perform(work, {});
        return;
    }
    try {
        const io::SignalMask mask(io::allSignals());
        thread_ = std::jthread(
            [this, work = std::move(work)](const std::stop_token& stop) { perform(work, stop); });
    } catch (const std::system_error& error) {
        answer_ = std::string("cannot start a thread: ") + error.what();
        isDone_ = hasFailed_ = true;
    }
}

void Calculation::perform(const Work& work, const std::stop_token& stop) {
    try {
        answer_ = work({.progress = [&](double /*share*/) {
            if (stop.stop_requested()) throw ModelError("it was cancelled");
        }});
    } catch (const std::exception& error) {
        answer_ = error.what();
        hasFailed_ = true;
    }
    isDone_ = true;
}

}  // namespace spyglass::model
