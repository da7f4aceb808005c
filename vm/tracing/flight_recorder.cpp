#include "vm/tracing/flight_recorder.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "probes/events/selection.h"
#include "probes/reports/traces/trace_writer.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

probes::EventSet recordedEvents() {
    return probes::selectEvents(
        "process_*,scheduler_*,message_*,semaphore_*,timer_*,io_*,gc_*,exception_unhandled");
}

class FlightRecorder final : private probes::Subscriber {
public:
    explicit FlightRecorder(Vm& vm) : hub_(vm.probes) {}
    ~FlightRecorder() override { hub_.unsubscribe(*this); }

    [[nodiscard]] std::size_t size() const { return ring_.size(); }

    void setSize(std::size_t eventCount) {
        hub_.unsubscribe(*this);
        ring_ = std::vector<std::string>(eventCount);
        next_ = heardCount_ = 0;
        if (eventCount > 0) hub_.subscribe(*this, recordedEvents());
    }

    [[nodiscard]] std::string report() const {
        if (ring_.empty()) return "";
        std::string text = fmt::format("flight recorder: the last {} of {} events\n",
                                       std::min(heardCount_, ring_.size()), heardCount_);
        const auto writer = probes::TraceWriter::make(probes::TraceFormat::Text, recordedEvents(),
                                                      [&](std::string_view lines) {
                                                          text += lines;
                                                          return true;
                                                      });
        for (std::size_t age = 0; age < ring_.size(); ++age) {
            std::string_view bytes = ring_[(next_ + age) % ring_.size()];
            if (const auto record = probes::takeRecord(bytes)) writer->write({}, *record);
        }
        writer->finish();
        return text;
    }

private:
    void hear(const probes::Firing& firing) override {
        constexpr std::size_t kLongestText = 200;
        probes::RecordEncoder(firing, kLongestText).assignTo(ring_[next_]);
        if (++next_ == ring_.size()) next_ = 0;
        heardCount_ += 1;
    }

    probes::Hub& hub_;
    std::vector<std::string> ring_;  ///< A record in each. They keep their memory for the next.
    std::size_t next_ = 0;
    std::size_t heardCount_ = 0;
};

}  // namespace

void setFlightRecorderSize(Vm& vm, std::size_t eventCount) {
    vm.extension<FlightRecorder>().setSize(eventCount);
}

std::size_t flightRecorderSize(Vm& vm) {
    const auto* recorder = vm.findExtension<FlightRecorder>();
    return recorder == nullptr ? 0 : recorder->size();
}

std::string flightReport(Vm& vm) {
    const auto* recorder = vm.findExtension<FlightRecorder>();
    return recorder == nullptr ? "" : recorder->report();
}

}  // namespace spyglass
