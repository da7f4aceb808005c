#include "vm/scheduler/fiber.h"

#include <utility>

namespace spyglass {

Value Fiber::suspend(Value request) {
    // Code that caught Aborted and carried on gets it again, or it could outlive a `terminate`.
    const bool isInDestructor = std::uncaught_exceptions() > 0;
    if (abortState_ == AbortState::Abandoned) throw Aborted{};
    if (abortState_ == AbortState::Aborted && !isInDestructor) throw Aborted{};
    transfer_ = request;
    state_ = State::Suspended;
    context_->leave();
    if (std::exchange(isAbortDue_, false)) throw Aborted{};
    return transfer_;
}

void Fiber::start(std::unique_ptr<FiberStack> stack) {
    stack_ = std::move(stack);
    context_.emplace(stack_->bytes(), run, this);
}

void Fiber::enter() {
    state_ = State::Running;
    context_->enter();
    if (state_ == State::Finished) context_.reset();
}

void Fiber::requestAbort(AbortState state) {
    abortState_ = state;
    isAbortDue_ = true;
}

void Fiber::run(void* fiber) noexcept {
    auto& self = *static_cast<Fiber*>(fiber);
    try {
        self.transfer_ = self.body_(self);
    } catch (...) {
        if (self.abortState_ == AbortState::Normal) self.failure_ = std::current_exception();
    }
    if (self.abortState_ != AbortState::Normal) self.transfer_ = Value::nil();
    self.state_ = State::Finished;
    self.body_ = nullptr;
}

}  // namespace spyglass
