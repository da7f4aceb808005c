#include "runtime/modules/fetch/fetcher.h"

#include <pthread.h>
#include <sys/eventfd.h>

#include <list>
#include <mutex>
#include <thread>
#include <unordered_map>

#include "probes/support/descriptor.h"
#include "probes/support/signal_mask.h"
#include "runtime/modules/fetch/transfer.h"

namespace spyglass::modules {

class Fetcher::Loop {
public:
    Loop() {
        // The thread inherits a mask that leaves every signal to the VM's thread.
        const io::SignalMask mask(io::allSignals());
        thread_ = std::thread([this] { run(); });
    }
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;

    ~Loop() {
        isStopping_ = true;
        wake();
        thread_.join();
    }

    void add(std::shared_ptr<Fetch> fetch) {
        const std::lock_guard lock(mutex_);
        waiting_.push_back(std::move(fetch));
        wake();
    }

    void wake() const { eventfd_write(bell_.number(), 1); }

private:
    void run() {
        pthread_setname_np(pthread_self(), "http client");
        while (!isStopping_) {
            admit();
            if (all_ != nullptr) advance();
            sleep();
        }
        transfers_.clear();
        if (all_ != nullptr) opened<Curl>().curl_multi_cleanup(all_);
    }

    void admit() {
        std::list<std::shared_ptr<Fetch>> arrivals;
        {
            const std::lock_guard lock(mutex_);
            arrivals.swap(waiting_);
        }
        for (const auto& each : arrivals) {
            try {
                begin(each);
            } catch (const std::exception& error) {
                each->outcome = dynamic_cast<const ModuleError*>(&error) != nullptr
                                    ? Fetch::Outcome::NoLibrary
                                    : Fetch::Outcome::Failed;
                each->reason = error.what();
                each->whenOver();
            }
        }
    }

    void begin(const std::shared_ptr<Fetch>& fetch) {
        constexpr long kMostIdleConnections = 256;
        if (all_ == nullptr) {
            all_ = opened<Curl>().curl_multi_init();
            if (all_ == nullptr) throw std::bad_alloc();
            (opened<Curl>().curl_multi_setopt)(all_, CURLMOPT_MAXCONNECTS, kMostIdleConnections);
        }
        auto transfer = std::make_unique<Transfer>(all_, fetch);
        CURL* handle = transfer->handle();
        transfers_.emplace(handle, std::move(transfer));
    }

    void advance() {
        const auto& api = opened<Curl>();
        std::erase_if(transfers_,
                      [](const auto& each) { return each.second->fetch().isCancelled.load(); });
        int count = 0;
        api.curl_multi_perform(all_, &count);
        while (const CURLMsg* news = api.curl_multi_info_read(all_, &count)) {
            const auto over = transfers_.extract(news->easy_handle);
            Fetch& fetch = over.mapped()->fetch();
            try {
                over.mapped()->conclude(news->data.result);
            } catch (const std::bad_alloc&) {
                fetch.outcome = Fetch::Outcome::Failed;
            }
            fetch.whenOver();
        }
    }

    void sleep() {
        constexpr int kLongestMilliseconds = 3'600'000;
        if (all_ == nullptr) {
            pollfd bell{bell_.number(), POLLIN, 0};
            poll(&bell, 1, kLongestMilliseconds);
        } else {
            curl_waitfd bell{bell_.number(), CURL_WAIT_POLLIN, 0};
            opened<Curl>().curl_multi_poll(all_, &bell, 1, kLongestMilliseconds, nullptr);
        }
        eventfd_t rings = 0;
        eventfd_read(bell_.number(), &rings);
    }

    io::Descriptor bell_{eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
    std::mutex mutex_;
    std::list<std::shared_ptr<Fetch>> waiting_;
    std::atomic<bool> isStopping_ = false;
    CURLM* all_ = nullptr;
    std::unordered_map<CURL*, std::unique_ptr<Transfer>> transfers_;
    std::thread thread_;
};

Fetcher::Fetcher() : loop_(std::make_unique<Loop>()) {}

Fetcher::~Fetcher() = default;

void Fetcher::add(std::shared_ptr<Fetch> fetch) {
    loop_->add(std::move(fetch));
}

void Fetcher::cancel(Fetch& fetch) {
    fetch.isCancelled = true;
    loop_->wake();
}

}  // namespace spyglass::modules
