#include "runtime/inspect/service/service_thread.h"

#include <fmt/core.h>

#include <array>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/basic_stream_descriptor.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <list>

#include "probes/support/signal_mask.h"
#include "runtime/inspect/attach/connection.h"
#include "runtime/inspect/attach/endpoint.h"
#include "runtime/inspect/observe/connection.h"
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
constexpr auto kAcceptRetry = 20ms;

/// Further clients wait in the kernel's queue.
constexpr std::size_t kMostClients = 128;

/// Moves bytes between a socket and its connection. Its pending handlers keep it alive.
class Client : public std::enable_shared_from_this<Client> {
public:
    Client(const Executor& executor, io::Descriptor socket, Connection connection)
        : socket_(executor, socket.number()), timer_(executor), connection_(std::move(connection)) {
        socket.release();
    }

    /// Waits for a hang-up too, which no read would show while the connection wants no input.
    void start() {
        socket_.async_wait(
            Socket::wait_error,
            std::function([self = shared_from_this()](ErrorCode) { self->close(); }));
        advance();
    }

    void advance(bool hasVmEnded = false) try {
        hasVmEnded_ |= hasVmEnded;
        if (!socket_.is_open()) return;
        auto [next, deadline] = connection_->advance(hasVmEnded_);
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
    } catch (const std::exception&) {
        close();
    }

private:
    /// One type for both reads and writes, since each costs much to compile.
    using Handler = std::function<void(ErrorCode, std::size_t)>;

    void read() {
        isReading_ = true;
        const Handler handler = [self = shared_from_this()](ErrorCode ended, std::size_t count) {
            self->isReading_ = ended.failed();  // So that nothing reads past the end.
            self->receive(count);
        };
        socket_.async_read_some(asio::mutable_buffer(input_.data(), input_.size()), handler);
    }

    void receive(std::size_t count) try {
        connection_->receive({input_.data(), count});
        advance();
    } catch (const std::exception&) {
        close();
    }

    void write() {
        if (unsent_.size() == 0) {
            output_ = connection_->takeOutput();
            unsent_ = asio::buffer(output_);
        }
        isWriting_ = unsent_.size() > 0;
        const Handler handler = [self = shared_from_this()](ErrorCode error, std::size_t count) {
            self->isWriting_ = false;
            self->unsent_ += count;
            error ? self->close() : self->advance();
        };
        if (isWriting_) socket_.async_write_some(unsent_, handler);
    }

    void close() {
        if (!socket_.is_open()) return;
        socket_ = Socket(socket_.get_executor());
        timer_.cancel();
        connection_->hangUp();
    }

    Socket socket_;
    Timer timer_;
    Connection connection_;
    std::array<char, std::size_t{16} << 10> input_{};
    std::string output_;
    asio::const_buffer unsent_;
    Instant lingerEnd_ = Instant::max();
    bool isReading_ = false;
    bool isWriting_ = false;
    bool hasVmEnded_ = false;
};

class Listener {
public:
    /// Takes a new socket and the number of clients before it. Answers null to turn it away.
    using Admit = std::function<Connection(int, std::size_t)>;

    Listener(const Executor& executor, io::Descriptor socket, Admit admit)
        : socket_(executor, socket.number()), retry_(executor), admit_(std::move(admit)) {
        socket.release();
    }

    void awaitClient(bool afterPause = false) {
        const std::function handler = [this](ErrorCode) { accept(); };
        if (!afterPause) return socket_.async_wait(Socket::wait_read, handler);
        retry_.expires_after(kAcceptRetry);
        retry_.async_wait(handler);
    }

    void advanceClients(bool hasVmEnded) {
        if (hasVmEnded) socket_ = Socket(socket_.get_executor());
        for (const auto& each : clients_) {
            if (const auto client = each.lock()) client->advance(hasVmEnded);
        }
    }

private:
    void accept() try {
        if (!socket_.is_open()) return;
        std::erase_if(clients_, [](const auto& each) { return each.expired(); });
        if (clients_.size() >= kMostClients) return awaitClient(true);
        io::Descriptor socket(
            accept4(socket_.native_handle(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC));
        if (const Connection connection = admit_(socket.number(), clients_.size())) {
            const auto client =
                std::make_shared<Client>(socket_.get_executor(), std::move(socket), connection);
            clients_.push_back(client);
            client->start();
        }
        awaitClient();
    } catch (const std::exception&) {
        awaitClient(true);  // There is no descriptor or memory to spare, until some client is done.
    }

    Socket socket_;
    Timer retry_;
    Admit admit_;
    std::vector<std::weak_ptr<Client>> clients_;
};

bool isDone(const std::future<void>& thread, Nanoseconds timeout = {}) {
    return thread.wait_for(timeout) == std::future_status::ready;
}

class AsioThread final : public io::ServiceThread {
public:
    explicit AsioThread(Vm& vm) : vm_(vm) {
        const io::SignalMask forNewThreads(io::allSignals());
        thread_ = std::async(std::launch::async, Job([this] {
                                 pthread_setname_np(pthread_self(), "service");
                                 context_.run();
                             }));
    }

    /// The thread ends with its last client, and until then may have jobs for the VM.
    ~AsioThread() override {
        vm_.chores.doAll();
        announceStop(vm_);
        post([this] { advanceClients(true); });
        staysRunning_.reset();
        while (!isDone(thread_, 1ms)) {
            vm_.chores.doAll();
        }
        vm_.chores.doAll();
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

    void wake() override {
        post([this] { advanceClients(false); });
    }

    void runOnVm(Job job) override { vm_.post(std::move(job)); }

    void runOnWorker(Job job) override {
        workers_.remove_if([](const auto& each) { return isDone(each); });
        Job once = [job = std::move(job)]() mutable { std::exchange(job, nullptr)(); };
        workers_.push_back(std::async(std::launch::async, std::move(once)));
    }

private:
    void post(Job job) { asio::post(context_.get_executor(), std::move(job)); }

    void listen(io::Descriptor socket, Listener::Admit admit) {
        const auto listener = std::make_shared<Listener>(context_.get_executor(), std::move(socket),
                                                         std::move(admit));
        post([this, listener] { listeners_.emplace_back(listener)->awaitClient(); });
    }

    void advanceClients(bool hasVmEnded) {
        for (const auto& each : listeners_) {
            each->advanceClients(hasVmEnded);
        }
    }

    Vm& vm_;
    asio::io_context context_;
    asio::executor_work_guard<Executor> staysRunning_{context_.get_executor()};
    std::optional<observe::Server> observer_;
    std::vector<std::shared_ptr<Listener>> listeners_;
    std::list<std::future<void>> workers_;
    std::future<void> thread_;
};

}  // namespace

std::unique_ptr<io::ServiceThread> startServiceThread(Vm& vm, bool allowsAttach,
                                                      const std::optional<std::string>& observeAt) {
    std::unique_ptr<AsioThread> thread;
    const auto started = [&]() -> AsioThread& {
        if (thread == nullptr) thread = std::make_unique<AsioThread>(vm);
        return *thread;
    };
    try {
        if (allowsAttach) started().serveAttach();
    } catch (const std::runtime_error& error) {
        fmt::print(stderr, "spyglass: nobody can attach to this VM: {}\n", error.what());
    }
    if (observeAt) started().serveObserve(*observeAt);
    return thread;
}

}  // namespace spyglass
