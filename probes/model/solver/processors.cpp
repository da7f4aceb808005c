#include "probes/model/solver/processors.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace spyglass::model {
namespace {

/// Among jobs that are all long, short slices would cost many events and change nothing.
Milliseconds sliceAmong(const Processor& processor) {
    constexpr int kMostJobsSeen = 8;
    constexpr double kFewestSlicesInABurst = 8;
    const Milliseconds slice = processor.host->slice;
    const Milliseconds longWork = slice * processor.speed * kFewestSlicesInABurst;
    Milliseconds shortest = Milliseconds::max();
    const Job* job = processor.running;
    for (int seen = 0; job != nullptr && seen < kMostJobsSeen; ++seen, job = job->next) {
        if (job->work <= longWork) return slice;
        shortest = std::min(shortest, job->work);
    }
    return slice * (shortest / longWork);
}

/// As in Scheduler::checkSlice(), it is the first beat by which most of a slice is used.
Milliseconds endOfSlice(const Processor& processor, Milliseconds now) {
    const Milliseconds beat =
        std::clamp(processor.host->slice, Milliseconds(0.05), Milliseconds(1));
    const Milliseconds left = sliceAmong(processor) * 0.75 - processor.running->sliceUsed;
    return beat * (std::floor((now + std::max(left, Milliseconds())) / beat) + 1);
}

void setDue(Processor& processor, Milliseconds now) {
    const Job* job = processor.running;
    processor.due = Milliseconds::max();
    if (job == nullptr) return;
    const Cores* cores = processor.cores;
    const double share = cores == nullptr ? 1 : std::min(1.0, cores->count / cores->wanted);
    processor.speed = processor.host->speed * share;
    processor.due = now + job->work / processor.speed;
    processor.isSliceDue = false;
    if (job->next == nullptr || !job->replica->service->isSliced) return;
    const Milliseconds sliceEnd = endOfSlice(processor, now);
    processor.isSliceDue = sliceEnd < processor.due && sliceEnd > now;
    if (processor.isSliceDue) processor.due = sliceEnd;
}

}  // namespace

Processors::Processors(Network& network) {
    all_.reserve(network.processors.size());
    for (auto& [name, processor] : network.processors) {
        all_.push_back(&processor);
    }
}

Processor& Processors::nextDue() const {
    return **std::ranges::min_element(all_, {}, &Processor::due);
}

Job* Processors::serve(Processor& processor, Milliseconds now) {
    touch(processor, now);
    Job& job = *processor.running;
    if (!processor.isSliceDue) return &job;
    job.sliceUsed = {};
    job.replica->runQueue->addLast(*job.replica->runQueue->takeFirst());
    return nullptr;
}

void Processors::beginBurst(Job& job, Milliseconds work, Milliseconds now) {
    touch(*job.replica->processor, now);
    job.work = work;
    if (std::exchange(job.wantsProcessor, true)) return;
    if (std::exchange(job.goesFirst, false)) return job.replica->runQueue->addFirst(job);
    job.sliceUsed = {};
    job.replica->runQueue->addLast(job);
}

/// A job in a run queue acts only when its burst ends, so it is at the front, on a touched host.
void Processors::release(Job& job) {
    job.goesFirst = false;
    if (std::exchange(job.wantsProcessor, false)) job.replica->runQueue->takeFirst();
}

void Processors::touch(Processor& processor, Milliseconds now) {
    if (std::exchange(processor.isTouched, true)) return;
    touched_.push_back(&processor);
    const Milliseconds elapsed = now - std::exchange(processor.since, now);
    if (Job* job = processor.running) {
        job->work = std::max(job->work - elapsed * processor.speed, Milliseconds());
        job->sliceUsed += elapsed;
    }
}

void Processors::choose(Processor& processor, Milliseconds now) {
    processor.running = nullptr;
    for (const auto& [priority, queue] : processor.runQueues) {
        processor.running = queue.first();
        if (processor.running != nullptr) break;
    }
    const double change = (processor.running != nullptr ? 1 : 0) - processor.busy.level();
    if (change == 0) return;
    processor.busy.set(processor.busy.level() + change, now);
    if (Cores* cores = processor.cores) {
        cores->wanted += change;
        cores->inUse.set(std::min(cores->wanted, cores->count), now);
        for (Processor* neighbour : cores->hosts) {
            touch(*neighbour, now);
        }
    }
}

void Processors::settle(Milliseconds now) {
    // The hosts that choose() touches have only a new speed, and nothing to choose.
    for (std::size_t index = touched_.size(); index > 0; --index) {
        choose(*touched_[index - 1], now);
    }
    for (Processor* each : touched_) {
        setDue(*each, now);
        each->isTouched = false;
    }
    touched_.clear();
}

}  // namespace spyglass::model
