#include "runtime/inspect/attach/connection.h"

#include "probes/events/selection.h"
#include "runtime/inspect/census/census.h"
#include "runtime/inspect/census/holders.h"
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

}  // namespace

Connection::Connection(Vm& vm, io::Descriptor socket, std::shared_ptr<const Bell> bell)
    : vm_(vm),
      socket_(std::move(socket)),
      bell_(std::move(bell)),
      outbox_(std::make_shared<Outbox>(bell_)),
      shell_(std::make_shared<AttachedShell>(vm, outbox_)) {
    outbox_->send(Kind::Welcome, kProtocolVersion, eventNames());
}

pollfd Connection::interest() const {
    const int reading = hasChore_ || isEnding_ || request_ ? 0 : POLLIN;
    return {socket_.number(), static_cast<short>(reading | (outbox_->size() > 0 ? POLLOUT : 0)), 0};
}

bool Connection::exchange(short readiness) {
    if ((readiness & (POLLHUP | POLLERR)) != 0) return false;
    if ((readiness & POLLIN) != 0 && !inbox_.fillFrom(socket_.number())) return false;
    const bool isDue = Clock::now() - lastForwarded_ >= kForwardingInterval;
    if (isTracing() && isDue && outbox_->size() < kBacklogBytes) forwardEvents();
    if (!outbox_->flushTo(socket_.number())) return false;
    try {
        if (!hasChore_) forwardReports();
        acceptRequests();
    } catch (const std::exception& error) {
        outbox_->send(Kind::Refusal, 0, error.what());
        isEnding_ = true;
    }
    return !isEnding_ || outbox_->size() > 0;
}

/// One at a time, so that no client can pile up work for the VM, or answers for itself.
void Connection::acceptRequests() {
    while (!hasChore_ && !isEnding_) {
        if (!request_) request_ = inbox_.take();
        if (!request_) return;
        const bool isUrgent = request_->kind == Kind::Interrupt || request_->kind == Kind::EndTrace;
        if (!isUrgent && outbox_->size() >= kBacklogBytes) return;
        accept(*std::exchange(request_, std::nullopt));
    }
}

void Connection::accept(Message request) {
    if (request.kind < Kind::List) throw AttachError("that is no request");
    if (request.kind == Kind::EndTrace) {
        sayGoodbye();
        return;
    }
    if (request.kind == Kind::Trace) {
        if (events_ != nullptr) throw AttachError("a connection has one trace");
        traced_ = probes::selectEvents(request.text);
        events_ = std::make_unique<probes::EventBuffer>(probes::WhenFull::Drop, kEventBytes);
    }
    if (request.kind == Kind::Profile) {
        if (isProfiling()) throw AttachError("a connection has one profile");
        profile_ = std::make_unique<RemoteProfile>(request);
    }
    if (request.kind == Kind::EndProfile && !isProfiling())
        throw AttachError("there is no profile");
    if (request.kind == Kind::Survey) isSurveying_ = true;
    if (request.kind == Kind::EndSurvey && !std::exchange(isSurveying_, false)) {
        throw AttachError("there is no survey");
    }
    hasChore_ = true;
    vm_.post([self = shared_from_this(), request = std::move(request)] {
        self->serve(request);
        self->hasChore_ = false;
        self->bell_->ring();
    });
}

void Connection::forwardEvents() {
    lastForwarded_ = Clock::now();
    std::string records;
    events_->drain(records);
    outbox_->send(Kind::Events, (lastForwarded_ - kLatestArrival).time_since_epoch().count(),
                  records);
    if (const std::uint64_t count = events_->takeDropCount(); count > 0) {
        outbox_->send(Kind::Dropped, static_cast<std::int64_t>(count));
    }
}

void Connection::forwardReports() {
    if (const auto report = survey_.takeReport()) outbox_->answer(*report);
    if (!isProfiling()) return;
    if (const auto report = profile_->takeReport()) outbox_->answer(*report);
}

void Connection::stopRecording() {
    if (isProfiling()) profile_->stop(vm_.profiler);
    survey_.stop(vm_);
}

void Connection::announceEnd() {
    stopRecording();
    forwardReports();
    sayGoodbye();
}

void Connection::sayGoodbye() {
    if (isTracing()) forwardEvents();
    if (!std::exchange(isEnding_, true)) outbox_->send(Kind::Goodbye);
}

void Connection::hangUp() {
    socket_ = {};
    outbox_->close();
    vm_.post([self = shared_from_this()] {
        if (self->events_ != nullptr) self->vm_.probes.unsubscribe(*self->events_);
        self->stopRecording();
        self->shell_->close();
    });
}

void Connection::serve(const Message& request) {
    const auto limit = static_cast<std::size_t>(request.number);
    const auto answer = [&](const std::string& text) {
        if (text.size() <= kLongestText) return outbox_->send(Kind::Done, 0, text);
        outbox_->send(Kind::Refusal, 0, "the answer is over 32 MB. Lower --limit");
    };
    switch (request.kind) {
        case Kind::List: return answer(listProcesses(vm_, limit, request.text));
        case Kind::ListAsJson: return answer(listProcessesAsJson(vm_, limit, request.text));
        case Kind::Rank: return answer(ranking_.next(vm_, limit));
        case Kind::Task: return shell_->begin(request.text);
        case Kind::Interrupt: return shell_->interrupt();
        case Kind::Profile: profile_->start(vm_.profiler); return answer("");
        case Kind::EndProfile: return stopRecording();
        case Kind::Survey: survey_.start(vm_); return answer("");
        case Kind::EndSurvey: return survey_.stop(vm_);
        case Kind::Census: return answer(census::encode(census::takeCensus(vm_)));
        case Kind::Holders: return answer(census::explainHolders(vm_, request.text).value_or(""));
        default: return startTrace();
    }
}

void Connection::startTrace() {
    std::size_t count = 0;
    vm_.scheduler.processes().forEach([&](const Process& each) {
        if (!each.isAlive() || ++count > kMostNames) return;
        outbox_->send(Kind::Name, static_cast<std::int64_t>(each.pid), each.label());
    });
    outbox_->send(Kind::Done);
    vm_.probes.subscribe(*events_, traced_);
}

}  // namespace spyglass::attach
