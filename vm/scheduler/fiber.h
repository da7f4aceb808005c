// Native code that can stop halfway, while guest code runs. The rules:
//
//  - A fiber runs only inside a primitive of its process, and the interpreter never runs on one. To
//    call guest code it suspends with a request, which the library's Fiber serves.
//  - Objects move while it is suspended. It holds them across that in Roots on its own stack.
//  - Its stack is never just dropped. If the guest will not come back, suspend() throws Aborted.
#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>

#include "vm/object/value.h"
#include "vm/scheduler/fiber_context.h"
#include "vm/scheduler/fiber_stack.h"

namespace spyglass {

class Fiber {
public:
    /// Not a std::exception, so that code which handles errors lets it pass.
    struct Aborted {};

    enum class State : std::uint8_t { Fresh, Running, Suspended, Finished };

    enum class AbortState : std::uint8_t {
        Normal,
        Aborted,   ///< The guest is unwinding past it. Its destructors may still call guest code.
        Abandoned  ///< Its process or its VM has gone. It must leave the heap alone.
    };

    using Body = std::function<Value(Fiber&)>;

    explicit Fiber(Body body) : body_(std::move(body)) {}
    Fiber(const Fiber&) = delete;
    Fiber& operator=(const Fiber&) = delete;
    ~Fiber() = default;

    /// For the body: hands the request to whoever resumed the fiber, and answers the next reply.
    Value suspend(Value request);

    [[nodiscard]] State state() const { return state_; }
    /// Counts from 1 within a VM, once the fiber has started.
    [[nodiscard]] std::uint64_t serial() const { return serial_; }
    [[nodiscard]] AbortState abortState() const { return abortState_; }
    [[nodiscard]] bool isCallersStack() const { return context_ && context_->isCallersStack(); }

private:
    friend class FiberTable;

    void start(std::unique_ptr<FiberStack> stack);
    void enter();
    void requestAbort(AbortState state);
    static void run(void* fiber) noexcept;

    Body body_;
    std::unique_ptr<FiberStack> stack_;
    std::optional<FiberContext> context_;
    Value transfer_;  ///< Passed in a switch. Nothing collects meanwhile, so it is not a root.
    std::exception_ptr failure_;
    std::uint64_t serial_ = 0;
    State state_ = State::Fresh;
    AbortState abortState_ = AbortState::Normal;
    bool isAbortDue_ = false;
};

}  // namespace spyglass
