// Work in batches, written as one function. In a coroutine that answers Batched:
//
//   co_yield 1;              counts that much work, and pauses here if the batch is over
//   co_yield otherWork(vm);  does all of that, with its pauses
//   co_yield BatchIsOver();  pauses in any case
//
// Across a pause objects move and processes end. Parameters that are references must outlive the
// work, and a lambda must not be the coroutine, since its captures would not.
#pragma once

#include <coroutine>
#include <exception>
#include <memory>
#include <utility>

#include "vm/base/chores.h"

namespace spyglass {

struct BatchIsOver {};

/// Nothing is done until advance(). To destroy it is to abandon the rest.
class [[nodiscard]] Batched {
public:
    struct promise_type;  // NOLINT(readability-identifier-naming)

    Batched() = default;
    Batched(Batched&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
    Batched& operator=(Batched&& other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~Batched() {
        if (handle_) handle_.destroy();
    }

    /// Goes on until the batch is over. Answers whether all is done, or throws what the work threw.
    bool advance(Batch& batch) {
        if (!resume(batch)) return false;
        rethrow();
        return true;
    }

    void finish() {
        for (Batch endless; !advance(endless);) {
        }
    }

private:
    using Handle = std::coroutine_handle<promise_type>;

    explicit Batched(Handle handle) : handle_(handle) {}
    bool resume(Batch& batch);
    void rethrow() const;

    Handle handle_;
};

// NOLINTBEGIN(readability-identifier-naming): the language chooses these names.
struct Batched::promise_type {
    struct Pause : std::suspend_always {
        [[nodiscard]] bool await_ready() const noexcept { return !isDue; }
        void await_resume() const { std::exchange(promise->inner, Batched()).rethrow(); }

        promise_type* promise;
        bool isDue;
    };

    Batched get_return_object() { return Batched(Handle::from_promise(*this)); }
    static std::suspend_always initial_suspend() noexcept { return {}; }
    static std::suspend_always final_suspend() noexcept { return {}; }
    static void return_void() {}
    void unhandled_exception() { failure = std::current_exception(); }

    Pause yield_value(std::size_t work) { return {{}, this, batch->isOverAfter(work)}; }
    Pause yield_value(BatchIsOver /*tag*/) { return {{}, this, true}; }
    Pause yield_value(Batched&& work) {
        inner = std::move(work);
        return {{}, this, !inner.resume(*batch)};
    }

    Batch* batch = nullptr;
    Batched inner;
    std::exception_ptr failure;
};
// NOLINTEND(readability-identifier-naming)

inline bool Batched::resume(Batch& batch) {
    if (!handle_ || handle_.done()) return true;
    handle_.promise().batch = &batch;
    if (!handle_.promise().inner.resume(batch)) return false;
    handle_.resume();
    return handle_.done();
}

inline void Batched::rethrow() const {
    if (handle_ && handle_.promise().failure) std::rethrow_exception(handle_.promise().failure);
}

/// The work must not throw.
inline Chores::Prepared asChore(Batched work) {
    const auto shared = std::make_shared<Batched>(std::move(work));
    return {[shared](Batch& batch) { return shared->advance(batch); }};
}

}  // namespace spyglass
