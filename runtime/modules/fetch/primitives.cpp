// How the library's HttpTransfer starts a request, waits for it, and takes its response.
#include <array>

#include "runtime/modules/fetch/fetcher.h"
#include "runtime/modules/module.h"
#include "runtime/primitives/channels/channel.h"
#include "runtime/primitives/deadline.h"
#include "runtime/primitives/families.h"
#include "runtime/primitives/worker_bytes.h"

namespace spyglass {
namespace modules {
namespace {

struct VmFetcher {
    Fetcher fetcher;
};

/// Only the VM's thread sees this.
struct FetchWait {
    bool isOver = false;
    WaitId waiter;
};

struct PendingFetch : Resource {
    std::shared_ptr<Fetch> fetch = std::make_shared<Fetch>();
    std::shared_ptr<FetchWait> wait = std::make_shared<FetchWait>();
};

using FetchHandle = Native<PendingFetch>;

/// The texts are the method, the URL, the proxy or nil, the file of roots, and then the fields.
std::optional<FetchRequest> requestFrom(Array texts, Value body, std::int64_t maxBodyBytes) {
    constexpr std::size_t kProxy = 2;
    constexpr std::size_t kFirstField = 4;
    std::vector<std::string> all;
    for (const Value each : texts.elements()) {
        if (!HostPath::accepts(each) && !(each.isNil() && all.size() == kProxy))
            return std::nullopt;
        all.push_back(each.isNil() ? "" : HostPath(each).bytes());
    }
    if (all.size() < kFirstField || maxBodyBytes < 0 || !(body.isNil() || Bytes::accepts(body)))
        return std::nullopt;
    FetchRequest request{all[0], all[1], {all.begin() + kFirstField, all.end()}};
    if (!body.isNil()) request.body = textOf(Bytes(body));
    if (!texts.elements()[kProxy].isNil()) request.proxy = all[kProxy];
    request.rootsFile = all[3];
    request.maxBodyBytes = static_cast<std::size_t>(maxBodyBytes);
    return request;
}

std::optional<Value> startFetch(Vm& vm, Unused /*self*/, Array texts, Value body,
                                std::int64_t maxBodyBytes) {
    auto request = requestFrom(texts, body, maxBodyBytes);
    if (!request) return std::nullopt;
    auto pending = std::make_unique<PendingFetch>();
    const std::shared_ptr<Fetch> fetch = pending->fetch;
    fetch->request = std::move(*request);
    const auto news =
        std::make_shared<Chores::Prepared>(Chores::prepare([&vm, wait = pending->wait] {
            wait->isOver = true;
            vm.scheduler.retry(wait->waiter);
        }));
    fetch->whenOver = [&vm, news] { vm.post(std::move(*news)); };
    return orRefusal([&] {
        const Value handle = makeNative(vm.heap, std::move(pending));
        vm.extension<VmFetcher>().fetcher.add(fetch);
        return handle;
    });
}

bool awaitFetch(Vm& vm, Unused /*self*/, FetchHandle pending, Deadline deadline) {
    if (pending->wait->isOver) return true;
    pending->wait->waiter = vm.scheduler.waitOutside({"fetch", -1}, deadline.instant());
    return false;
}

/// Answers the outcome, its reason, the status and the head.
std::optional<Array> outcomeOfFetch(Heap& heap, Unused /*self*/, FetchHandle pending) {
    if (!pending->wait->isOver) return std::nullopt;
    const Fetch& fetch = *pending->fetch;
    const std::array parts{Value::integer(static_cast<std::int64_t>(fetch.outcome)),
                           makeString(heap, fetch.reason).value(), Value::integer(fetch.status),
                           makeByteArray(heap, fetch.head).value()};
    return makeArray(heap, parts);
}

std::optional<Value> takeFetchedBody(Vm& vm, Unused /*self*/, FetchHandle pending) {
    if (!pending->wait->isOver) return std::nullopt;
    return answerFromWorker(vm, WorkKind::Computes, "fetch",
                            [body = std::make_shared<std::string>(std::move(pending->fetch->body))](
                                const std::stop_token& /*stop*/) {
                                return answeringBytes("fetch", kByteArrayShape, std::move(*body));
                            });
}

std::optional<Bytes> shortFetchedBody(Heap& heap, Unused /*self*/, FetchHandle pending) {
    if (!pending->wait->isOver || pending->fetch->body.size() > 4 * Nursery::kMaxObjectBytes)
        return std::nullopt;
    return makeByteArray(heap, pending->fetch->body);
}

void releaseFetch(Vm& vm, Unused /*self*/, FetchHandle pending) {
    if (!pending->wait->isOver) vm.extension<VmFetcher>().fetcher.cancel(*pending->fetch);
    pending->fetch = std::make_shared<Fetch>();
}

}  // namespace
}  // namespace modules

PrimitiveRows fetchPrimitives() {
    static constexpr std::array kRows{
        primitive<modules::startFetch>("fetchStart", Effect::Prints),
        primitive<modules::awaitFetch>("fetchAwait"),
        primitive<modules::outcomeOfFetch>("fetchOutcome"),
        primitive<modules::shortFetchedBody>("fetchShortBody"),
        primitive<modules::takeFetchedBody>("fetchLongBody"),
        primitive<modules::releaseFetch>("fetchRelease"),
    };
    return kRows;
}

}  // namespace spyglass
