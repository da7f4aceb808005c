#include "runtime/io/reactor.h"

#include <sys/epoll.h>
#include <sys/eventfd.h>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/basic_stream_descriptor.hpp>
#include <boost/asio/steady_timer.hpp>
#include <deque>

#include "vm/vm.h"

namespace spyglass::io {
namespace {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;
using Context = asio::io_context;
using Executor = Context::executor_type;
using Stream = asio::posix::basic_stream_descriptor<Executor>;
using Timer = asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Executor>;

/// The most callbacks in one turn, so that a crowd of connections cannot hold up a timer.
constexpr int kBatchSize = 128;

/// A turn ends after this long too.
constexpr auto kLongestTurn = std::chrono::microseconds(300);

using SlowCallbacks = std::deque<std::function<void()>>;

Stream streamOn(Context& context, const Descriptor& descriptor) {
    Stream stream(context.get_executor());
    ErrorCode error;
    if (stream.assign(descriptor.number(), error); error) refuse(error.value());
    return stream;
}

class AsioWatch final : public Watch {
public:
    AsioWatch(std::shared_ptr<Context> context, SlowCallbacks& slow, const Descriptor& descriptor)
        : context_(std::move(context)),
          slow_(slow),
          stream_(std::make_shared<Stream>(streamOn(*context_, descriptor))) {}
    AsioWatch(const AsioWatch&) = delete;
    AsioWatch& operator=(const AsioWatch&) = delete;
    ~AsioWatch() override { stream_->release(); }

    void whenReadable(std::function<void()> callback) override {
        when(Stream::wait_read, std::move(callback));
    }

    void whenWritable(std::function<void()> callback) override {
        when(Stream::wait_write, std::move(callback));
    }

    void inTurn(std::function<void()> callback) override {
        slow_.emplace_back(guard(std::move(callback)));
    }

    void read(std::span<char> room, std::function<void(ssize_t)> callback) override {
        auto report = [callback = std::move(callback)](ErrorCode error, std::size_t count) {
            const bool hasFailed = error && error != asio::error::eof;
            callback(hasFailed ? -error.value() : static_cast<ssize_t>(count));
        };
        stream_->async_read_some(asio::buffer(room.data(), room.size()), guard(std::move(report)));
    }

private:
    /// Asio calls a handler even after its descriptor has gone.
    template <typename Handler>
    struct Guarded {
        std::weak_ptr<Stream> stream;
        Handler handler;

        void operator()(auto... results) {
            if (!stream.expired()) handler(results...);
        }
    };

    template <typename Handler>
    Guarded<Handler> guard(Handler handler) {
        return {stream_, std::move(handler)};
    }

    void when(Stream::wait_type event, std::function<void()> callback) {
        stream_->async_wait(event, guard([ready = std::move(callback)](ErrorCode) { ready(); }));
    }

    std::shared_ptr<Context> context_;
    SlowCallbacks& slow_;
    std::shared_ptr<Stream> stream_;
};

class AsioReactor final : public Reactor {
public:
    explicit AsioReactor(Vm& vm) : vm_(vm) {
        if (!wakeSources_.add(vm.eventLoop.wakeDescriptor())) refuse();
        vm.eventLoop.setDriver(this);
    }
    ~AsioReactor() override { vm_.eventLoop.setDriver(nullptr); }

    [[nodiscard]] Scheduler& scheduler() const override { return vm_.scheduler; }

    std::unique_ptr<Watch> watch(const Descriptor& descriptor) override {
        return std::make_unique<AsioWatch>(context_, slow_, descriptor);
    }

    void closeWhenReadable(Descriptor descriptor, std::function<void()> callback) override {
        const auto stream = std::make_shared<Stream>(streamOn(*context_, descriptor));
        descriptor.release();
        stream->async_wait(Stream::wait_read,
                           [stream, ready = std::move(callback)](ErrorCode) { ready(); });
    }

    void poll() override { context_->poll(); }

    void run(std::optional<Instant> deadline, std::optional<int> input) override {
        const bool maySleep = !deadline || *deadline > Clock::now();
        if (maySleep && (!input || wakeSources_.add(*input))) {
            sleepUntil(deadline.value_or(Instant::max()));
            if (input) wakeSources_.remove(*input);
        }
        for (int count = 0; count < kBatchSize && context_->poll_one() > 0; ++count) {
        }
        if (!slow_.empty()) runSlowCallbacks();
    }

private:
    void runSlowCallbacks() {
        const Instant end = Clock::now() + kLongestTurn;
        while (!slow_.empty() && Clock::now() < end) {
            const auto first = std::move(slow_.front());
            slow_.pop_front();
            first();
        }
    }

    void sleepUntil(Instant deadline) {
        watchWakeSources();
        while (!wasWoken_ && slow_.empty() && !vm_.scheduler.hasReady() &&
               Clock::now() < deadline) {
            setAlarmBy(deadline);
            context_->run_one();
        }
        wasWoken_ = false;
    }

    /// A wake() that comes between two sleeps is kept for the second, or it could be lost.
    void watchWakeSources() {
        if (std::exchange(isListening_, true)) return;
        wakeWatch_->whenReadable([this] {
            eventfd_t wakes = 0;
            eventfd_read(vm_.eventLoop.wakeDescriptor(), &wakes);
            isListening_ = false;
            wasWoken_ = true;
        });
    }

    /// A timer keeps the microseconds that run_until() would round away. Setting it is a system
    /// call, and a server's deadline moves with every request, so an earlier timer is kept.
    void setAlarmBy(Instant deadline) {
        if (deadline >= alarm_) return;
        alarm_ = deadline;
        timer_.expires_at(deadline);
        timer_.async_wait([this](ErrorCode cancelled) {
            if (!cancelled) alarm_ = Instant::max();
        });
    }

    Vm& vm_;
    SlowCallbacks slow_;
    /// Only one thread uses it, so it needs no locks.
    std::shared_ptr<Context> context_ =
        std::make_shared<Context>(BOOST_ASIO_CONCURRENCY_HINT_UNSAFE);
    asio::executor_work_guard<Executor> staysRunnable_{context_->get_executor()};
    Timer timer_{context_->get_executor()};
    Instant alarm_ = Instant::max();
    ReadableSet wakeSources_;  ///< The wake descriptor and, during a sleep, the input.
    std::unique_ptr<Watch> wakeWatch_ =
        std::make_unique<AsioWatch>(context_, slow_, wakeSources_.descriptor());
    bool isListening_ = false;
    bool wasWoken_ = false;
};

}  // namespace

Reactor& Reactor::of(Vm& vm) try {
    return vm.extension<AsioReactor>();
} catch (const boost::system::system_error& error) {
    refuse(error.code().value());
}

ReadableSet::ReadableSet() : epoll_(epoll_create1(EPOLL_CLOEXEC)) {}

bool ReadableSet::add(int member) {
    epoll_event event{.events = EPOLLIN};
    return epoll_ctl(epoll_.number(), EPOLL_CTL_ADD, member, &event) == 0;
}

void ReadableSet::remove(int member) {
    epoll_ctl(epoll_.number(), EPOLL_CTL_DEL, member, nullptr);
}

}  // namespace spyglass::io
