#include "runtime/modules/nats/broker.h"

#include <nats/nats.h>
#include <pthread.h>

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>

#include "probes/support/signal_mask.h"
#include "runtime/modules/module.h"

namespace spyglass::modules {
namespace {

constexpr std::size_t kMostQueuedBytes = std::size_t{64} << 20;
constexpr std::size_t kBytesOfEntry = 256;
constexpr auto kBetweenAttempts = std::chrono::milliseconds(250);

/// Also the interval of pings, two of which may go unanswered.
constexpr std::int64_t kPatienceMs = 2000;

struct Nats {
    SharedLibrary library{"libnats.so.3.4", "libnats3.4"};
    SPYGLASS_IMPORT(natsOptions_Create);
    SPYGLASS_IMPORT(natsOptions_Destroy);
    SPYGLASS_IMPORT(natsOptions_SetServers);
    SPYGLASS_IMPORT(natsOptions_SetSecure);
    SPYGLASS_IMPORT(natsOptions_LoadCATrustedCertificates);
    SPYGLASS_IMPORT(natsOptions_LoadCertificatesChain);
    SPYGLASS_IMPORT(natsOptions_SetUserCredentialsFromFiles);
    SPYGLASS_IMPORT(natsOptions_SetAllowReconnect);
    SPYGLASS_IMPORT(natsOptions_SetSendAsap);
    SPYGLASS_IMPORT(natsOptions_SetTimeout);
    SPYGLASS_IMPORT(natsOptions_SetPingInterval);
    SPYGLASS_IMPORT(natsOptions_SetWriteDeadline);
    SPYGLASS_IMPORT(natsOptions_SetClosedCB);
    SPYGLASS_IMPORT(natsConnection_Connect);
    SPYGLASS_IMPORT(natsConnection_Destroy);
    SPYGLASS_IMPORT(natsConnection_IsClosed);
    SPYGLASS_IMPORT(natsConnection_GetMaxPayload);
    SPYGLASS_IMPORT(natsConnection_PublishMsg);
    SPYGLASS_IMPORT(natsConnection_Subscribe);
    SPYGLASS_IMPORT(natsConnection_QueueSubscribe);
    SPYGLASS_IMPORT(natsSubscription_Drain);
    SPYGLASS_IMPORT(natsSubscription_Destroy);
    SPYGLASS_IMPORT(natsMsg_Create);
    SPYGLASS_IMPORT(natsMsg_Destroy);
    SPYGLASS_IMPORT(natsMsg_GetSubject);
    SPYGLASS_IMPORT(natsMsg_GetReply);
    SPYGLASS_IMPORT(natsMsg_GetData);
    SPYGLASS_IMPORT(natsMsg_GetDataLength);
    SPYGLASS_IMPORT(natsMsgHeader_Get);
    SPYGLASS_IMPORT(natsMsgHeader_Set);
    SPYGLASS_IMPORT(nats_GetLastError);
    SPYGLASS_IMPORT(natsStatus_GetText);
    SPYGLASS_IMPORT(nats_ReleaseThreadMemory);
};

}  // namespace

struct Broker::Shared {
    std::mutex mutex;
    std::condition_variable changed;
    std::deque<BrokerOrder> orders;
    std::deque<BrokerNews> news;
    std::size_t orderBytes = 0;
    std::size_t newsBytes = 0;
    std::function<void()> onNews;
    bool wantsNews = false;
    bool mayBeClosed = false;
    bool isEnding = false;

    /// A message that there is no room for is dropped, as the server drops a slow reader's.
    void tell(BrokerNews item) {
        const std::lock_guard lock(mutex);
        if (item.subscription >= 0 && newsBytes > kMostQueuedBytes) return;
        newsBytes += kBytesOfEntry + item.payload.size();
        news.push_back(std::move(item));
        if (std::exchange(wantsNews, false) && onNews) onNews();
    }
};

namespace {

/// libnats may call back after a connection has been destroyed, so it is given numbers, not
/// addresses.
class Listeners {
public:
    struct Listener {
        std::shared_ptr<Broker::Shared> shared;
        std::int64_t subscription = 0;
    };

    /// It is never destroyed, since the library's threads outlast main().
    static Listeners& all() {
        static auto* const kInstance =
            new Listeners;  // NOLINT(*-owning-memory, *-avoid-non-const-global-variables)
        return *kInstance;
    }

    void* add(Listener listener) {
        const std::lock_guard lock(mutex_);
        listeners_[++lastNumber_] = std::move(listener);
        return std::bit_cast<void*>(lastNumber_);
    }

    Listener at(void* closure) {
        const std::lock_guard lock(mutex_);
        const auto found = listeners_.find(std::bit_cast<std::uintptr_t>(closure));
        return found == listeners_.end() ? Listener() : found->second;
    }

    void removeAllOf(const std::shared_ptr<Broker::Shared>& shared) {
        const std::lock_guard lock(mutex_);
        std::erase_if(listeners_, [&](const auto& each) { return each.second.shared == shared; });
    }

private:
    std::mutex mutex_;
    std::map<std::uintptr_t, Listener> listeners_;
    std::uintptr_t lastNumber_ = 0;
};

void onMessage(natsConnection* /*connection*/, natsSubscription* /*subscription*/, natsMsg* message,
               void* closure) {
    const Nats& nats = opened<Nats>();
    const std::unique_ptr<natsMsg, decltype(nats.natsMsg_Destroy)> owned(message,
                                                                         nats.natsMsg_Destroy);
    const auto text = [](const char* bytes) { return std::string(bytes == nullptr ? "" : bytes); };
    const auto header = [&](const char* name) {
        const char* value = nullptr;
        return text(nats.natsMsgHeader_Get(message, name, &value) == NATS_OK ? value : nullptr);
    };
    try {
        const auto [shared, subscription] = Listeners::all().at(closure);
        if (shared == nullptr) return;
        const auto size = static_cast<std::size_t>(nats.natsMsg_GetDataLength(message));
        shared->tell({subscription,
                      size == 0 ? "" : std::string(nats.natsMsg_GetData(message), size),
                      text(nats.natsMsg_GetSubject(message)), text(nats.natsMsg_GetReply(message)),
                      header("traceparent"), header("Status")});
    } catch (const std::bad_alloc&) {
        return;  // Its sender's time limit runs out.
    }
}

void onClosed(natsConnection* /*connection*/, void* closure) {
    const auto shared = Listeners::all().at(closure).shared;
    if (shared == nullptr) return;
    const std::lock_guard lock(shared->mutex);
    shared->mayBeClosed = true;
    shared->changed.notify_all();
}

/// What the Broker's thread does.
class Courier {
public:
    Courier(BrokerSettings settings, std::shared_ptr<Broker::Shared> shared)
        : settings_(std::move(settings)), shared_(std::move(shared)) {}
    Courier(const Courier&) = delete;
    Courier& operator=(const Courier&) = delete;

    ~Courier() {
        disconnect();
        nats_.nats_ReleaseThreadMemory();
    }

    void run() {
        for (bool isEnding = false; !isEnding;) {
            if (connection_ != nullptr && nats_.natsConnection_IsClosed(connection_)) {
                disconnect();
                shared_->tell({BrokerNews::kDisconnected, "the connection was lost"});
            }
            if (connection_ == nullptr) connect();
            for (BrokerOrder& each : awaitOrders(isEnding)) {
                obey(std::move(each));
            }
        }
    }

private:
    std::deque<BrokerOrder> awaitOrders(bool& isEnding) {
        Broker::Shared& shared = *shared_;
        std::unique_lock lock(shared.mutex);
        if (connection_ == nullptr) {
            shared.changed.wait_for(lock, kBetweenAttempts, [&] { return shared.isEnding; });
        } else {
            shared.changed.wait(lock, [&] {
                return shared.isEnding || shared.mayBeClosed || !shared.orders.empty();
            });
        }
        isEnding = shared.isEnding;
        shared.mayBeClosed = false;
        shared.orderBytes = 0;
        return std::exchange(shared.orders, {});
    }

    void check(natsStatus status) const {
        if (status == NATS_OK) return;
        std::string text =
            nats_.nats_GetLastError(nullptr) == nullptr ? "" : nats_.nats_GetLastError(nullptr);
        if (const std::size_t place = text.find("): "); place != std::string::npos)
            text.erase(0, place + 3);
        throw std::runtime_error(
            text.empty() || status == NATS_NO_SERVER ? nats_.natsStatus_GetText(status) : text);
    }

    void configure(natsOptions* options) {
        std::vector<const char*> urls;
        bool isSecure = !settings_.rootsFile.empty() || !settings_.certificateFile.empty();
        for (const std::string& each : settings_.urls) {
            urls.push_back(each.c_str());
            isSecure |= each.starts_with("tls:");
        }
        check(nats_.natsOptions_SetServers(options, urls.data(), static_cast<int>(urls.size())));
        if (isSecure) check(nats_.natsOptions_SetSecure(options, true));
        if (!settings_.rootsFile.empty())
            check(
                nats_.natsOptions_LoadCATrustedCertificates(options, settings_.rootsFile.c_str()));
        if (!settings_.certificateFile.empty()) {
            const std::string& key =
                settings_.keyFile.empty() ? settings_.certificateFile : settings_.keyFile;
            check(nats_.natsOptions_LoadCertificatesChain(
                options, settings_.certificateFile.c_str(), key.c_str()));
        }
        if (!settings_.credentialsFile.empty()) {
            check(nats_.natsOptions_SetUserCredentialsFromFiles(
                options, settings_.credentialsFile.c_str(), nullptr));
        }
        check(nats_.natsOptions_SetAllowReconnect(options, false));
        check(nats_.natsOptions_SetSendAsap(options, true));
        check(nats_.natsOptions_SetTimeout(options, kPatienceMs));
        check(nats_.natsOptions_SetPingInterval(options, kPatienceMs));
        check(nats_.natsOptions_SetWriteDeadline(options, kPatienceMs));
        check(nats_.natsOptions_SetClosedCB(options, onClosed, Listeners::all().add({shared_})));
    }

    void connect() try {
        natsOptions* options = nullptr;
        check(nats_.natsOptions_Create(&options));
        const std::unique_ptr<natsOptions, decltype(nats_.natsOptions_Destroy)> owned(
            options, nats_.natsOptions_Destroy);
        configure(options);
        check(nats_.natsConnection_Connect(&connection_, options));
        for (const auto& [number, order] : wanted_) {
            subscribe(order);
        }
        shared_->tell({BrokerNews::kConnected,
                       std::to_string(nats_.natsConnection_GetMaxPayload(connection_))});
    } catch (const std::runtime_error& error) {
        disconnect();
        shared_->tell({BrokerNews::kDisconnected, error.what()});
    }

    void disconnect() {
        Listeners::all().removeAllOf(shared_);
        if (connection_ != nullptr)
            nats_.natsConnection_Destroy(std::exchange(connection_, nullptr));
        for (const auto& [number, each] : std::exchange(subscriptions_, {})) {
            nats_.natsSubscription_Destroy(each);
        }
    }

    void subscribe(const BrokerOrder& order) {
        natsSubscription* made = nullptr;
        void* closure = Listeners::all().add({shared_, order.subscription});
        const char* subject = order.subject.c_str();
        const natsStatus status =
            order.detail.empty()
                ? nats_.natsConnection_Subscribe(&made, connection_, subject, onMessage, closure)
                : nats_.natsConnection_QueueSubscribe(&made, connection_, subject,
                                                      order.detail.c_str(), onMessage, closure);
        if (status == NATS_OK) subscriptions_[order.subscription] = made;
    }

    /// A subscription that ends still delivers what was on its way.
    void obey(BrokerOrder order) {
        if (order.kind == BrokerOrder::Kind::Unsubscribe) {
            wanted_.erase(order.subscription);
            const auto found = subscriptions_.find(order.subscription);
            if (found != subscriptions_.end()) nats_.natsSubscription_Drain(found->second);
        } else if (order.kind == BrokerOrder::Kind::Subscribe) {
            if (connection_ != nullptr) subscribe(order);
            wanted_[order.subscription] = std::move(order);
        } else if (connection_ != nullptr) {
            publish(order);
        }
    }

    void publish(const BrokerOrder& order) {
        natsMsg* message = nullptr;
        if (nats_.natsMsg_Create(&message, order.subject.c_str(),
                                 order.detail.empty() ? nullptr : order.detail.c_str(),
                                 order.payload.data(),
                                 static_cast<int>(order.payload.size())) != NATS_OK) {
            return;
        }
        for (std::size_t index = 0; index + 1 < order.headers.size(); index += 2) {
            nats_.natsMsgHeader_Set(message, order.headers[index].c_str(),
                                    order.headers[index + 1].c_str());
        }
        nats_.natsConnection_PublishMsg(connection_, message);
        nats_.natsMsg_Destroy(message);
    }

    const Nats& nats_ = opened<Nats>();
    BrokerSettings settings_;
    std::shared_ptr<Broker::Shared> shared_;
    natsConnection* connection_ = nullptr;
    std::map<std::int64_t, BrokerOrder> wanted_;
    std::map<std::int64_t, natsSubscription*> subscriptions_;
};

}  // namespace

Broker::Broker(BrokerSettings settings, std::function<void()> onNews)
    : shared_(std::make_shared<Shared>()) {
    shared_->onNews = std::move(onNews);
    const io::SignalMask forNewThread(io::allSignals());
    thread_ = std::thread([settings = std::move(settings), shared = shared_] {
        pthread_setname_np(pthread_self(), "nats");
        try {
            Courier(settings, shared).run();
        } catch (const std::exception& error) {
            shared->tell({BrokerNews::kNoLibrary, error.what()});
        }
    });
}

Broker::~Broker() {
    {
        const std::lock_guard lock(shared_->mutex);
        shared_->isEnding = true;
        shared_->onNews = nullptr;
        shared_->changed.notify_all();
    }
    thread_.join();
}

bool Broker::order(BrokerOrder order) {
    {
        const std::lock_guard lock(shared_->mutex);
        if (shared_->orderBytes > kMostQueuedBytes) return false;
        shared_->orderBytes += kBytesOfEntry + order.payload.size();
        shared_->orders.push_back(std::move(order));
    }
    shared_->changed.notify_one();
    return true;
}

std::optional<BrokerNews> Broker::take() {
    const std::lock_guard lock(shared_->mutex);
    shared_->wantsNews = shared_->news.empty();
    if (shared_->wantsNews) return std::nullopt;
    BrokerNews first = std::move(shared_->news.front());
    shared_->news.pop_front();
    shared_->newsBytes -= kBytesOfEntry + first.payload.size();
    return first;
}

}  // namespace spyglass::modules
