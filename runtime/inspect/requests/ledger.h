// A VM's account of its requests. The library tells it where each begins and ends, and what it
// calls, and the scheduler tells it the rest. It fires the request probes.
//
// It is made at the first request, and belongs to the VM's thread. Every method but the first few
// is about the process that is running.
#pragma once

#include <memory>
#include <random>

#include "probes/events/hub.h"
#include "runtime/inspect/requests/service_registry.h"
#include "runtime/inspect/requests/span.h"
#include "runtime/inspect/requests/survey.h"
#include "vm/scheduler/request_observer.h"

namespace spyglass::model {

/// What goes with a request from its sender to its worker.
struct Ticket {
    enum class Kind : std::uint8_t { Call, Cast };

    OperationId operation{};
    TraceContext context;
    Instant arrival;
    Kind kind = Kind::Call;

    /// What the request probes have in the place of an HTTP method.
    [[nodiscard]] std::string_view method() const { return kind == Kind::Cast ? "CAST" : "CALL"; }
};

class Ledger final : public RequestObserver, private probes::Subscriber {
public:
    static constexpr std::int64_t kServed = 200;
    static constexpr std::int64_t kRefused = 503;

    explicit Ledger(Vm& vm);
    ~Ledger() override;

    ServiceRegistry& registry() { return registry_; }
    [[nodiscard]] const ServiceRegistry& registry() const { return registry_; }

    /// A survey hears of every request for as long as somebody holds it. Throws std::length_error
    /// if there are too many.
    std::shared_ptr<Survey> startSurvey();

    /// The survey that began with the ledger, or at the last restart.
    [[nodiscard]] std::shared_ptr<const Survey> defaultSurvey() const { return defaultSurvey_; }
    void restartDefaultSurvey() { defaultSurvey_ = startSurvey(); }

    /// While it is off, requests are tracked only for a tracer of the request probes.
    void setOn(bool isOn) { isOn_ = isOn; }
    [[nodiscard]] bool isOn() const;

    /// The request that a process is serving, unless it is a relay or an observer's. Or else null.
    [[nodiscard]] const Span* requestOf(const Process& process) const;

    struct Traffic {
        std::int64_t count = 0;
        Nanoseconds total{};
        Nanoseconds longest{};
    };

    /// The requests that have ended since the last call: those to routes, or with none, to
    /// services.
    Traffic takeTraffic();

    /// A connection's process will serve requests.
    void expectRequests();

    void beginHttp(std::string_view header, std::string_view method, std::string_view path);

    /// The HTTP request only carries a call from another VM, and is no operation of its own.
    void markAsRelay();

    /// It is an observer's, and so no part of the program's work.
    void markAsUnlisted();
    void endHttp(std::string_view route, std::int64_t status);

    /// The sender's side of a request to a service, here or in another VM.
    Ticket send(OperationId operation, Ticket::Kind kind);
    void noteRefusal(const Ticket& ticket);
    void endCall();

    /// A query or the like, as a call of a service that is known only by its waits. Answers false,
    /// and needs no end, unless the process serves a request and is in no other call.
    bool beginOutsideCall(std::string_view service, std::string_view operation);
    void endOutsideCall();

    /// The worker's side.
    void beginWork(const Ticket& ticket);
    void endWork(const Ticket& ticket, std::int64_t status);

    void noteLocking(LockId lock, std::int64_t freePermits);
    void noteUnlocking(LockId lock);

    /// Null outside a request.
    [[nodiscard]] const TraceContext* context();
    std::string traceparentOf(const TraceContext& context) { return context.parentOf(random_()); }

private:
    struct Slot {
        explicit Slot(const Process& process) : span(process) {}

        Span span;
        bool isRelay = false;
        bool isUnlisted = false;
    };

    struct Place {
        std::unique_ptr<Slot> slot;
        bool isListedAwake = false;
    };

    void noteWaking(const Process& process, Process* waker) override;
    void noteCollection(Nanoseconds pause) override;
    void hear(const probes::Firing& exit) override;
    void noteIdleness() override { idleCount_ += 1; }

    Slot& slot();
    Slot* openSlot();
    void listAsAwake(const Process& process);
    TraceContext newContext() { return {random_() | 1, random_()}; }
    void noteArrival(OperationId operation, bool isExternal, Instant time);
    void addToTotals(const RequestRecord& request);
    void fireStart(const TraceContext& context, std::string_view method, std::string_view path);
    void fireDone(const RequestRecord& request, std::string_view route);

    Vm& vm_;
    bool isOn_ = true;
    ServiceRegistry registry_;
    PagedTable<Place> places_;  ///< By the process's place in its table.

    /// All that may be ready or running in a request, and so be held up by a collection.
    std::vector<const Process*> awake_;
    std::vector<std::shared_ptr<Survey>> surveys_;
    std::shared_ptr<Survey> defaultSurvey_;
    Traffic toRoutes_;
    Traffic toServices_;
    bool hasRoutes_ = false;
    std::int64_t idleCount_ = 0;
    std::mt19937_64 random_;
};

}  // namespace spyglass::model
