// One VM's outgoing HTTP requests, on libcurl and a thread of their own. They share connections,
// and the VM's thread pays for no handshake and no unpacking.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace spyglass::modules {

struct FetchRequest {
    std::string method;
    std::string url;
    std::vector<std::string> fields;  ///< Each is `Name: value`.
    std::optional<std::string> body;
    std::optional<std::string>
        proxy;              ///< None leaves it to the environment, and an empty one is none.
    std::string rootsFile;  ///< If it is empty, the system's.
    std::size_t maxBodyBytes = 0;
};

/// The fetcher's thread fills in the response, and then calls `whenOver`, unless it was cancelled.
struct Fetch {
    /// The library's HttpTransfer has the same order.
    enum class Outcome : std::uint8_t {
        Answered,
        Failed,
        NoName,
        Refused,
        Closed,
        Tls,
        Certificate,
        TooLarge,
        NoLibrary
    };

    FetchRequest request;
    std::function<void()> whenOver;
    std::atomic<bool> isCancelled = false;

    Outcome outcome = Outcome::Answered;
    std::string reason;
    long status = 0;
    std::string head;  ///< The lines of the last response, as they came.
    std::string body;
};

class Fetcher {
public:
    /// Throws std::system_error if there can be no thread.
    Fetcher();
    Fetcher(const Fetcher&) = delete;
    Fetcher& operator=(const Fetcher&) = delete;
    ~Fetcher();

    void add(std::shared_ptr<Fetch> fetch);
    void cancel(Fetch& fetch);

private:
    class Loop;

    std::unique_ptr<Loop> loop_;
};

}  // namespace spyglass::modules
