// The VM's end of one attached client. Each request is a job that the VM's thread does in batches,
// and a worker writes the report of a profile or a survey.
#pragma once

#include "probes/events/event_buffer.h"
#include "probes/reports/formats/profile_format.h"
#include "runtime/inspect/attach/attached_shell.h"
#include "runtime/inspect/attach/event_counter.h"
#include "runtime/inspect/attach/outbox.h"
#include "runtime/inspect/attach/program_reports.h"
#include "runtime/inspect/debug/program_calls.h"
#include "runtime/inspect/requests/program_survey.h"
#include "runtime/isolates/other_events.h"
#include "vm/profiler/profiler.h"

namespace spyglass::attach {

class Connection final : public io::ServiceConnection {
public:
    /// Answers null, and tells the client why, if it is another user's or is one too many.
    static std::shared_ptr<Connection> admit(Vm& vm, io::ServiceThread& thread, int socket,
                                             std::size_t clientCount);

    Connection(Vm& vm, io::ServiceThread& thread);

    void receive(std::string_view bytes) override;
    Step advance(bool hasVmEnded) override;
    void refuse(const char* cause) override;
    std::string takeOutput() override { return outbox_->takeSome(); }

private:
    void noteHangUp() override { outbox_->close(); }
    void releaseVm() override;
    bool startJob(bool hasVmEnded);
    void accept(Message request);
    void forwardEvents();
    void sayGoodbye();

    // For the VM's thread.
    Batched serve(Message request);
    Batched list(Message request);
    Batched rank(std::size_t limit);
    Batched startTrace();
    Batched takeCensus();
    Batched explainHolders(std::string className);
    Batched stopRecording();
    Batched stopSurvey();
    Batched stopAnalysis();
    Batched serveAtOnce(Message request);
    void traceCalls(const Message& request);

    Vm& vm_;
    Inbox inbox_;
    std::optional<Message> request_;  ///< One that must wait until the client has read more.
    std::shared_ptr<Outbox> outbox_;
    bool isEnding_ = false;
    Instant closeBy_ = Instant::max();

    probes::EventSet traced_;
    std::unique_ptr<probes::EventBuffer> events_;
    std::shared_ptr<isolates::OtherEvents> otherEvents_;
    std::shared_ptr<EventCounter> counter_;  ///< It hears the events in the place of those two.
    Instant lastForwarded_;
    std::optional<ProfileRequest> profileRequest_;
    probes::ProfileFormat profileFormat_{};

    // Jobs write these, so they are read only while there is none.
    std::shared_ptr<AttachedShell> shell_;
    std::optional<Listing> listing_;  ///< One that is ready to be sent.
    std::shared_ptr<Rankings> rankings_ = std::make_shared<Rankings>();
    std::optional<isolates::Company> traceCompany_;
    std::unique_ptr<debug::ProgramCallTrace> calls_;
    std::optional<RecordingId> recording_;
    std::optional<AnalysisId> analysis_;
    std::int64_t analysisForm_ = 0;
    std::unique_ptr<model::ProgramSurvey> survey_;
    std::vector<io::ServiceThread::Job> reports_;  ///< Each writes one up, and sends it.
};

}  // namespace spyglass::attach
