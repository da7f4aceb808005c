#include "runtime/io/service_connection.h"

#include <utility>

namespace spyglass::io {
namespace {

Batched inOneBatch(ServiceThread::Job job) {
    job();
    co_return;
}

}  // namespace

const char* causeOf(const std::exception& error) {
    const bool isMemory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
    return isMemory ? "there is not enough memory for that" : error.what();
}

ServiceConnection::ServiceConnection(ServiceThread& thread)
    : thread_(thread), farewell_(Chores::prepare([this] {
          releaseVm();
          std::shared_ptr<ServiceConnection> self = std::move(untilFarewell_);
          letGo(self);
      })) {}

void ServiceConnection::letGo(std::shared_ptr<ServiceConnection>& connection) {
    ServiceThread& thread = connection->thread_;
    connection = nullptr;
    thread.wake();
}

void ServiceConnection::hangUp() {
    if (hasHungUp_.exchange(true)) return;
    noteHangUp();
    if (!hasUsedVm_) return;
    untilFarewell_ = shared_from_this();
    thread_.runOnVm(std::move(farewell_));
}

void ServiceConnection::runOnVm(ServiceThread::Job job) {
    runOnVm(inOneBatch(std::move(job)));
}

void ServiceConnection::runOnVm(Batched work) {
    struct Task {
        Batched work;
        std::promise<void> outcome;
    };
    const auto task = std::make_shared<Task>();
    task->work = std::move(work);
    Chores::Prepared chore;
    chore.emplace_back([self = shared_from_this(), task](Batch& batch) mutable {
        try {
            self->hasProgressed_ = true;
            if (!self->hasHungUp_ && !task->work.advance(batch)) return false;
            task->outcome.set_value();
        } catch (const std::exception&) {
            task->outcome.set_exception(std::current_exception());
        }
        task->work = {};
        letGo(self);
        return true;
    });
    job_ = task->outcome.get_future();
    hasUsedVm_ = true;
    thread_.runOnVm(std::move(chore));
}

void ServiceConnection::runOnWorker(ServiceThread::Job job) {
    const auto task = std::make_shared<std::packaged_task<void()>>(std::move(job));
    std::future<void> outcome = task->get_future();
    thread_.runOnWorker([self = shared_from_this(), task]() mutable {
        (*task)();
        letGo(self);
    });
    job_ = std::move(outcome);
}

bool ServiceConnection::isBusy() {
    if (job_.valid() && job_.wait_for(Nanoseconds(0)) == std::future_status::ready) job_.get();
    return job_.valid();
}

}  // namespace spyglass::io
