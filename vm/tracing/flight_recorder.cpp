#include "vm/tracing/flight_recorder.h"

#include <fmt/core.h>

#include <algorithm>

#include "probes/events/selection.h"
#include "probes/reports/traces/trace_writer.h"
#include "vm/base/paged_table.h"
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

    [[nodiscard]] std::size_t size() const { return size_; }

    void setSize(std::size_t eventCount) {
        hub_.unsubscribe(*this);
        ring_ = {};
        size_ = eventCount;
        next_ = heardCount_ = 0;
        if (eventCount > 0) hub_.subscribe(*this, recordedEvents());
    }

    [[nodiscard]] std::size_t heardCount() const { return heardCount_; }

    /// The event of that number, from 0, unless it is gone.
    [[nodiscard]] const std::string* find(std::size_t number) const {
        const bool isKept = number < heardCount_ && heardCount_ - number <= size_;
        return isKept ? ring_.find(number % size_) : nullptr;
    }

private:
    void hear(const probes::Firing& firing) override try {
        constexpr std::size_t kLongestText = 200;
        probes::RecordEncoder(firing, kLongestText).assignTo(ring_[next_]);
        if (++next_ == size_) next_ = 0;
        heardCount_ += 1;
    } catch (const std::bad_alloc&) {
        return;  // The event is lost.
    }

    probes::Hub& hub_;
    PagedTable<std::string> ring_;  ///< A record in each. They keep their memory for the next.
    std::size_t size_ = 0;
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

Batched FlightRecords::take(Vm& vm) {
    constexpr std::size_t kRecordsInChunk = 512;
    const auto* recorder = vm.findExtension<FlightRecorder>();
    if (recorder == nullptr || recorder->size() == 0) co_return;
    const std::size_t end = heardCount.emplace(recorder->heardCount());
    for (std::size_t number = end - std::min(end, recorder->size()); number < end; ++number) {
        if (const std::string* record = recorder->find(number)) {
            if (count++ % kRecordsInChunk == 0) chunks.emplace_back();
            chunks.back() += *record;
        }
        co_yield 1;
    }
}

std::string FlightRecords::report() const {
    if (!heardCount) return "";
    std::string text =
        fmt::format("flight recorder: the last {} of {} events\n", count, *heardCount);
    const auto writer = probes::TraceWriter::make(probes::TraceFormat::Text, recordedEvents(),
                                                  [&](std::string_view lines) {
                                                      text += lines;
                                                      return true;
                                                  });
    for (std::string_view bytes : chunks) {
        while (const auto record = probes::takeRecord(bytes)) {
            writer->write({}, *record);
        }
    }
    writer->finish();
    return text;
}

std::string flightReport(Vm& vm) {
    FlightRecords copy;
    copy.take(vm).finish();
    return copy.report();
}

}  // namespace spyglass
