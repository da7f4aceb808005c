#include "runtime/inspect/service/service_thread.h"

#include <fcntl.h>
#include <fmt/core.h>

#include <array>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/basic_stream_descriptor.hpp>
#include <boost/asio/steady_timer.hpp>
#include <list>

#include "probes/support/signal_mask.h"
#include "runtime/inspect/attach/connection.h"
#include "runtime/inspect/attach/endpoint.h"
#include "runtime/inspect/observe/connection.h"
#include "runtime/io/thread_memory.h"
#include "vm/lifecycle.h"

namespace spyglass {
namespace {

using namespace std::chrono_literals;
namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;
using Executor = asio::io_context::executor_type;
using Socket = asio::posix::basic_stream_descriptor<Executor>;
using Timer = asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Executor>;
using Connection = std::shared_ptr<io::ServiceConnection>;
using Next = io::ServiceConnection::Next;

constexpr auto kLongestLinger = 1s;

/// How soon to try again what failed for want of a descriptor, or of memory.
constexpr auto kRetry = 20ms;

/// Further clients wait in the kernel's queue. The second counts those too that have left, and
/// that a stalled VM has yet to let go of.
constexpr std::size_t kMostClients = 128;
constexpr std::size_t kMostConnections = 1024;

/// A descriptor that is held back, so that one client is heard when the program has used them all.
class SpareDescriptor {
public:
    explicit SpareDescriptor(int original) : original_(original) { regain(); }

    void giveUp() { held_ = {}; }

    void regain() {
        if (held_.isOpen() || original_ < 0) return;
        if (const int copy = fcntl(original_, F_DUPFD_CLOEXEC, 0); copy >= 0) {
            held_ = io::Descriptor(copy);
        }
    }

    /// Closes a socket, and keeps its number if it needs one, before the program can take that.
    void recycle(io::Descriptor socket) {
        if (held_.isOpen() || original_ < 0) return;
        if (dup3(original_, socket.number(), O_CLOEXEC) >= 0) held_ = std::move(socket);
    }

    void retire() {
        original_ = -1;
        giveUp();
    }

private:
    int original_;
    io::Descriptor held_;
};

/// Moves bytes between a socket and its connection. If Asio has no memory for a step, the error
/// goes to the thread's loop, which has every client advance again.
class Client : public std::enable_shared_from_this<Client> {
public:
    Client(const Executor& executor, io::Descriptor& socket, Connection connection,
           SpareDescriptor& spare)
        : timer_(executor),
          socket_(executor, socket.number()),
          connection_(std::move(connection)),
          spare_(spare) {
        socket.release();
    }

    [[nodiscard]] bool isOpen() const { return socket_.is_open(); }
    [[nodiscard]] bool isForgotten() const { return !isOpen() && connection_.use_count() == 1; }

    void advance(bool hasVmEnded = false) {
        hasVmEnded_ |= hasVmEnded;
        if (!isOpen()) return;
        if (!awaitsHangUp_) awaitHangUp();
        auto [next, deadline] = step();
        if (!isWriting_) write();
        if (next == Next::Linger && !isWriting_) {
            shutdown(socket_.native_handle(), SHUT_WR);
            deadline = lingerEnd_ = std::min(lingerEnd_, Clock::now() + kLongestLinger);
        }
        if (next == Next::Close && !isWriting_) return close();
        if (next >= Next::Close && Clock::now() >= deadline) return close();
        if ((next == Next::Read || next == Next::Linger) && !isReading_) read();
        timer_.expires_at(deadline);
        timer_.async_wait([self = shared_from_this()](ErrorCode cancelled) {
            if (!cancelled) self->advance();
        });
    }

private:
    /// One type for both reads and writes, since each costs much to compile.
    using Handler = std::function<void(ErrorCode, std::size_t)>;

    /// No read would show a hang-up while the connection wants no input.
    void awaitHangUp() {
        socket_.async_wait(
            Socket::wait_error,
            std::function([self = shared_from_this()](ErrorCode) { self->close(); }));
        awaitsHangUp_ = true;
    }

    /// A client that cannot even be refused is just dropped.
    io::ServiceConnection::Step step() try {
        try {
            if (const auto count = std::exchange(receivedCount_, std::nullopt)) {
                connection_->receive({input_.data(), *count});
            }
            return connection_->advance(hasVmEnded_);
        } catch (const std::exception& error) {
            connection_->refuse(io::causeOf(error));
            return connection_->advance(hasVmEnded_);
        }
    } catch (const std::exception&) {
        return {Next::Close, Instant::min()};
    }

    void read() {
        const Handler handler = [self = shared_from_this()](ErrorCode ended, std::size_t count) {
            self->isReading_ = ended.failed();  // So that nothing reads past the end.
            self->receivedCount_ = count;
            self->advance();
        };
        socket_.async_read_some(asio::mutable_buffer(input_.data(), input_.size()), handler);
        isReading_ = true;
    }

    void write() {
        if (unsent_.size() == 0) {
            output_ = connection_->takeOutput();
            unsent_ = asio::buffer(output_);
        }
        if (unsent_.size() == 0) return;
        const Handler handler = [self = shared_from_this()](ErrorCode error, std::size_t count) {
            self->isWriting_ = false;
            self->unsent_ += count;
            error ? self->close() : self->advance();
        };
        socket_.async_write_some(unsent_, handler);
        isWriting_ = true;
    }

    void close() {
        if (!isOpen()) return;
        spare_.recycle(io::Descriptor(socket_.release()));
        timer_.cancel();
        connection_->hangUp();
        socket_.get_executor().context().stop();  // The loop then looks for what it can free.
    }

    Timer timer_;
    Socket socket_;
    Connection connection_;
    SpareDescriptor& spare_;
    std::array<char, std::size_t{16} << 10> input_{};
    std::optional<std::size_t> receivedCount_;
    std::string output_;
    asio::const_buffer unsent_;
    Instant lingerEnd_ = Instant::max();
    bool awaitsHangUp_ = false;
    bool isReading_ = false;
    bool isWriting_ = false;
    bool hasVmEnded_ = false;
};

class Listener {
public:
    /// Takes a new socket and the number of connections before it. Answers null to turn it away.
    using Admit = std::function<Connection(int, std::size_t)>;

    Listener(const Executor& executor, io::Descriptor socket, Admit admit)
        : socket_(executor, socket.number()),
          spare_(socket.release()),
          retry_(executor),
          admit_(std::move(admit)) {}

    /// Answers the number of clients that are still there.
    std::size_t advance(bool hasVmEnded) {
        if (hasVmEnded) {
            spare_.retire();
            socket_ = Socket(socket_.get_executor());
        }
        for (const auto& each : clients_) {
            each->advance(hasVmEnded);
        }
        const std::size_t count = countClients();
        if (!isAwaiting_ && !hasVmEnded) awaitClient(accepted_.isOpen());
        return count;
    }

private:
    std::size_t countClients() {
        std::erase_if(clients_, std::mem_fn(&Client::isForgotten));
        return static_cast<std::size_t>(std::ranges::count_if(clients_, &Client::isOpen));
    }

    void awaitClient(bool afterPause) {
        const std::function handler = [this](ErrorCode) {
            isAwaiting_ = false;
            if (socket_.is_open()) awaitClient(!accept());
        };
        if (afterPause) {
            retry_.expires_after(kRetry);
            retry_.async_wait(handler);
        } else {
            socket_.async_wait(Socket::wait_read, handler);
        }
        isAwaiting_ = true;
    }

    io::Descriptor takeSocket() {
        const auto take = [&] {
            return accept4(socket_.native_handle(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC);
        };
        spare_.regain();
        const int socket = take();
        if (socket >= 0 || errno != EMFILE || !io::isReady(socket_.native_handle(), POLLIN)) {
            return io::Descriptor(socket);
        }
        spare_.giveUp();
        return io::Descriptor(take());
    }

    /// Answers false if there is no room, descriptor or memory to spare, until some client is done.
    bool accept() try {
        if (countClients() >= kMostClients || clients_.size() >= kMostConnections) return false;
        clients_.reserve(clients_.size() + 1);
        if (!accepted_.isOpen()) accepted_ = takeSocket();
        const Connection connection = admit_(accepted_.number(), clients_.size());
        if (connection == nullptr) {
            spare_.recycle(std::move(accepted_));
            return true;
        }
        clients_.push_back(
            std::make_shared<Client>(socket_.get_executor(), accepted_, connection, spare_));
        socket_.get_executor().context().stop();  // The loop has it take its first step.
        return true;
    } catch (const std::exception&) {
        return false;
    }

    Socket socket_;
    SpareDescriptor spare_;
    Timer retry_;
    Admit admit_;
    io::Descriptor accepted_;  ///< Until there is memory for its client.
    std::vector<std::shared_ptr<Client>> clients_;
    bool isAwaiting_ = false;
};

bool isDone(const std::future<void>& thread, Nanoseconds timeout = {}) {
    return thread.wait_for(timeout) == std::future_status::ready;
}

class AsioThread final : public io::ServiceThread {
public:
    explicit AsioThread(Vm& vm) : vm_(vm) {}

    /// The thread ends with its last client, and until then may have jobs for the VM.
    ~AsioThread() override {
        vm_.chores.finishAll();
        announceStop(vm_);
        hasVmEnded_ = true;
        context_.stop();
        while (thread_.valid() && !isDone(thread_, 1ms)) {
            vm_.chores.finishAll();
        }
        vm_.chores.finishAll();
    }

    /// Follows the calls that say what to serve.
    void start() {
        const io::SignalMask forNewThreads(io::allSignals());
        thread_ = std::async(std::launch::async, Job([this] { run(); }));
    }

    void serveAttach() {
        listen(attach::listenForClients(), [this](int socket, std::size_t clientCount) {
            return attach::Connection::admit(vm_, *this, socket, clientCount);
        });
    }

    void serveObserve(const std::string& address) {
        observe::Server& server = observer_.emplace(vm_, *this);
        listen(server.listen(address), [&server](int socket, std::size_t /*clientCount*/) {
            return std::make_shared<observe::Connection>(server, socket);
        });
    }

    void wake() override { context_.stop(); }

    void runOnVm(Chores::Prepared chores) override { vm_.post(std::move(chores)); }

    void runOnWorker(Job job) override {
        workers_.remove_if([](const auto& each) { return !each.valid() || isDone(each); });
        std::future<void>& worker = workers_.emplace_back();
        try {
            worker = std::async(std::launch::async, [job = std::move(job)] {
                job();
                io::releaseFreedMemory();
            });
        } catch (const std::system_error& error) {
            throw std::runtime_error("no thread can be started to write the report: " +
                                     error.code().message());
        }
    }

private:
    void listen(io::Descriptor socket, Listener::Admit admit) {
        listeners_.emplace_back(context_.get_executor(), std::move(socket), std::move(admit));
    }

    /// A wake() stops the context, which unlike posting to it needs no memory.
    void run() {
        pthread_setname_np(pthread_self(), "service");
        for (;;) {
            try {
                context_.restart();
                const bool hasVmEnded = hasVmEnded_;
                std::size_t clientCount = 0;
                for (Listener& each : listeners_) {
                    clientCount += each.advance(hasVmEnded);
                }
                if (hasVmEnded && clientCount == 0) return;
                context_.run();
            } catch (const std::exception&) {
                std::this_thread::sleep_for(kRetry);
            }
        }
    }

    Vm& vm_;
    asio::io_context context_;
    asio::executor_work_guard<Executor> staysRunning_{context_.get_executor()};
    std::optional<observe::Server> observer_;
    std::atomic<bool> hasVmEnded_ = false;
    std::list<Listener> listeners_;
    std::list<std::future<void>> workers_;
    std::future<void> thread_;
};

}  // namespace

std::unique_ptr<io::ServiceThread> startServiceThread(Vm& vm, bool allowsAttach,
                                                      const std::optional<std::string>& observeAt) {
    std::unique_ptr<AsioThread> thread;
    const auto made = [&]() -> AsioThread& {
        if (thread == nullptr) thread = std::make_unique<AsioThread>(vm);
        return *thread;
    };
    try {
        if (allowsAttach) made().serveAttach();
        if (allowsAttach && !observeAt) thread->start();
    } catch (const std::runtime_error& error) {
        fmt::print(stderr, "spyglass: nobody can attach to this VM: {}\n", error.what());
    }
    if (observeAt) {
        made().serveObserve(*observeAt);
        thread->start();
    }
    return thread;
}

}  // namespace spyglass
