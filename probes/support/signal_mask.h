#pragma once

#include <csignal>

namespace spyglass::io {

/// Blocks signals on this thread for as long as it lives.
class SignalMask {
public:
    explicit SignalMask(const sigset_t& blocked) { pthread_sigmask(SIG_BLOCK, &blocked, &before_); }
    SignalMask(const SignalMask&) = delete;
    SignalMask& operator=(const SignalMask&) = delete;
    ~SignalMask() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};

inline sigset_t noSignals() {
    sigset_t signals;
    sigemptyset(&signals);
    return signals;
}

inline sigset_t allSignals() {
    sigset_t signals;
    sigfillset(&signals);
    return signals;
}

}  // namespace spyglass::io
