#pragma once

#include <sys/signalfd.h>

#include <initializer_list>
#include <optional>

#include "probes/support/descriptor.h"
#include "probes/support/signal_mask.h"

namespace spyglass {

/// Whether SIGHUP is ignored, as it is under nohup.
inline bool ignoresHangUp() {
    struct sigaction action{};
    return sigaction(SIGHUP, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

/// While it lives, some signals make a descriptor readable and do nothing else. SIGHUP goes with
/// SIGTERM. It is for the commands that have no VM of their own, and so only one thread.
class Interruptions {
public:
    explicit Interruptions(std::initializer_list<int> signals)
        : signals_(setOf(signals)),
          mask_(signals_),
          pending_(signalfd(-1, &signals_, SFD_NONBLOCK | SFD_CLOEXEC)) {}
    Interruptions(const Interruptions&) = delete;
    Interruptions& operator=(const Interruptions&) = delete;

    ~Interruptions() {
        while (take()) {
        }
    }

    [[nodiscard]] pollfd interest() const { return {pending_.number(), POLLIN, 0}; }

    /// A signal that has come, if any has.
    std::optional<int> take() {
        signalfd_siginfo signal{};
        if (read(pending_.number(), &signal, sizeof signal) <= 0) return std::nullopt;
        return static_cast<int>(signal.ssi_signo);
    }

private:
    static sigset_t setOf(std::initializer_list<int> numbers) {
        sigset_t signals = io::noSignals();
        for (const int each : numbers) {
            sigaddset(&signals, each);
            if (each == SIGTERM && !ignoresHangUp()) sigaddset(&signals, SIGHUP);
        }
        return signals;
    }

    sigset_t signals_;
    io::SignalMask mask_;
    io::Descriptor pending_;
};

}  // namespace spyglass
