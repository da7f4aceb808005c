#include "vm/scheduler/fiber_table.h"

#include <fmt/core.h>

#include <iterator>
#include <limits>
#include <system_error>

namespace spyglass {

bool FiberTable::canResume(Pid process, const FiberPointer& fiber) const {
    return fiber->state() == Fiber::State::Fresh || (fiber->state() == Fiber::State::Suspended &&
                                                     started_.contains({process, fiber->serial_}));
}

Value FiberTable::resume(Pid process, const FiberPointer& fiber, Value reply) {
    if (fiber->state() == Fiber::State::Fresh) start(process, fiber);
    fiber->transfer_ = reply;
    return run(process, fiber);
}

Value FiberTable::abort(Pid process, const FiberPointer& fiber) {
    fiber->requestAbort(Fiber::AbortState::Aborted);
    return run(process, fiber);
}

void FiberTable::start(Pid process, const FiberPointer& fiber) {
    std::unique_ptr<FiberStack> stack = takeStack();
    fiber->serial_ = ++lastSerial_;
    started_.emplace(std::pair(process, fiber->serial_), fiber);
    fiber->start(std::move(stack));
}

std::unique_ptr<FiberStack> FiberTable::takeStack() try {
    if (started_.size() >= limit_) {
        throw TooManyFibers(fmt::format(
            "{} native calls are under way already. Is there an endless recursion?", limit_));
    }
    if (pool_.empty()) return std::make_unique<FiberStack>();
    std::unique_ptr<FiberStack> stack = std::move(pool_.back());
    pool_.pop_back();
    return stack;
} catch (const std::system_error& error) {
    throw TooManyFibers(error.what());
}

Value FiberTable::run(Pid process, const FiberPointer& fiber) {
    // A fiber that collects may find another's process dead, and unwind that one from here.
    Fiber* const outer = std::exchange(running_, fiber.get());
    fiber->enter();
    running_ = outer;
    if (fiber->state() == Fiber::State::Finished) {
        started_.erase({process, fiber->serial_});
        if (pool_.size() < kMostPooled) pool_.push_back(std::move(fiber->stack_));
        fiber->stack_.reset();
        if (fiber->failure_) std::rethrow_exception(std::exchange(fiber->failure_, nullptr));
    }
    return fiber->transfer_;
}

void FiberTable::abandonEach(Pid process) {
    for (;;) {
        const auto after =
            started_.upper_bound({process, std::numeric_limits<std::uint64_t>::max()});
        if (after == started_.begin() || std::prev(after)->first.first != process) return;
        const FiberPointer innermost = std::prev(after)->second;
        innermost->requestAbort(Fiber::AbortState::Abandoned);
        run(process, innermost);
    }
}

void FiberTable::abandonAll() {
    while (!started_.empty()) {
        abandonEach(started_.rbegin()->first.first);
    }
}

}  // namespace spyglass
