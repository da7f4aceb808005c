// One client of the service thread (runtime/inspect/service), as a protocol that knows no socket.
// That thread calls every method, and none may block: VM work and slow work go to other threads.
//
// Any allocation may fail. A job that throws costs its client an error, and nobody else anything.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <future>
#include <memory>
#include <string>
#include <string_view>

#include "vm/base/batched.h"
#include "vm/base/chores.h"

namespace spyglass::io {

class ServiceThread {
public:
    using Job = std::function<void()>;

    ServiceThread() = default;
    ServiceThread(const ServiceThread&) = delete;
    ServiceThread& operator=(const ServiceThread&) = delete;
    virtual ~ServiceThread() = default;

    /// Has every connection advance. Any thread may call it, and it cannot fail.
    virtual void wake() = 0;

    /// These begin in order, between two instructions. It cannot fail.
    virtual void runOnVm(Chores::Prepared chores) = 0;
    virtual void runOnWorker(Job job) = 0;
};

/// What a client is told of an error. It allocates nothing.
const char* causeOf(const std::exception& error);

class ServiceConnection : public std::enable_shared_from_this<ServiceConnection> {
public:
    /// Close and Linger first send what is left. Linger then waits a moment for the client to
    /// close: closing TCP with unread input resets it, and the client may lose the reply.
    enum class Next : std::uint8_t { Read, Wait, Close, Linger };

    struct Step {
        Next next;
        Instant deadline = Instant::max();  ///< To advance again, or to close with output unsent.
    };

    explicit ServiceConnection(ServiceThread& thread);
    ServiceConnection(const ServiceConnection&) = delete;
    ServiceConnection& operator=(const ServiceConnection&) = delete;
    virtual ~ServiceConnection() = default;

    /// No bytes at all mean that the input has ended.
    virtual void receive(std::string_view bytes) = 0;

    /// Does all that it can without waiting.
    virtual Step advance(bool hasVmEnded) = 0;

    /// One of those two has thrown. Tells the client why, and ends the conversation.
    virtual void refuse(const char* cause) = 0;

    /// It must not throw.
    virtual std::string takeOutput() = 0;

    /// The socket has closed. Abandons the job that the VM has, and then has the VM let go of all
    /// that the client had asked for. It cannot fail.
    void hangUp();

protected:
    // What hangUp() does at once, and what it has the VM's thread do. Neither may throw.
    virtual void noteHangUp() = 0;
    virtual void releaseVm() = 0;

    void runOnVm(ServiceThread::Job job);
    void runOnVm(Batched work);
    void runOnWorker(ServiceThread::Job job);

    /// Whether the last job has yet to finish. Throws what that threw.
    bool isBusy();

    /// Whether the VM has done a batch of the job since the last call.
    bool takeProgress() { return hasProgressed_.exchange(false); }

private:
    /// The service thread frees a connection, since that may take long.
    static void letGo(std::shared_ptr<ServiceConnection>& connection);

    ServiceThread& thread_;
    std::future<void> job_;
    Chores::Prepared farewell_;
    std::shared_ptr<ServiceConnection> untilFarewell_;
    std::atomic<bool> hasHungUp_ = false;
    std::atomic<bool> hasProgressed_ = false;
    bool hasUsedVm_ = false;
};

}  // namespace spyglass::io
