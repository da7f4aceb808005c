// The VM's event loop on Boost.Asio, which this header hides because it is slow to compile.
//
// Everything runs on the VM's thread. A callback runs inside run() or poll(), never inside the call
// that asks for it, and may make processes ready but must not change the heap.
#pragma once

#include <sys/types.h>

#include <functional>
#include <memory>
#include <span>

#include "probes/support/descriptor.h"
#include "vm/scheduler/event_loop.h"

namespace spyglass {
class Scheduler;
class Vm;
}  // namespace spyglass

namespace spyglass::io {

/// Asio's hold on a descriptor that someone else owns. It puts the descriptor in non-blocking mode.
/// Each callback runs once, or never if the Watch is destroyed first.
class Watch {
public:
    Watch() = default;
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;
    virtual ~Watch() = default;

    virtual void whenReadable(std::function<void()> callback) = 0;
    virtual void whenWritable(std::function<void()> callback) = 0;

    /// For a callback that is slow. The loop runs only a few of these at a time, in order.
    virtual void inTurn(std::function<void()> callback) = 0;

    /// Calls back with a count, 0 at the end, or a negated error number. It needs no epoll_ctl.
    virtual void read(std::span<char> room, std::function<void(ssize_t)> callback) = 0;
};

class Reactor : public EventLoop::Driver {
public:
    /// The VM's reactor, which is made on first use so that start-up never pays for it.
    static Reactor& of(Vm& vm);

    [[nodiscard]] virtual Scheduler& scheduler() const = 0;

    /// The Watch may outlive the reactor, as it does when a VM's heap is destroyed.
    virtual std::unique_ptr<Watch> watch(const Descriptor& descriptor) = 0;

    /// Keeps the descriptor until it is readable, and then closes it and calls back.
    virtual void closeWhenReadable(Descriptor descriptor, std::function<void()> callback) = 0;

    /// Runs every callback that is due, without sleeping.
    virtual void poll() = 0;
};

/// A descriptor that is readable whenever one of its members is. Asio can watch it in place of a
/// descriptor that other programs share, and that must therefore stay in blocking mode.
class ReadableSet {
public:
    ReadableSet();

    /// Fails for what is always readable, such as a regular file.
    bool add(int member);
    void remove(int member);

    [[nodiscard]] Descriptor& descriptor() { return epoll_; }

private:
    Descriptor epoll_;
};

}  // namespace spyglass::io
