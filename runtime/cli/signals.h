// How the command line handles signals. A program that embeds the VM sets its own handlers.
#pragma once

#include <csignal>
#include <deque>

#include "runtime/cli/command.h"

namespace spyglass {

/// Sets what holds for every command, whatever the parent left. It must come before any thread.
void prepareSignals();

/// While it lives, SIGINT, SIGTERM and SIGHUP shut the session down.
class ShutdownSignals {
public:
    ShutdownSignals(Session& session, CtrlC ctrlC);

private:
    class Handler {
    public:
        Handler(int signal, void (*handler)(int));
        Handler(const Handler&) = delete;
        Handler& operator=(const Handler&) = delete;
        ~Handler() { sigaction(signal_, &before_, nullptr); }

    private:
        int signal_;
        struct sigaction before_{};
    };

    std::deque<Handler> handlers_;
};

}  // namespace spyglass
