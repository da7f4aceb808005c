#include "runtime/io/reaper.h"

#include <sys/wait.h>

#include <thread>

#include "probes/support/signal_mask.h"

namespace spyglass::io {

/// It is never destroyed, since its thread runs until the program has ended.
Reaper& Reaper::instance() {
    static Reaper& reaper = *new Reaper;  // NOLINT(*-avoid-non-const-global-variables)
    return reaper;
}

void Reaper::reapOrphans() {
    isReaping_ = true;
    sigset_t endings = noSignals();
    sigaddset(&endings, SIGCHLD);
    pthread_sigmask(SIG_BLOCK, &endings, nullptr);
    const SignalMask forNewThread(allSignals());
    std::thread([this, endings] {
        for (;; sigwaitinfo(&endings, nullptr)) {
            reapAll();
        }
    }).detach();
}

void Reaper::claim(pid_t child) {
    if (isReaping_) statuses_[child].reset();
}

pid_t Reaper::take(pid_t child, int& status) {
    if (!isReaping_) return waitpid(child, &status, WNOHANG);
    const auto held = hold();
    reapAll();
    const std::optional<int> kept = statuses_[child];
    if (!kept) return 0;
    status = *kept;
    statuses_.erase(child);
    return child;
}

void Reaper::reapAll() {
    const auto held = hold();
    int status = 0;
    for (pid_t child = 0; (child = waitpid(-1, &status, WNOHANG)) > 0;) {
        const auto claimed = statuses_.find(child);
        if (claimed != statuses_.end() && !claimed->second) claimed->second = status;
    }
}

}  // namespace spyglass::io
