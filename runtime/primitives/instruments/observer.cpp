// The routes of `--observe`, for a guest's own HTTP server. The guest does the waiting.
#include <array>

#include "runtime/inspect/observe/access.h"
#include "runtime/inspect/observe/answers.h"
#include "runtime/inspect/observe/meters.h"
#include "runtime/inspect/observe/views.h"
#include "runtime/primitives/families.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

using observe::Glance;
using observe::Reply;
using observe::Watch;

/// One request. A watch becomes a reply when its recording stops.
struct Inquiry : Resource {
    explicit Inquiry(observe::Question asked) : question(std::move(asked)) {}

    observe::Question question;
    std::optional<RecordingId> recording;
};

/// Starts the meters, and answers the paths of the routes.
Array mount(Vm& vm, Unused /*self*/) {
    observe::Meters::of(vm);
    std::vector<Value> paths;
    for (const std::string_view path : observe::routePaths()) {
        paths.push_back(makeString(vm.heap, path).value());
    }
    return makeArray(vm.heap, paths);
}

/// Why the routes may not be served on that address. It fails if they may.
std::optional<std::string> objectionTo(Unused /*self*/, String address, String token) try {
    observe::requireTokenOffLoopback(address.utf8(), token.utf8());
    return std::nullopt;
} catch (const std::invalid_argument& error) {
    return error.what();
}

Value inquire(Heap& heap, Unused /*self*/, String target, String fields, String token) {
    const auto refused =
        observe::checkAccess(target.utf8(), fields.utf8(), observe::Peer::Unknown, token.utf8());
    return makeNative(heap, std::make_unique<Inquiry>(
                                refused ? *refused : observe::questionIn("GET", target.utf8())));
}

/// Answers the nanoseconds to record for, and fails if there is nothing to record.
std::optional<std::int64_t> startRecording(Vm& vm, Unused /*self*/, Native<Inquiry> inquiry) {
    const auto* watch = std::get_if<Watch>(&inquiry->question);
    if (watch == nullptr || inquiry->recording) return std::nullopt;
    inquiry->recording = vm.profiler.start(watch->request);
    return watch->duration.count();
}

void stopRecording(Vm& vm, Unused /*self*/, Native<Inquiry> inquiry) {
    const auto id = std::exchange(inquiry->recording, std::nullopt);
    if (const auto profile = id ? vm.profiler.stop(*id) : std::nullopt) {
        inquiry->question = observe::answer(std::get<Watch>(inquiry->question), *profile);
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

std::optional<Array> replyTo(Vm& vm, Unused /*self*/, Native<Inquiry> inquiry) {
    if (const auto* glance = std::get_if<Glance>(&inquiry->question)) {
        return partsOf(vm.heap, observe::answer(*glance, {observe::look(vm, glance->view)}));
    }
    const auto* reply = std::get_if<Reply>(&inquiry->question);
    if (reply == nullptr) return std::nullopt;
    vm.heap.noteExternal(reply->body.size());
    return partsOf(vm.heap, *reply);
}

}  // namespace

PrimitiveRows observerPrimitives() {
    static constexpr std::array kRows{
        primitive<mount>("observerMount"),
        primitive<objectionTo>("observerObjection"),
        primitive<inquire>("observerInquire"),
        primitive<startRecording>("observerStartRecording"),
        primitive<stopRecording>("observerStopRecording"),
        primitive<replyTo>("observerReply"),
    };
    return kRows;
}

}  // namespace spyglass
