// The VM's end of one client's connection. The server's thread moves the bytes, and leaves each
// request as a chore for the VM's thread.
#pragma once

#include <atomic>
#include <memory>

#include "probes/events/event_buffer.h"
#include "runtime/inspect/attach/attached_shell.h"
#include "runtime/inspect/attach/outbox.h"
#include "runtime/inspect/attach/process_reports.h"
#include "runtime/inspect/attach/remote_profile.h"
#include "runtime/inspect/attach/remote_survey.h"

namespace spyglass::attach {

class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Vm& vm, io::Descriptor socket, std::shared_ptr<const Bell> bell);

    // For the server's thread.

    [[nodiscard]] pollfd interest() const;
    [[nodiscard]] bool isTracing() const { return events_ != nullptr && !isEnding_; }
    [[nodiscard]] bool isProfiling() const { return profile_ != nullptr; }

    /// Does all that it can without waiting. Answers false once the connection is over.
    bool exchange(short readiness);

    /// Sends the last events and a farewell. The connection is over when those have been written.
    void sayGoodbye();

    /// Closes the socket, and has the VM let go of all that the client had asked for.
    void hangUp();

    // For the VM's thread.

    /// Once the server's thread has ended: sends the client its profile, if it has one, and
    /// goodbye.
    void announceEnd();

private:
    void acceptRequests();
    void accept(Message request);
    void forwardEvents();
    void forwardReports();

    // For the VM's thread.

    void serve(const Message& request);
    void startTrace();
    void stopRecording();

    Vm& vm_;
    io::Descriptor socket_;
    std::shared_ptr<const Bell> bell_;
    Inbox inbox_;
    std::optional<Message> request_;  ///< One that must wait until the client has read more.
    std::shared_ptr<Outbox> outbox_;
    std::atomic<bool> hasChore_ = false;
    bool isEnding_ = false;

    probes::EventSet traced_;
    std::unique_ptr<probes::EventBuffer> events_;
    Instant lastForwarded_;

    std::shared_ptr<AttachedShell> shell_;
    Ranking ranking_;
    std::unique_ptr<RemoteProfile> profile_;
    RemoteSurvey survey_;
    bool isSurveying_ = false;
};

}  // namespace spyglass::attach
