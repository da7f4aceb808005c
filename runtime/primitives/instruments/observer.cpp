// The routes of `--observe`, for a guest's own HTTP server. The guest does the waiting.
#include <array>

#include "runtime/inspect/observe/access.h"
#include "runtime/inspect/observe/meters.h"
#include "runtime/inspect/observe/routes.h"
#include "runtime/inspect/observe/snapshots.h"
#include "runtime/primitives/families.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

using observe::ProfileQuery;
using observe::Reply;
using observe::SnapshotQuery;

/// A ProfileQuery becomes a Reply when its recording stops.
struct Exchange : Resource {
    explicit Exchange(observe::Request parsed) : request(std::move(parsed)) {}

    observe::Request request;
    std::optional<RecordingId> recording;
};

/// Starts the meters, and answers the paths of the routes.
Array mount(Vm& vm, Unused /*self*/) {
    vm.extension<observe::Meters>();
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

Value parse(Heap& heap, Unused /*self*/, String target, String fields, String token) {
    const auto refused =
        observe::checkAccess(target.utf8(), fields.utf8(), observe::Peer::Unknown, token.utf8());
    return makeNative(heap, std::make_unique<Exchange>(
                                refused ? *refused : observe::parseRequest("GET", target.utf8())));
}

/// Answers the nanoseconds to record for, and fails if there is nothing to record.
std::optional<std::int64_t> startRecording(Vm& vm, Unused /*self*/, Native<Exchange> exchange) {
    const auto* query = std::get_if<ProfileQuery>(&exchange->request);
    if (query == nullptr || exchange->recording) return std::nullopt;
    exchange->recording = vm.profiler.start(query->request);
    return query->duration.count();
}

void stopRecording(Vm& vm, Unused /*self*/, Native<Exchange> exchange) {
    const auto id = std::exchange(exchange->recording, std::nullopt);
    if (const auto profile = id ? vm.profiler.stop(*id) : std::nullopt) {
        exchange->request = observe::replyTo(std::get<ProfileQuery>(exchange->request), *profile);
    }
}

/// Answers the status, the body, and then the name and the value of each field.
Array partsOf(Heap& heap, const Reply& reply) {
    std::vector parts{Value::integer(reply.status), makeByteArray(heap, reply.body).value()};
    for (const auto& [name, value] : reply.fields) {
        parts.push_back(makeString(heap, name).value());
        parts.push_back(makeString(heap, value).value());
    }
    return makeArray(heap, parts);
}

std::optional<Array> replyTo(Vm& vm, Unused /*self*/, Native<Exchange> exchange) {
    if (const auto* query = std::get_if<SnapshotQuery>(&exchange->request)) {
        return partsOf(vm.heap, observe::replyTo(*query, {observe::takeSnapshot(vm, query->view)}));
    }
    const auto* reply = std::get_if<Reply>(&exchange->request);
    if (reply == nullptr) return std::nullopt;
    vm.heap.noteExternal(reply->body.size());
    return partsOf(vm.heap, *reply);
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
