// Guest code's subscriptions to events, the flight recorder, and the limit for stalls.
#include <array>

#include "probes/events/record.h"
#include "probes/events/selection.h"
#include "runtime/primitives/deadline.h"
#include "runtime/primitives/families.h"
#include "runtime/primitives/instruments/batches.h"
#include "vm/tracing/flight_recorder.h"
#include "vm/tracing/subscription.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

using Handle = Native<Subscription>;

/// Answers a handle, or else a complaint about the globs.
Value subscriptionOpen(Vm& vm, Unused /*self*/, String globs, std::int64_t capacity) try {
    if (capacity < 1) return Value::failed();
    return makeNative(vm.heap,
                      std::make_unique<Subscription>(vm, probes::selectEvents(globs.utf8()),
                                                     static_cast<std::size_t>(capacity)));
} catch (const std::invalid_argument& error) {
    return makeString(vm.heap, error.what()).value();
}

void subscriptionClose(Unused /*self*/, Handle handle) {
    handle->close();
}

bool subscriptionIsClosed(Unused /*self*/, Handle handle) {
    return handle->isClosed();
}

std::int64_t subscriptionSize(Unused /*self*/, Handle handle) {
    return static_cast<std::int64_t>(handle->size());
}

std::int64_t subscriptionDropCount(Unused /*self*/, Handle handle) {
    return handle->dropCount();
}

Value argumentOf(Heap& heap, const probes::Record& record, std::size_t index) {
    switch (record.info().arguments[index].type) {
        case probes::ArgumentType::Integer: return makeInteger(heap, record.integers[index]);
        case probes::ArgumentType::String: return makeString(heap, record.texts[index]).value();
        case probes::ArgumentType::Bytes: return makeByteArray(heap, record.texts[index]).value();
    }
    return Value::nil();
}

/// Answers the fields of a TraceEvent, or nil.
Value subscriptionTake(Vm& vm, Unused /*self*/, Handle handle) {
    if (handle->size() == 0) return Value::nil();
    const std::string bytes = handle->take();
    std::string_view unread = bytes;
    const probes::Record record = *probes::takeRecord(unread);
    std::vector<Value> names;
    std::vector<Value> values;
    for (const probes::ArgumentInfo& each : record.info().arguments) {
        names.push_back(vm.symbols.intern(each.name));
        values.push_back(argumentOf(vm.heap, record, values.size()));
    }
    const std::array fields{vm.symbols.intern(record.info().name),
                            makeInteger(vm.heap, record.time.count()), Value::boolean(record.isCut),
                            makeArray(vm.heap, names).value(), makeArray(vm.heap, values).value()};
    return makeArray(vm.heap, fields).value();
}

/// The receiver is a Semaphore. Answers true, unless the deadline passes first.
std::optional<bool> subscriptionAwait(Vm& vm, Value self, Handle handle, Deadline deadline) {
    if (handle->size() > 0 || handle->isClosed()) return true;
    if (!vm.scheduler.takeSignal(self, deadline.instant())) return std::nullopt;
    handle->addWaiter(vm.process());
    return true;
}

void subscriptionNoteReader(Vm& vm, Unused /*self*/, Handle handle) {
    handle->setReader(vm.process().pid);
}

void subscriptionsHide(Vm& vm, Unused /*self*/, bool isHidden) {
    setHiddenFromSubscriptions(vm, vm.process().pid, isHidden);
}

void flightRecorderStart(Vm& vm, Unused /*self*/) {
    if (flightRecorderSize(vm) == 0) setFlightRecorderSize(vm, kUsualFlightEvents);
}

Done flightRecorderKeep(Vm& vm, Unused /*self*/, std::int64_t eventCount) {
    if (eventCount < 0 || std::cmp_greater(eventCount, kMostFlightEvents)) return Done::No;
    setFlightRecorderSize(vm, static_cast<std::size_t>(eventCount));
    return Done::Yes;
}

bool flightRecorderIsOn(Vm& vm, Unused /*self*/) {
    return flightRecorderSize(vm) > 0;
}

/// Answers a String, or its UTF-8 if it is long.
Value flightRecorderReport(Vm& vm, Unused /*self*/) {
    const auto copy = std::make_shared<FlightRecords>();
    return answerInBatches(vm, copy->take(vm), [copy](Vm& same) {
        if (copy->count <= 2 * kUsualFlightEvents) {
            return makeString(same.heap, copy->report()).value();
        }
        return answerFromWorker(same, WorkKind::Computes, "report", [copy](const std::stop_token&) {
            return concludingWithBytes(FlightRecords(std::move(*copy)).report());
        });
    });
}

std::int64_t stallLimit(Vm& vm, Unused /*self*/) {
    return vm.stalls.limit().count();
}

Done stallLimitSet(Vm& vm, Unused /*self*/, std::int64_t nanoseconds) {
    if (nanoseconds <= 0) return Done::No;
    vm.stalls.setLimit(Nanoseconds(nanoseconds));
    return Done::Yes;
}

}  // namespace

PrimitiveRows tracingPrimitives() {
    static constexpr std::array kRows{
        primitive<subscriptionOpen>("subscriptionOpen"),
        primitive<subscriptionClose>("subscriptionClose"),
        primitive<subscriptionIsClosed>("subscriptionIsClosed"),
        primitive<subscriptionSize>("subscriptionSize"),
        primitive<subscriptionDropCount>("subscriptionDropCount"),
        primitive<subscriptionTake>("subscriptionTake"),
        primitive<subscriptionAwait>("subscriptionAwait"),
        primitive<subscriptionNoteReader>("subscriptionNoteReader"),
        primitive<subscriptionsHide>("subscriptionsHide"),
        primitive<flightRecorderStart>("flightRecorderStart"),
        primitive<flightRecorderKeep>("flightRecorderKeep"),
        primitive<flightRecorderIsOn>("flightRecorderIsOn"),
        primitive<flightRecorderReport>("flightRecorderReport"),
        primitive<stallLimit>("stallLimit"),
        primitive<stallLimitSet>("stallLimitSet"),
    };
    return kRows;
}

}  // namespace spyglass
