#include "runtime/inspect/attach/connection.h"

#include <sys/socket.h>

#include "probes/events/selection.h"
#include "probes/reports/value/value_tally.h"
#include "runtime/io/peer_user.h"
#include "runtime/isolates/program_profile.h"
#include "vm/vm.h"

namespace spyglass::attach {
namespace {

constexpr std::size_t kEventBytes = std::size_t{16} << 20;

/// With this much unread, a client gets no more events and may ask for nothing more.
constexpr std::size_t kBacklogBytes = std::size_t{1} << 20;

constexpr auto kForwardingInterval = std::chrono::milliseconds(4);

/// The VM's thread may lose its core between timing an event and storing it.
constexpr auto kLatestArrival = std::chrono::milliseconds(100);

constexpr std::size_t kMostNames = 10'000;
constexpr std::size_t kMostClients = 64;

/// A trace that is cut short loses only its end, but a profile is lost altogether.
constexpr std::chrono::milliseconds kTimeToReadAtExit{500};
constexpr std::chrono::milliseconds kTimeToReadProfileAtExit{10'000};

}  // namespace

std::shared_ptr<Connection> Connection::admit(Vm& vm, io::ServiceThread& thread, int socket,
                                              std::size_t clientCount) {
    const auto user = io::peerUserOf(socket);
    const bool isTrusted = user && (*user == 0 || *user == geteuid());
    if (isTrusted && clientCount < kMostClients) return std::make_shared<Connection>(vm, thread);
    std::string bytes;
    appendMessage(
        bytes, Kind::Refusal, 0,
        isTrusted ? "it has 64 clients already"
                  : "only its own user, or root, may attach, and its user namespace must map them");
    send(socket, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    return nullptr;
}

Connection::Connection(Vm& vm, io::ServiceThread& thread)
    : ServiceConnection(thread),
      vm_(vm),
      outbox_(std::make_shared<Outbox>(thread)),
      shell_(std::make_shared<AttachedShell>(vm, outbox_, AttachedShell::Front::Remote)) {
    outbox_->send(Kind::Welcome, kProtocolVersion, eventNames());
}

void Connection::receive(std::string_view bytes) {
    inbox_.add(bytes);
    if (!bytes.empty()) return;
    isEnding_ = true;
    closeBy_ = Clock::now();
}

Connection::Step Connection::advance(bool hasVmEnded) {
    const Instant now = Clock::now();
    if (!isEnding_) outbox_->check();
    const bool isDue = events_ != nullptr && now - lastForwarded_ >= kForwardingInterval;
    if (isDue && !isEnding_ && outbox_->size() < kBacklogBytes) forwardEvents();
    const bool isWaiting = !isEnding_ && (isBusy() || startJob(hasVmEnded));
    if (!isEnding_) {
        return {isWaiting ? Next::Wait : Next::Read,
                events_ != nullptr ? now + kForwardingInterval : Instant::max()};
    }
    const auto timeToRead = profileRequest_ ? kTimeToReadProfileAtExit : kTimeToReadAtExit;
    if (hasVmEnded) closeBy_ = std::min(closeBy_, now + timeToRead);
    return {Next::Close, closeBy_};
}

void Connection::refuse(const char* cause) {
    isEnding_ = true;
    outbox_->send(Kind::Refusal, 0, cause);
}

/// One at a time, so that no client can pile up work for the VM, or answers for itself. Answers
/// false if there is nothing to do until more is read.
bool Connection::startJob(bool hasVmEnded) {
    if (listing_) outbox_->answer(std::exchange(listing_, std::nullopt)->text());
    if (!reports_.empty()) {
        runOnWorker(std::move(reports_.back()));
        reports_.pop_back();
    } else if (hasVmEnded && (recording_ || survey_ != nullptr)) {
        runOnVm(recording_ ? stopRecording() : stopSurvey());
    } else if (hasVmEnded && analysis_) {
        runOnVm(stopAnalysis());
    } else if (hasVmEnded) {
        sayGoodbye();
    } else {
        if (!request_) request_ = inbox_.take();
        if (!request_) return false;
        const bool isUrgent = request_->kind == Kind::Interrupt || request_->kind == Kind::EndTrace;
        if (isUrgent || outbox_->size() < kBacklogBytes) accept(*std::exchange(request_, {}));
    }
    return true;
}

void Connection::accept(Message request) {
    if (request.kind < Kind::List) throw AttachError("that is no request");
    if (request.kind == Kind::EndTrace) return sayGoodbye();
    if (request.kind == Kind::Trace) {
        if (events_ != nullptr) throw AttachError("a connection has one trace");
        traced_ = probes::selectEvents(request.text);
        events_ = std::make_unique<probes::EventBuffer>(probes::WhenFull::Drop, kEventBytes);
        otherEvents_ = std::make_shared<isolates::OtherEvents>(traced_, probes::WhenFull::Drop);
        if (request.number == 1) counter_ = std::make_shared<EventCounter>(traced_);
    }
    if (request.kind == Kind::Profile) {
        if (profileRequest_) throw AttachError("a connection has one profile");
        if (request.number < 0 || request.number > ProfileRequest::kHighestRate) {
            throw AttachError("that rate is out of range");
        }
        const auto [mode, format] = splitAtSpace(request.text);
        profileRequest_ = ProfileRequest{.mode = probes::profileModeNamed(mode)};
        if (request.number != 0) profileRequest_->rate = request.number;
        profileFormat_ = probes::profileFormatNamed(format);
    }
    if (request.kind == Kind::EndProfile && !recording_) throw AttachError("there is no profile");
    if (request.kind == Kind::EndSurvey && !survey_) throw AttachError("there is no survey");
    if (request.kind == Kind::Analysis && analysis_)
        throw AttachError("a connection has one analysis");
    runOnVm(serve(std::move(request)));
}

void Connection::forwardEvents() {
    lastForwarded_ = Clock::now();
    for (std::size_t event = 0; counter_ != nullptr && event < probes::kEventCount; ++event) {
        if (const std::int64_t count = counter_->take(event); count > 0)
            outbox_->send(Kind::Count, count, std::to_string(event));
    }
    std::string records;
    events_->drain(records);
    otherEvents_->mergeInto(records);
    outbox_->send(Kind::Events, (lastForwarded_ - kLatestArrival).time_since_epoch().count(),
                  records);
    if (const std::uint64_t count = events_->takeDropCount() + otherEvents_->takeDropCount();
        count > 0) {
        outbox_->send(Kind::Dropped, static_cast<std::int64_t>(count));
    }
}

void Connection::sayGoodbye() {
    if (events_ != nullptr) forwardEvents();
    outbox_->send(Kind::Goodbye);
    isEnding_ = true;
}

void Connection::releaseVm() {
    if (events_ != nullptr) vm_.probes.unsubscribe(*events_);
    if (recording_) isolates::discardProfile(vm_, *recording_);
    if (counter_ != nullptr) counter_->stopIn(vm_);
    if (analysis_) vm_.values.discard(*analysis_);
    traceCompany_.reset();
    survey_ = nullptr;
    calls_ = nullptr;
    shell_->close();
}

/// This only chooses the work, none of which is done until the VM's thread has it.
Batched Connection::serve(Message request) {
    switch (request.kind) {
        case Kind::List:
        case Kind::ListAsJson: return list(std::move(request));
        case Kind::Rank: return rank(static_cast<std::size_t>(request.number));
        case Kind::Census: return takeCensus();
        case Kind::Holders: return explainHolders(std::move(request.text));
        case Kind::Trace: return startTrace();
        case Kind::EndProfile: return stopRecording();
        case Kind::EndSurvey: return stopSurvey();
        case Kind::EndAnalysis: return stopAnalysis();
        default: return serveAtOnce(std::move(request));
    }
}

Batched Connection::serveAtOnce(Message request) {
    switch (request.kind) {
        case Kind::Task: shell_->begin(std::move(request.text)); co_return;
        case Kind::Interrupt: shell_->interrupt(); co_return;
        case Kind::Calls: traceCalls(request); co_return;
        case Kind::Profile:
            recording_ = isolates::startProfile(vm_, profileRequest_.value());
            break;
        case Kind::Analysis:
            analysisForm_ = request.number;
            analysis_ = vm_.values.start();
            break;
        default: survey_ = std::make_unique<model::ProgramSurvey>(vm_);
    }
    outbox_->send(Kind::Done);
}

void Connection::traceCalls(const Message& request) {
    using News = debug::CallTrace::News;
    if (request.text.size() < 2) throw AttachError("that is no trace of calls");
    const auto sink = [outbox = outbox_, lost = 0](Vm& /*vm*/, News news,
                                                   std::string_view line) mutable {
        if (news == News::Line && outbox->size() > kEventBytes) {
            lost += 1;
            return;
        }
        if (lost > 0) outbox->sendOrNoteLoss(Kind::Dropped, std::exchange(lost, 0), "");
        const Kind ending = news == News::Full ? Kind::Notice : Kind::Done;
        outbox->sendOrNoteLoss(news == News::Line ? Kind::Output : ending, 0, line);
    };
    calls_ = std::make_unique<debug::ProgramCallTrace>(
        vm_,
        debug::CallTraceRequest{.patterns = request.text.substr(2),
                                .showsValues = request.text[0] == 'v',
                                .asJson = request.text[1] == 'j',
                                .limit = request.number},
        sink);
}

Batched Connection::list(Message request) {
    listing_.emplace(request.kind == Kind::List ? Listing::Form::Text : Listing::Form::Json);
    co_yield listing_->take(vm_, static_cast<std::size_t>(request.number),
                            Choice::by(request.text));
}

Batched Connection::rank(std::size_t limit) {
    std::string text;
    co_yield rankProgram(vm_, rankings_, limit, text);
    outbox_->answer(text);
}

Batched Connection::takeCensus() {
    census::Census census;
    co_yield takeProgramCensus(vm_, census);
    outbox_->answer(census::encode(census));
}

Batched Connection::explainHolders(std::string className) {
    std::string text;
    co_yield explainProgramHolders(vm_, std::move(className), text);
    outbox_->answer(text);
}

Batched Connection::stopRecording() {
    const auto profile = std::make_shared<probes::Profile>();
    co_yield isolates::stopProfile(vm_, recording_.value(), *profile);
    recording_.reset();
    reports_.emplace_back(
        [this, profile] { outbox_->answer(probes::writeProfile(*profile, profileFormat_)); });
}

Batched Connection::stopSurvey() {
    const auto findings = std::make_shared<model::ProgramFindings>();
    const std::unique_ptr<model::ProgramSurvey> survey = std::move(survey_);
    co_yield survey->gather(vm_, *findings);
    reports_.emplace_back([this, findings] { outbox_->answer(model::writeEach(*findings)); });
}

Batched Connection::stopAnalysis() {
    const std::optional<AnalysisId> id = std::exchange(analysis_, std::nullopt);
    if (!id) throw AttachError("there is no analysis");
    std::optional<probes::ValueTally> tally = vm_.values.stop(*id);
    if (!tally)
        throw AttachError(
            "the analysis was dropped, since it needed more memory than --max-heap allows");
    reports_.emplace_back([this, counted = std::move(*tally)] {
        const auto write =
            (analysisForm_ & 1) != 0 ? probes::valueReportAsJson : probes::valueReport;
        outbox_->answer(write(counted, probes::LibraryView{(analysisForm_ & 2) != 0}));
    });
    co_return;
}

/// No process is made between the last name and the first event, unless there are many.
Batched Connection::startTrace() {
    constexpr std::size_t kWorkOfName = 4;
    ProcessTable& processes = vm_.scheduler.processes();
    std::size_t count = 0;
    for (std::size_t index = 0; index < processes.size() && count < kMostNames; ++index) {
        if (const Process* each = processes.livingAt(index)) {
            outbox_->send(Kind::Name, static_cast<std::int64_t>(each->pid), each->label());
            count += 1;
        }
        co_yield kWorkOfName;
    }
    outbox_->send(Kind::Done);
    if (counter_ != nullptr) {
        counter_->join(vm_);
        traceCompany_.emplace(vm_, counter_);
        co_return;
    }
    vm_.probes.subscribe(*events_, traced_);
    traceCompany_.emplace(vm_, otherEvents_);
}

}  // namespace spyglass::attach
