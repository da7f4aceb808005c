// What the connections of `--observe` share.
#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>

#include "probes/support/descriptor.h"
#include "runtime/inspect/observe/snapshots.h"
#include "runtime/io/service_connection.h"

namespace spyglass::observe {

class Server {
public:
    /// For the VM's thread. It takes the first snapshots, so that a stalled VM always has some.
    Server(Vm& observed, io::ServiceThread& service);

    /// Takes `[HOST:]PORT` and prints its URL. Throws std::runtime_error, which says why not.
    [[nodiscard]] io::Descriptor listen(std::string_view address) const;

    /// Asks the VM for a snapshot, unless it has one from after `time`. Until the new one comes,
    /// this answers the last one, with its age. Throws what kept the VM from taking it.
    Snapshot snapshotSince(const View& view, Instant time);

    Vm& vm;
    io::ServiceThread& thread;
    History& history;
    std::string token;
    std::set<const io::ServiceConnection*> profiling;

private:
    struct Cached {
        std::shared_ptr<const std::string> text;
        Instant takenAt;
        bool isAskedFor = false;  ///< So a VM that stays stalled gathers one job, not thousands.
        std::exception_ptr failure;
        Instant failedAt;
    };

    Batched refresh(View view);

    std::mutex mutex_;
    std::map<View, Cached> snapshots_;
};

}  // namespace spyglass::observe
