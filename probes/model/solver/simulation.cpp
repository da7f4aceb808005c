#include "probes/model/solver/simulation.h"

#include <utility>

namespace spyglass::model {
namespace {

using enum Job::Phase;

Milliseconds gapOf(const Workload& workload) {
    return Seconds(1 / workload.rate);
}

Gate& lockOf(const Job& job, const Step& step) {
    return job.replica->processor->locks[step.target];
}

}  // namespace

Simulation::Simulation(Network& network, const Link& link, std::uint64_t seed,
                       std::function<void()> onTick)
    : onTick_(std::move(onTick)),
      link_(link),
      processors_(network),
      arrivalRandom_(seed),
      random_(~seed) {
    for (Source& source : network.sources) {
        const Workload& workload = *source.workload;
        if (workload.users == 0) think(source, arrivalRandom_.exponential(gapOf(workload)));
        for (int user = 0; user < workload.users; ++user) {
            think(source, arrivalRandom_.draw(workload.think) * arrivalRandom_.fraction());
        }
    }
}

bool Simulation::run(std::int64_t requests, int batch) {
    batch_ = batch;
    for (toIssue_ = requests; toIssue_ > 0;) {
        tick();
        Processor& processor = processors_.nextDue();
        if (!timers_.empty() && timers_.top().due < processor.due) {
            const Timer timer = timers_.top();
            timers_.pop();
            now_ = timer.due;
            advance(*timer.job);
        } else if (processor.running != nullptr) {
            now_ = processor.due;
            if (Job* job = processors_.serve(processor, now_)) advance(*job);
        } else {
            return false;
        }
        while (Job* job = woken_.takeFirst()) {
            tick();
            advance(*job);
        }
        processors_.settle(now_);
    }
    return true;
}

void Simulation::tick() {
    if (++ticks_ == 0) onTick_();
}

void Simulation::advance(Job& job) {
    switch (job.phase) {
        case Thinking: return issue(job);
        case Travelling:
            job.phase = Receiving;
            if (!sleep(job, link_.latency)) return;
            [[fallthrough]];
        case Receiving:
            job.phase = Arriving;
            if (!compute(job, link_.receive / 2)) return;
            [[fallthrough]];
        case Arriving: return admit(job);
        case Serving: return serve(job);
        case Replying:
            job.phase = Returning;
            Processors::release(job);
            if (!sleep(job, link_.latency)) return;
            [[fallthrough]];
        case Returning: return deliver(job);
    }
}

void Simulation::issue(Job& thinker) {
    Source& source = *thinker.source;
    spare_.addFirst(thinker);
    if (source.workload->users == 0) {
        think(source, arrivalRandom_.exponential(gapOf(*source.workload)));
    } else {
        busyUsers_ += 1;
    }
    toIssue_ -= 1;
    Job& request = makeRequest(*source.target, batch_);
    request.source = &source;
    admit(request);
}

void Simulation::think(Source& source, Milliseconds time) {
    Job& thinker = makeJob();
    thinker.phase = Thinking;
    thinker.source = &source;
    timers_.push({now_ + time, &thinker});
}

void Simulation::admit(Job& job) {
    Processors::release(job);
    Gate& workers = job.replica->workers;
    const std::optional<int> limit = job.replica->service->queue;
    job.arrival = now_;
    job.hasFailed = limit && workers.isFull() && workers.waiting.size() >= *limit;
    job.replica->hasRefused |= job.hasFailed;
    if (job.hasFailed) return finish(job);
    job.phase = Serving;
    job.actions = random_.oneOf(job.target->traces);
    if (workers.enter(job, now_)) serve(job);
}

void Simulation::serve(Job& job) {
    if (job.unsent != nullptr && !send(job, *std::exchange(job.unsent, nullptr))) return;
    while (!job.actions.empty() && !job.hasFailed) {
        const Action& action = job.actions.front();
        job.actions = job.actions.subspan(1);
        if (!perform(job, action)) return;
    }
    // A failure skips the rest, but frees the locks that it had taken by then.
    for (std::size_t index = 0; index < job.actions.size(); ++index) {
        if (job.actions[index].sinceLock > index) unlock(job, *job.actions[index].step);
    }
    const bool hasProcessor = job.wantsProcessor;
    Processors::release(job);
    if (Job* next = job.replica->workers.leave(now_)) {
        next->goesFirst = hasProcessor;
        next->sliceUsed = job.sliceUsed;
        woken_.addLast(*next);
    }
    finish(job);
}

bool Simulation::perform(Job& job, const Action& action) {
    const Step& step = *action.step;
    if (step.chance < 1 && random_.fraction() >= step.chance) return true;
    switch (step.kind) {
        case Step::Kind::Cpu: return compute(job, random_.draw(step.time));
        case Step::Kind::Wait: return sleep(job, random_.draw(step.time));
        case Step::Kind::Unlock: unlock(job, step); return true;
        case Step::Kind::Lock: {
            Gate& lock = lockOf(job, step);
            if (lock.isFull()) Processors::release(job);
            return lock.enter(job, now_);
        }
        default: break;
    }
    Job& request = makeRequest(*action.callee, job.batch);
    if (step.kind == Step::Kind::Call) request.caller = &job;
    request.isRemote = request.replica->processor != job.replica->processor;
    if (!request.isRemote || compute(job, link_.send)) return send(job, request);
    job.unsent = &request;
    return false;
}

bool Simulation::send(Job& caller, Job& request) {
    if (request.isRemote) request.phase = Travelling;
    woken_.addLast(request);
    if (request.caller == nullptr) return true;
    Processors::release(caller);
    return false;
}

bool Simulation::compute(Job& job, Milliseconds work) {
    if (work <= Milliseconds()) return true;
    processors_.beginBurst(job, work, now_);
    return false;
}

bool Simulation::sleep(Job& job, Milliseconds time) {
    if (time <= Milliseconds()) return true;
    Processors::release(job);
    timers_.push({now_ + time, &job});
    return false;
}

void Simulation::unlock(Job& job, const Step& step) {
    if (Job* next = lockOf(job, step).leave(now_)) woken_.addLast(*next);
}

void Simulation::finish(Job& job) {
    if (job.batch != Job::kUnmeasured) {
        unfinished_ -= 1;
        if (job.hasFailed) {
            job.target->times.addRefusal();
        } else {
            job.target->times.add(static_cast<std::size_t>(job.batch), now_ - job.arrival);
        }
    }
    if (!job.isRemote) return deliver(job);
    job.phase = Replying;  // The connection's process writes the reply, and needs a turn for that.
    if (compute(job, link_.receive / 2)) advance(job);
}

void Simulation::deliver(Job& job) {
    Source* source = job.source;
    if (job.caller != nullptr) {
        job.caller->hasFailed = job.hasFailed;
        woken_.addLast(*job.caller);
    }
    spare_.addFirst(job);
    if (source != nullptr && source->workload->users > 0) {
        busyUsers_ -= 1;
        think(*source, arrivalRandom_.draw(source->workload->think));
    }
}

Job& Simulation::makeJob() {
    constexpr std::size_t kMostJobs = 2'000'000;
    Job* spare = spare_.takeFirst();
    if (spare == nullptr && jobs_.size() == kMostJobs) {
        throw ModelError("workload: over two million requests would be under way at once");
    }
    return spare != nullptr ? *spare = Job() : jobs_.emplace_back();
}

Job& Simulation::makeRequest(Target& target, int batch) {
    Job& job = makeJob();
    job.target = &target;
    job.replica = &random_.oneOf(target.replicas);
    job.batch = batch;
    if (batch != Job::kUnmeasured) unfinished_ += 1;
    return job;
}

}  // namespace spyglass::model
