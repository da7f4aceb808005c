// One client of the service thread (runtime/inspect/service), as a protocol that knows no socket.
// That thread calls every method, and none may block: VM work and slow work go to other threads.
#pragma once

#include <cstdint>
#include <functional>
#include <future>
#include <memory>
#include <string>
#include <string_view>

#include "vm/base/clock.h"

namespace spyglass::io {

class ServiceThread {
public:
    using Job = std::function<void()>;

    ServiceThread() = default;
    ServiceThread(const ServiceThread&) = delete;
    ServiceThread& operator=(const ServiceThread&) = delete;
    virtual ~ServiceThread() = default;

    /// Has every connection advance. Any thread may call it.
    virtual void wake() = 0;

    /// These jobs run in order, between two instructions.
    virtual void runOnVm(Job job) = 0;
    virtual void runOnWorker(Job job) = 0;
};

class ServiceConnection : public std::enable_shared_from_this<ServiceConnection> {
public:
    /// Close and Linger first send what is left. Linger then waits a moment for the client to
    /// close: closing TCP with unread input resets it, and the client may lose the reply.
    enum class Next : std::uint8_t { Read, Wait, Close, Linger };

    struct Step {
        Next next;
        Instant deadline = Instant::max();  ///< To advance again, or to close with output unsent.
    };

    explicit ServiceConnection(ServiceThread& thread) : thread_(thread) {}
    ServiceConnection(const ServiceConnection&) = delete;
    ServiceConnection& operator=(const ServiceConnection&) = delete;
    virtual ~ServiceConnection() = default;

    /// No bytes at all mean that the input has ended.
    virtual void receive(std::string_view bytes) = 0;

    /// Does all that it can without waiting. If it throws, the connection is closed.
    virtual Step advance(bool hasVmEnded) = 0;

    virtual std::string takeOutput() = 0;

    /// The socket has closed. Has the VM let go of all that the client had asked for.
    virtual void hangUp() = 0;

protected:
    void runOnVm(ServiceThread::Job job) { thread_.runOnVm(track(std::move(job))); }
    void runOnWorker(ServiceThread::Job job) { thread_.runOnWorker(track(std::move(job))); }

    /// Whether the last job has yet to finish. Throws what that threw.
    bool isBusy() {
        if (job_.valid() && job_.wait_for(Nanoseconds(0)) == std::future_status::ready) job_.get();
        return job_.valid();
    }

private:
    ServiceThread::Job track(ServiceThread::Job job) {
        const auto task = std::make_shared<std::packaged_task<void()>>(std::move(job));
        job_ = task->get_future();
        return [self = shared_from_this(), task] {
            (*task)();
            self->thread_.wake();
        };
    }

    ServiceThread& thread_;
    std::future<void> job_;
};

}  // namespace spyglass::io
