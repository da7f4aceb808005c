// The routes of `--observe`, for a guest's own HTTP server. The guest does the waiting.
#include <array>

#include "runtime/inspect/observe/access.h"
#include "runtime/inspect/observe/history.h"
#include "runtime/inspect/observe/routes.h"
#include "runtime/inspect/observe/snapshots.h"
#include "runtime/inspect/requests/ledger.h"
#include "runtime/isolates/program_profile.h"
#include "runtime/primitives/families.h"
#include "runtime/primitives/instruments/batches.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

using observe::ProfileQuery;
using observe::Reply;
using observe::SnapshotQuery;

/// A ProfileQuery becomes a Reply if its recording fails.
struct Exchange : Resource {
    explicit Exchange(observe::Request parsed) : request(std::move(parsed)) {}

    observe::Request request;
    std::optional<RecordingId> recording;
    std::shared_ptr<probes::Profile> profile;
};

/// Starts the meters, and answers the paths of the routes.
Array mount(Vm& vm, Unused /*self*/) {
    vm.extension<observe::History>();
    std::vector<Value> paths;
    for (const std::string_view path : observe::routePaths()) {
        paths.push_back(makeString(vm.heap, path).value());
    }
    return makeArray(vm.heap, paths);
}

/// Why the routes may not be served on that address. It fails if they may.
std::optional<std::string> addressError(Unused /*self*/, String address, String token) try {
    observe::requireTokenOffLoopback(address.utf8(), token.utf8());
    return std::nullopt;
} catch (const std::invalid_argument& error) {
    return error.what();
}

Value parse(Vm& vm, Unused /*self*/, String target, String fields, String token) {
    if (auto* ledger = vm.findExtension<model::Ledger>()) ledger->markAsUnlisted();
    const auto refused =
        observe::checkAccess(target.utf8(), fields.utf8(), observe::Peer::Unknown, token.utf8());
    return makeNative(
        vm.heap, std::make_unique<Exchange>(refused ? *refused
                                                    : observe::parseRequest("GET", target.utf8())));
}

/// Answers the nanoseconds to record for, and fails if there is nothing to record.
std::optional<std::int64_t> startRecording(Vm& vm, Unused /*self*/, Native<Exchange> exchange) try {
    const auto* query = std::get_if<ProfileQuery>(&exchange->request);
    if (query == nullptr || exchange->recording) return std::nullopt;
    if (query->past) throw ProfilerError("only --observe has a profile of the past");
    exchange->recording = isolates::startProfile(vm, query->request);
    return query->duration.count();
} catch (const ProfilerError& error) {
    exchange->request = observe::refusal(503, error.what());
    return std::nullopt;
}

/// Answers false while there is more to do.
bool stopRecording(Vm& vm, Unused /*self*/, Native<Exchange> exchange) try {
    if (!exchange->recording) return true;
    exchange->profile = isolates::goOnStopping(vm, *exchange->recording);
    if (exchange->profile != nullptr) exchange->recording.reset();
    return !exchange->recording;
} catch (const ProfilerError& error) {
    exchange->recording.reset();
    exchange->request = observe::refusal(503, error.what());
    return true;
}

/// Answers the status, the body, and then the name and the value of each field.
Conclusion concludingWithPartsOf(Reply reply) {
    std::string body = std::move(reply.body);
    return concludingWithBytes(std::move(body), [head = std::move(reply)](Vm& vm, Value bytes) {
        std::vector parts{Value::integer(head.status), bytes};
        for (const auto& [name, value] : head.fields) {
            parts.push_back(makeString(vm.heap, name).value());
            parts.push_back(makeString(vm.heap, value).value());
        }
        return makeArray(vm.heap, parts).value();
    });
}

Value replyWithSnapshot(Vm& vm, const SnapshotQuery& query) {
    const auto snapshot = std::make_shared<observe::Snapshot>();
    return answerInBatches(
        vm, observe::takeSnapshot(vm, query.view, snapshot->text), [query, snapshot](Vm& same) {
            return concludingWithPartsOf(observe::replyTo(query, *snapshot))(same);
        });
}

Value replyTo(Vm& vm, Unused /*self*/, Native<Exchange> exchange) {
    if (const auto* query = std::get_if<SnapshotQuery>(&exchange->request)) {
        return replyWithSnapshot(vm, *query);
    }
    if (const auto* reply = std::get_if<Reply>(&exchange->request)) {
        return concludingWithPartsOf(*reply)(vm);
    }
    if (exchange->profile == nullptr || exchange->recording) return Value::failed();
    return answerFromWorker(
        vm, WorkKind::Computes, "report",
        [query = std::get<ProfileQuery>(exchange->request),
         profile = std::exchange(exchange->profile, nullptr)](const std::stop_token&) {
            return concludingWithPartsOf(observe::replyTo(query, *profile));
        });
}

}  // namespace

PrimitiveRows observerPrimitives() {
    static constexpr std::array kRows{
        primitive<mount>("observerMount"),
        primitive<addressError>("observerAddressError"),
        primitive<parse>("observerParse"),
        primitive<startRecording>("observerStartRecording"),
        primitive<stopRecording>("observerStopRecording"),
        primitive<replyTo>("observerReply"),
    };
    return kRows;
}

}  // namespace spyglass
