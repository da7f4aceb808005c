#include "runtime/inspect/requests/ledger.h"

#include "vm/code/backtrace.h"
#include "vm/vm.h"

namespace spyglass::model {
namespace {

using probes::Event;

constexpr std::size_t kMostSurveys = 4096;

/// On the virtual clock even the ids repeat.
std::uint64_t seedFor(const Vm& vm) {
    if (vm.clock.isVirtual()) return 1;
    std::random_device device;
    return std::uint64_t{device()} << 32 | device();
}

std::string placeOf(const Process& process) {
    constexpr std::size_t kMostCalls = 12;
    const Activation call = Backtrace(process.stack.top(), kMostCalls).blamed();
    if (!call || call.isLibrary()) return "a lock";
    const std::string name = call.code().name();
    return name.starts_with("[] in ") ? name.substr(6) : name;
}

RequestRecord standInFor(const Span::CallCost& cost) {
    return {.operation = cost.callee,
            .blocked = cost.blocked,
            .steps = {{.kind = Step::Kind::Wait, .time = cost.blocked}}};
}

}  // namespace

Ledger::Ledger(Vm& vm) : vm_(vm), defaultSurvey_(startSurvey()), random_(seedFor(vm)) {
    vm_.probes.subscribe(*this,
                         probes::EventSet().set(static_cast<std::size_t>(Event::ProcessExit)));
    vm_.scheduler.setRequestObserver(this);
}

Ledger::~Ledger() {
    vm_.scheduler.setRequestObserver(nullptr);
    vm_.probes.unsubscribe(*this);
}

std::shared_ptr<Survey> Ledger::startSurvey() {
    std::erase_if(surveys_, [](const auto& each) { return each.use_count() == 1; });
    if (surveys_.size() == kMostSurveys) throw std::length_error("too many surveys are under way");
    const auto survey = std::make_shared<Survey>(vm_);
    ProcessTable& processes = vm_.scheduler.processes();
    if (Batch first(vm_.clock); !survey->begin(processes, first)) {
        vm_.post(Chores::Prepared{[&processes, weak = std::weak_ptr(survey)](Batch& batch) {
            try {
                return weak.expired() || weak.lock()->begin(processes, batch);
            } catch (const std::bad_alloc&) {
                return true;  // The work of the other processes then counts as overhead.
            }
        }});
    }
    return surveys_.emplace_back(survey);
}

bool Ledger::isOn() const {
    return isOn_ || probes::isOn(Event::RequestStart) || probes::isOn(Event::RequestDone);
}

Ledger::Slot& Ledger::slot() {
    Process& process = vm_.process();
    std::unique_ptr<Slot>& slot = places_[process.tableIndex].slot;
    if (slot == nullptr || !slot->span.isOf(process)) slot = std::make_unique<Slot>(process);
    process.isObserved = process.helpsRequests = true;
    return *slot;
}

void Ledger::listAsAwake(const Process& process) {
    if (!std::exchange(places_[process.tableIndex].isListedAwake, true)) awake_.push_back(&process);
}

Ledger::Slot* Ledger::openSlot() {
    if (!vm_.process().isObserved) return nullptr;
    Slot& own = slot();
    return own.span.isOpen() ? &own : nullptr;
}

const TraceContext* Ledger::context() {
    const Slot* own = openSlot();
    return own == nullptr ? nullptr : &own->span.context();
}

void Ledger::noteWaking(const Process& process, Process* waker) {
    Span& span = places_[process.tableIndex].slot->span;
    if (span.isOpen()) listAsAwake(process);
    if (waker != nullptr && span.isOpen()) waker->helpsRequests = true;
    span.noteWaking(idleCount_);
}

void Ledger::noteCollection(Nanoseconds pause) {
    std::erase_if(awake_, [&](const Process* each) {
        Place& place = places_[each->tableIndex];
        const bool isAwake =
            each->state == ProcessState::Ready || each->state == ProcessState::Running;
        place.isListedAwake = isAwake && each->isObserved && place.slot->span.isOpen();
        if (place.isListedAwake) place.slot->span.noteCollection(pause);
        return !place.isListedAwake;
    });
}

/// The work of a process that is gone by the end of a survey must not pass for that of requests.
void Ledger::hear(const probes::Firing& exit) {
    Process* process = vm_.scheduler.current();
    if (process == nullptr || process->pid != Pid{exit.integer(0)}) return;
    if (std::exchange(process->isObserved, false)) places_[process->tableIndex].slot = nullptr;
    if (process->helpsRequests) return;
    for (const auto& survey : surveys_) {
        survey->ended.add(survey->gainOf(*process, process->since).running);
    }
}

void Ledger::expectRequests() {
    if (isOn()) slot();
}

void Ledger::beginHttp(std::string_view header, std::string_view method, std::string_view path) {
    const bool wasObserved = vm_.process().isObserved;
    const auto carried = TraceContext::inHeader(header);
    const TraceContext context = carried ? *carried : newContext();
    const Instant now = vm_.clock.now();
    Slot& own = slot();
    own.isRelay = own.isUnlisted = false;
    if (wasObserved) {
        own.span.openSinceWaking(context, now);
    } else {
        own.span.open(context, now, now);
    }
    own.span.noteIdleCount(idleCount_);
    listAsAwake(vm_.process());
    fireStart(context, method, path);
}

void Ledger::markAsRelay() {
    if (Slot* own = openSlot()) own->isRelay = true;
}

void Ledger::markAsUnlisted() {
    if (Slot* own = openSlot()) own->isUnlisted = true;
}

const Span* Ledger::requestOf(const Process& process) const {
    const Place* place = process.isObserved ? places_.find(process.tableIndex) : nullptr;
    const Slot* own = place == nullptr ? nullptr : place->slot.get();
    return own != nullptr && own->span.isOpen() && !own->isRelay && !own->isUnlisted ? &own->span
                                                                                     : nullptr;
}

Ledger::Traffic Ledger::takeTraffic() {
    const Traffic services = std::exchange(toServices_, {});
    return hasRoutes_ ? std::exchange(toRoutes_, {}) : services;
}

void Ledger::endHttp(std::string_view route, std::int64_t status) {
    Slot* own = openSlot();
    if (own == nullptr) return;
    RequestRecord& request = own->span.close(vm_.clock.now());
    request.status = status;
    fireDone(request, route);
    if (own->isUnlisted) return;
    hasRoutes_ |= !own->isRelay;
    if (own->isRelay) {
        for (const auto& survey : surveys_) {
            survey->received.add(request.demand);
        }
        return;
    }
    request.operation = registry_.idOfRoute(route);
    registry_.at(request.operation).service->priority = static_cast<int>(vm_.process().priority);
    noteArrival(request.operation, true, request.arrival);
    addToTotals(request);
}

Ticket Ledger::send(OperationId operation, Ticket::Kind kind) {
    Slot* own = openSlot();
    const Ticket ticket{operation, own != nullptr ? own->span.context() : newContext(),
                        vm_.clock.now(), kind};
    registry_.at(operation).service->queueLength += 1;
    noteArrival(operation, own == nullptr || own->isRelay, ticket.arrival);
    if (own == nullptr) return ticket;
    if (kind == Ticket::Kind::Cast) {
        own->span.noteCast(operation, ticket.arrival);
    } else {
        own->span.beginCall(operation, ticket.arrival);
    }
    return ticket;
}

void Ledger::noteRefusal(const Ticket& ticket) {
    OperationEntry& entry = registry_.at(ticket.operation);
    entry.refused += 1;
    entry.service->queueLength -= 1;
    fireStart(ticket.context, ticket.method(), entry.name);
    fireDone({.context = ticket.context, .status = kRefused}, entry.name);
}

/// All that is known of another VM's operation is how long it kept its caller waiting.
void Ledger::endCall() {
    Slot* own = openSlot();
    const auto cost = own == nullptr ? std::nullopt : own->span.endCall(vm_.clock.now());
    if (!cost || registry_.at(cost->callee).service->kind != ServiceEntry::Kind::Remote) return;
    own->span.excludeFromDemand(cost->running);
    for (const auto& survey : surveys_) {
        survey->sent.add(cost->running);
        survey->noteServed(standInFor(*cost));
    }
}

bool Ledger::beginOutsideCall(std::string_view service, std::string_view operation) {
    Slot* own = openSlot();
    if (own == nullptr || own->span.isInCall()) return false;
    const OperationId id = registry_.idOfRemote(service, operation);
    noteArrival(id, false, vm_.clock.now());
    own->span.beginCall(id, vm_.clock.now());
    return true;
}

/// What the process itself did meanwhile stays in its request's demand.
void Ledger::endOutsideCall() {
    Slot* own = openSlot();
    const auto cost = own == nullptr ? std::nullopt : own->span.endCall(vm_.clock.now());
    if (!cost) return;
    for (const auto& survey : surveys_) {
        survey->noteServed(standInFor(*cost));
    }
}

void Ledger::beginWork(const Ticket& ticket) {
    ServiceEntry& service = *registry_.at(ticket.operation).service;
    service.queueLength -= 1;
    service.busyWorkers += 1;
    if (!isOn()) return;
    Slot& own = slot();
    own.isRelay = own.isUnlisted = false;
    own.span.open(ticket.context, ticket.arrival, vm_.clock.now());
    own.span.noteIdleCount(idleCount_);
    listAsAwake(vm_.process());
    fireStart(ticket.context, ticket.method(), registry_.at(ticket.operation).name);
}

void Ledger::endWork(const Ticket& ticket, std::int64_t status) {
    registry_.at(ticket.operation).service->busyWorkers -= 1;
    Slot* own = openSlot();
    if (own == nullptr) return;
    RequestRecord& request = own->span.close(vm_.clock.now());
    request.operation = ticket.operation;
    request.status = status;
    fireDone(request, registry_.at(ticket.operation).name);
    addToTotals(request);
}

void Ledger::noteLocking(LockId lock, std::int64_t freePermits) {
    constexpr std::int64_t kMostPermits = 1'000'000;
    Slot* own = openSlot();
    if (own == nullptr) return;
    LockEntry& entry = registry_.lock(lock);
    if (entry.place.empty()) entry.place = placeOf(vm_.process());
    entry.permits =
        static_cast<int>(std::clamp<std::int64_t>(freePermits, entry.permits, kMostPermits));
    own->span.noteLocking(lock, freePermits <= 0, vm_.clock.now());
}

void Ledger::noteUnlocking(LockId lock) {
    if (Slot* own = openSlot()) own->span.noteUnlocking(lock, vm_.clock.now());
}

void Ledger::noteArrival(OperationId operation, bool isExternal, Instant time) {
    for (const auto& survey : surveys_) {
        survey->noteArrival(operation, isExternal, time);
    }
}

void Ledger::addToTotals(const RequestRecord& request) {
    OperationEntry& entry = registry_.at(request.operation);
    (request.status == kServed ? entry.served : entry.failed) += 1;
    if (entry.service->kind == ServiceEntry::Kind::Pool) entry.latency.add(request.response());
    entry.slowest.consider(request);
    entry.running += request.demand;
    entry.response += request.response();
    Traffic& traffic = entry.service->kind == ServiceEntry::Kind::Pool ? toServices_ : toRoutes_;
    traffic = {traffic.count + 1, traffic.total + request.response(),
               std::max(traffic.longest, request.response())};
    std::erase_if(surveys_, [](const auto& each) { return each.use_count() == 1; });
    for (const auto& survey : surveys_) {
        survey->noteServed(request);
    }
}

void Ledger::fireStart(const TraceContext& context, std::string_view method,
                       std::string_view path) {
    if (!probes::isOn(Event::RequestStart)) return;
    vm_.probes.fire<Event::RequestStart>(vm_.process().pid, context.number(),
                                         std::string(method).c_str(), std::string(path).c_str(),
                                         context.id().c_str());
}

void Ledger::fireDone(const RequestRecord& request, std::string_view route) {
    if (!probes::isOn(Event::RequestDone)) return;
    vm_.probes.fire<Event::RequestDone>(vm_.process().pid, request.context.number(),
                                        std::string(route).c_str(), request.status,
                                        request.response(), request.context.id().c_str());
}

}  // namespace spyglass::model
