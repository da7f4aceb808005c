// How the library's NatsBroker opens a connection, gives it orders and takes its news.
#include <algorithm>
#include <list>

#include "runtime/modules/module.h"
#include "runtime/modules/nats/broker.h"
#include "runtime/primitives/families.h"
#include "runtime/primitives/host.h"

namespace spyglass {
namespace modules {
namespace {

/// An extension of the Vm. A connection lasts as long as the VM, since closing one may take
/// seconds.
struct Brokers {
    struct Entry {
        WaitId reader;
        std::optional<Broker> broker;
    };

    std::deque<Entry> all;

    Entry* at(std::int64_t number) {
        const bool isKnown =
            number >= 0 && number < std::ssize(all) && all[static_cast<std::size_t>(number)].broker;
        return isKnown ? &all[static_cast<std::size_t>(number)] : nullptr;
    }
};

std::optional<std::vector<std::string>> textsIn(Array array) {
    std::vector<std::string> texts;
    for (const Value each : array.elements()) {
        if (!HostPath::accepts(each)) return std::nullopt;
        texts.push_back(HostPath(each).bytes());
    }
    return texts;
}

/// The files are the roots, the certificate, its key and the credentials. Answers the connection's
/// number.
std::optional<std::int64_t> openBroker(Vm& vm, Unused /*self*/, Array urls, Array files) try {
    const auto places = textsIn(urls);
    const auto paths = textsIn(files);
    if (!places || places->empty() || !paths || paths->size() != 4) return std::nullopt;
    auto& all = vm.extension<Brokers>().all;
    Brokers::Entry& entry = all.emplace_back();
    entry.broker.emplace(
        BrokerSettings{*places, (*paths)[0], (*paths)[1], (*paths)[2], (*paths)[3]},
        [&vm, &entry] { vm.post([&vm, &entry] { vm.scheduler.retry(entry.reader); }); });
    return std::ssize(all) - 1;
} catch (const std::system_error&) {
    return std::nullopt;
}

/// The texts are the subject, the detail and the headers. Answers false if too much is waiting.
std::optional<bool> orderBroker(Vm& vm, Unused /*self*/, std::int64_t number, std::int64_t kind,
                                std::int64_t subscription, Array texts, Bytes payload) {
    Brokers::Entry* entry = vm.extension<Brokers>().at(number);
    const auto parts = textsIn(texts);
    const auto breaksLine = [](const std::string& each) {
        return each.find_first_of("\r\n") != std::string::npos;
    };
    if (entry == nullptr || !parts || parts->size() < 2 ||
        std::ranges::any_of(*parts, breaksLine) || kind < 0 ||
        kind > static_cast<int>(BrokerOrder::Kind::Unsubscribe) ||
        !std::in_range<int>(payload.size())) {
        return std::nullopt;
    }
    return entry->broker->order({static_cast<BrokerOrder::Kind>(kind),
                                 subscription,
                                 (*parts)[0],
                                 (*parts)[1],
                                 {parts->begin() + 2, parts->end()},
                                 std::string(textOf(payload))});
}

/// Waits for the next, and answers the fields of a BrokerNews.
Value awaitBrokerNews(Vm& vm, Unused /*self*/, std::int64_t number) {
    Brokers::Entry* entry = vm.extension<Brokers>().at(number);
    if (entry == nullptr) return Value::failed();
    const std::optional<BrokerNews> news = entry->broker->take();
    if (!news) {
        entry->reader = vm.scheduler.waitOutside({"nats", -1}, std::nullopt);
        return Value::nil();
    }
    const auto text = [&](const std::string& each) { return makeString(vm.heap, each).value(); };
    const std::array parts{Value::integer(news->subscription),
                           makeByteArray(vm.heap, news->payload).value(),
                           text(news->subject),
                           text(news->replyTo),
                           text(news->traceparent),
                           text(news->status)};
    return makeArray(vm.heap, parts).value();
}

}  // namespace
}  // namespace modules

PrimitiveRows natsPrimitives() {
    static constexpr std::array kRows{
        primitive<modules::openBroker>("natsOpen", Effect::Prints),
        primitive<modules::orderBroker>("natsOrder", Effect::Prints),
        primitive<modules::awaitBrokerNews>("natsAwait"),
    };
    return kRows;
}

}  // namespace spyglass
