// The primitives with which the library's NativeJob waits for a worker thread.
#include "runtime/primitives/worker.h"

#include <array>
#include <system_error>

#include "runtime/primitives/families.h"
#include "runtime/primitives/host.h"
#include "vm/core/calls.h"

namespace spyglass {
namespace {

using io::Workers;

/// How often a profile is told of the time that a job has used, and asks whether one has begun.
constexpr auto kChargingInterval = std::chrono::milliseconds(20);
constexpr auto kQueuedInterval = std::chrono::seconds(1);

Value answerBySendingToClass(Vm& vm, LibraryName className, LibraryName selector, Value argument) {
    const Value receiver = vm.libraryGlobal(className);
    return answerBySending(vm, &vm.classes.classOf(receiver), vm.symbols.intern(selector),
                           std::array{receiver, argument});
}

Conclusion perform(const Work& work, const std::stop_token& stop) try {
    return work(stop);
} catch (const std::bad_alloc&) {
    return answering(Value::exhausted());
} catch (const std::length_error&) {
    return answering(Value::exhausted());
} catch (const std::system_error& error) {
    return answering(refusal(error.code().value()));
} catch (const std::exception& error) {
    return [text = std::string(error.what())](Vm& vm) {
        return answerBySendingToClass(vm, "HostError",
                                      "signal:", makeString(vm.heap, text).value());
    };
}

/// The worker sets the conclusion, and the VM reads it only once it has heard that the job is over.
struct Progress {
    Conclusion conclusion;
    bool isOver = false;
    WaitId waiter;
};

struct PendingJob : Resource {
    WorkKind kind{};
    const char* name = nullptr;
    Workers::JobPointer job;
    std::shared_ptr<Progress> progress = std::make_shared<Progress>();  ///< Null once it is let go.
    Nanoseconds charged{};
};

using JobHandle = Native<PendingJob>;

/// The time goes to the primitive that started the job.
void chargeTime(Vm& vm, PendingJob& pending) {
    const Nanoseconds used = vm.extension<Workers>().timeOf(*pending.job);
    const Nanoseconds gain = used - std::exchange(pending.charged, used);
    if (!vm.profiler.samplesTime()) return;
    for (const Activation call : vm.process().stack.top()) {
        const LinkedMethod& method = call.code().method;
        const bool isOurs =
            method.owner != nullptr && method.owner->instanceSide().name == "NativeJob";
        if (!isOurs && !method.isOf("BlockClosure")) {
            return vm.profiler.noteWork(vm.process(), call, gain);
        }
    }
}

/// Answers true once the job is over, and false whenever it has waited for a while.
bool awaitJob(Vm& vm, Unused /*self*/, JobHandle pending) {
    if (pending->progress == nullptr) return true;
    chargeTime(vm, *pending);
    if (pending->progress->isOver) return true;
    const bool computes = pending->kind == WorkKind::Computes;
    std::optional<Instant> deadline;
    if (computes) {
        const bool isQueued =
            !vm.extension<Workers>().hasBegun(*pending->job) && !vm.profiler.samplesTime();
        deadline = vm.clock.now() + (isQueued ? Nanoseconds(kQueuedInterval) : kChargingInterval);
    }
    pending->progress->waiter = vm.scheduler.waitOutside({pending->name, -1, computes}, deadline);
    return false;
}

Value concludeJob(Vm& vm, Unused /*self*/, JobHandle pending) {
    const std::shared_ptr<Progress> progress = pending->progress;
    if (progress == nullptr || !progress->isOver || !progress->conclusion) return Value::failed();
    const Value answer = progress->conclusion(vm);
    if (answer != Value::exhausted()) pending->progress.reset();
    return answer;
}

/// Answers whether the process must wait for the job all the same.
bool cancelJob(Vm& vm, Unused /*self*/, JobHandle pending) {
    if (pending->kind == WorkKind::Changes) return true;
    vm.extension<Workers>().cancel(*pending->job);
    pending->progress.reset();
    return false;
}

void dropJob(Unused /*self*/, JobHandle pending) {
    pending->progress.reset();
}

struct Task {
    Work work;
    std::function<void()> whenOver;
};

/// Answers null if there is no thread to be had.
std::unique_ptr<PendingJob> tryToStart(Vm& vm, WorkKind kind, const char* name,
                                       const std::shared_ptr<Task>& task) try {
    auto pending = std::make_unique<PendingJob>();
    pending->kind = kind;
    pending->name = name;
    pending->job = vm.extension<Workers>().start(
        kind,
        [progress = pending->progress, task](const std::stop_token& stop) {
            progress->conclusion = perform(std::exchange(task->work, nullptr), stop);
        },
        [&vm, progress = pending->progress, task] {
            progress->isOver = true;
            if (task->whenOver) task->whenOver();
            vm.scheduler.retry(progress->waiter);
        });
    return pending;
} catch (const std::bad_alloc&) {
    return nullptr;
}

}  // namespace

bool worksOnTheSpot(const Vm& vm, WorkKind kind) {
    return kind != WorkKind::Waits && (vm.clock.isVirtual() || vm.process().atomicDepth > 0);
}

Value answerFromWorker(Vm& vm, WorkKind kind, const char* name, Work work,
                       std::function<void()> whenOver) {
    const auto task = std::make_shared<Task>(Task{std::move(work), std::move(whenOver)});
    if (auto pending = worksOnTheSpot(vm, kind) ? nullptr : tryToStart(vm, kind, name, task)) {
        vm.heap.noteExternal(4 * sizeof(PendingJob));
        return answerBySendingToClass(vm, "NativeJob",
                                      "run:", makeNative(vm.heap, std::move(pending)));
    }
    const Conclusion conclusion = perform(task->work, {});
    if (task->whenOver) task->whenOver();
    return conclusion(vm);
}

PrimitiveRows workerPrimitives() {
    static constexpr std::array kRows{
        primitive<awaitJob>("jobAwait"),
        primitive<concludeJob>("jobConclude"),
        primitive<cancelJob>("jobCancel"),
        primitive<dropJob>("jobDrop"),
    };
    return kRows;
}

}  // namespace spyglass
