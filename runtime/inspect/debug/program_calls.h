#pragma once

#include "runtime/inspect/debug/call_trace.h"
#include "runtime/isolates/visits.h"

namespace spyglass::debug {

/// A CallTrace in every isolate, with one limit for them all. Their threads may call the sink at
/// once.
class ProgramCallTrace {
public:
    using Sink = std::function<void(Vm&, CallTrace::News, std::string_view line)>;

    ProgramCallTrace(Vm& vm, const CallTraceRequest& request, const Sink& sink)
        : traces_(std::make_shared<Traces>(vm.clock.now(), request, sink)),
          own_(traces_->makeFor(vm)),
          company_(vm, traces_) {}

    /// After this the sink is called only from the thread of that VM.
    Batched leaveOthers(Vm& vm) { return company_.dismiss(vm); }

private:
    class Traces final : public isolates::Companion {
    public:
        Traces(Instant start, CallTraceRequest request, Sink sink)
            : request_(std::move(request)), sink_(std::move(sink)) {
            request_.start = start;
        }

        std::unique_ptr<CallTrace> makeFor(Vm& vm) const {
            return std::make_unique<CallTrace>(
                vm, request_, [&vm, sink = sink_](auto news, auto line) { sink(vm, news, line); });
        }

        void join(Vm& vm) override { others_.of(vm) = makeFor(vm); }

        Batched leave(Vm& vm) override {
            others_.of(vm) = nullptr;
            co_return;
        }

    private:
        CallTraceRequest request_;
        Sink sink_;
        isolates::ByIsolate<std::unique_ptr<CallTrace>> others_;
    };

    std::shared_ptr<Traces> traces_;
    std::unique_ptr<CallTrace> own_;
    isolates::Company company_;
};

}  // namespace spyglass::debug
