// A connection to `--observe`, which carries one request and its reply. The VM's thread only takes
// a snapshot, or starts and stops a recording, and a worker writes the report.
#pragma once

#include "runtime/inspect/observe/access.h"
#include "runtime/inspect/observe/server.h"
#include "runtime/io/http_parser.h"
#include "vm/profiler/profiler.h"

namespace spyglass::observe {

class Connection final : public io::ServiceConnection {
public:
    Connection(Server& server, int socket);

    void receive(std::string_view bytes) override;
    Step advance(bool hasVmEnded) override;
    void refuse(const char* cause) override;
    std::string takeOutput() override { return std::exchange(output_, {}); }

private:
    enum class State : std::uint8_t {
        Reading,
        AwaitingSnapshot,
        Sending,
        Starting,  ///< This and the rest are the stages of a profile.
        Recording,
        Stopping,
        Reporting
    };

    void noteHangUp() override { server_.profiling.erase(this); }
    void releaseVm() override;
    void enter(State state, Nanoseconds timeLimit);
    void readRequest(bool isLate);
    void advanceProfile(bool hasVmEnded);
    void send(const Reply& reply);

    Server& server_;
    Peer peer_;
    std::unique_ptr<HttpParser> parser_;
    State state_ = State::Reading;
    Instant deadline_;
    bool hasInputEnded_ = false;
    Request request_ = SnapshotQuery{};
    std::string output_;

    // Jobs write these, so they are read only while there is none.
    std::optional<RecordingId> recording_;
    probes::Profile profile_;
    std::optional<Reply> report_;
};

}  // namespace spyglass::observe
