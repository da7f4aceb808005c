// One connection to NATS, on libnats. A thread of its own does all that may block, connects again
// whenever the connection is lost, and renews the subscriptions. The VM only fills and empties
// queues.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <vector>

namespace spyglass::modules {

struct BrokerSettings {
    std::vector<std::string> urls;
    std::string rootsFile;  ///< Each of these four may be empty.
    std::string certificateFile;
    std::string keyFile;
    std::string credentialsFile;
};

struct BrokerOrder {
    enum class Kind : std::uint8_t { Publish, Subscribe, Unsubscribe };

    Kind kind = Kind::Publish;
    std::int64_t subscription = 0;
    std::string subject;
    std::string detail;  ///< The subject for the reply, or the queue group. It may be empty.
    std::vector<std::string> headers;  ///< Names and values in turn.
    std::string payload;
};

struct BrokerNews {
    /// In the place of a subscription's number. The payload is the largest allowed, or the reason.
    static constexpr std::int64_t kConnected = -1;
    static constexpr std::int64_t kDisconnected = -2;
    static constexpr std::int64_t kNoLibrary = -3;

    std::int64_t subscription = 0;
    std::string payload;
    std::string subject;
    std::string replyTo;
    std::string traceparent;
    std::string status;  ///< The server's own, such as 503 for no responders.
};

class Broker {
public:
    /// Any thread may call `onNews`, once after each take() that found nothing.
    Broker(BrokerSettings settings, std::function<void()> onNews);
    Broker(const Broker&) = delete;
    Broker& operator=(const Broker&) = delete;

    /// Sends what is waiting, if it is connected.
    ~Broker();

    /// Answers false if too much is waiting. What is published while there is no connection is
    /// dropped.
    bool order(BrokerOrder order);

    std::optional<BrokerNews> take();

    struct Shared;

private:
    std::shared_ptr<Shared> shared_;
    std::thread thread_;
};

}  // namespace spyglass::modules
