// A profile that a client has asked for. The VM's thread records it, and the server's writes it up.
// They take turns: the server's looks only while its connection has no chore waiting.
#pragma once

#include <optional>
#include <string>

#include "probes/reports/formats/profile_format.h"
#include "runtime/inspect/attach/protocol.h"
#include "vm/profiler/profiler.h"

namespace spyglass::attach {

class RemoteProfile {
public:
    /// Takes a Kind::Profile. Throws std::invalid_argument if that makes no sense.
    explicit RemoteProfile(const Message& request);

    void start(Profiler& profiler) { recording_ = profiler.start(request_); }

    /// Does nothing unless it is recording.
    void stop(Profiler& profiler);

    /// Answers the report once, after a stop.
    std::optional<std::string> takeReport();

private:
    ProfileRequest request_;
    probes::ProfileFormat format_;
    std::optional<RecordingId> recording_;
    std::optional<probes::Profile> profile_;
};

}  // namespace spyglass::attach
