#include "runtime/io/workers.h"

#include <pthread.h>

#include <array>
#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

#include "probes/support/signal_mask.h"
#include "runtime/io/thread_memory.h"
#include "vm/vm.h"

namespace spyglass::io {
namespace {

constexpr auto kLongestIdleTime = std::chrono::seconds(2);

Nanoseconds readingOf(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + Nanoseconds(time.tv_nsec);
}

}  // namespace

/// The pool's mutex guards all but the work, which belongs to the thread that takes the job.
class Workers::Job {
public:
    enum class State : std::uint8_t { Queued, Running, Over };

    WorkKind kind{};
    Work work;
    std::function<void()> whenOver;
    std::stop_source stop;
    State state = State::Queued;
    std::list<JobPointer>::iterator place;  ///< In its queue, or among those that are running.
    clockid_t clock{};
    Nanoseconds time{};  ///< While it runs, the clock's reading when it began.
};

class Workers::Pool : public std::enable_shared_from_this<Pool> {
public:
    explicit Pool(Vm& vm) : vm_(&vm) {}

    void add(const JobPointer& job) {
        Lane& lane = laneOf(job->kind);
        {
            const std::lock_guard lock(mutex_);
            if (lane.queue.size() >= lane.idle && lane.threads < lane.limit) addThread(lane);
            job->place = lane.queue.insert(lane.queue.end(), job);
        }
        lane.hasWork.notify_one();
    }

    void cancel(Job& job) {
        job.stop.request_stop();
        std::unique_lock lock(mutex_);
        if (job.state != Job::State::Queued) return;
        job.work = nullptr;
        conclude(job, laneOf(job.kind).queue, lock);
    }

    bool hasBegun(const Job& job) {
        const std::lock_guard lock(mutex_);
        return job.state != Job::State::Queued;
    }

    Nanoseconds timeOf(const Job& job) {
        const std::lock_guard lock(mutex_);
        return job.state == Job::State::Running ? readingOf(job.clock) - job.time : job.time;
    }

    /// Waits for whatever could read the heap or leave the disk half changed, and for every
    /// thread that has no job, since it may be telling the VM of its last.
    void close() {
        std::unique_lock lock(mutex_);
        vm_ = nullptr;
        for (Lane& lane : lanes_) {
            std::erase_if(lane.queue, [](auto& each) { return each->kind != WorkKind::Changes; });
            lane.hasWork.notify_all();
        }
        for (const JobPointer& each : running_) {
            each->stop.request_stop();
        }
        threadEnded_.wait(lock, [&] {
            const auto leftBehind = std::ranges::count_if(running_, [](const JobPointer& each) {
                return each->kind == WorkKind::Reads || each->kind == WorkKind::Waits;
            });
            return std::cmp_equal(threadCount_, leftBehind);
        });
    }

private:
    struct Lane {
        std::size_t limit;
        std::size_t threads = 0;
        std::size_t idle = 0;
        std::list<JobPointer> queue;
        std::condition_variable hasWork;
    };

    Lane& laneOf(WorkKind kind) {
        if (kind == WorkKind::Computes) return lanes_[0];
        return kind == WorkKind::Waits ? lanes_[2] : lanes_[1];
    }

    /// The thread inherits the mask, so it takes no signal, not even for a reader that has gone.
    void addThread(Lane& lane) try {
        const SignalMask mask(allSignals());
        std::thread([pool = shared_from_this(), &lane] {
            pool->serve(lane);
            releaseFreedMemory();
        }).detach();
        lane.threads += 1;
        threadCount_ += 1;
    } catch (const std::system_error&) {
        if (lane.threads == 0) throw std::bad_alloc();
    }

    void serve(Lane& lane) {
        pthread_setname_np(pthread_self(), "spyglass-worker");
        if (&lane == &laneOf(WorkKind::Computes)) {
            const sched_param none{};  // So that waking it never takes the core from the VM.
            pthread_setschedparam(pthread_self(), SCHED_BATCH, &none);
        }
        std::unique_lock lock(mutex_);
        for (;;) {
            lane.idle += 1;
            lane.hasWork.wait_for(lock, kLongestIdleTime,
                                  [&] { return !lane.queue.empty() || vm_ == nullptr; });
            lane.idle -= 1;
            if (lane.queue.empty()) break;
            running_.splice(running_.begin(), lane.queue, lane.queue.begin());
            run(*running_.front(), lock);
        }
        lane.threads -= 1;
        threadCount_ -= 1;
        threadEnded_.notify_all();
    }

    void run(Job& job, std::unique_lock<std::mutex>& lock) {
        pthread_getcpuclockid(pthread_self(), &job.clock);
        job.time = readingOf(job.clock);
        job.state = Job::State::Running;
        lock.unlock();
        std::exchange(job.work, nullptr)(job.stop.get_token());
        lock.lock();
        job.time = readingOf(job.clock) - job.time;
        conclude(job, running_, lock);
    }

    /// The VM is told without the lock. It may wake at once and take this thread's core, and would
    /// then wait for the lock until this thread had another turn.
    void conclude(Job& job, std::list<JobPointer>& list, std::unique_lock<std::mutex>& lock) {
        job.state = Job::State::Over;
        std::function<void()> whenOver = std::exchange(job.whenOver, nullptr);
        list.erase(job.place);
        Vm* const vm = vm_;
        lock.unlock();
        if (vm != nullptr && whenOver) vm->post(std::move(whenOver));
        lock.lock();
    }

    std::mutex mutex_;
    Vm* vm_;  ///< Null once it has gone.
    /// More compute than there are cores, so that a short job need not wait for a few long ones.
    std::array<Lane, 3> lanes_{{{.limit = std::max(8U, std::thread::hardware_concurrency())},
                                {.limit = 32},
                                {.limit = 1024}}};
    std::list<JobPointer> running_;
    std::size_t threadCount_ = 0;
    std::condition_variable threadEnded_;
};

Workers::Workers(Vm& vm) : pool_(std::make_shared<Pool>(vm)) {}

Workers::~Workers() {
    pool_->close();
}

Workers::JobPointer Workers::start(WorkKind kind, Work work, std::function<void()> whenOver) {
    auto job = std::make_shared<Job>();
    job->kind = kind;
    job->work = std::move(work);
    job->whenOver = std::move(whenOver);
    pool_->add(job);
    return job;
}

void Workers::cancel(Job& job) {
    pool_->cancel(job);
}

bool Workers::hasBegun(const Job& job) const {
    return pool_->hasBegun(job);
}

Nanoseconds Workers::timeOf(const Job& job) const {
    return pool_->timeOf(job);
}

}  // namespace spyglass::io
