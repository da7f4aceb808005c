#include "runtime/isolates/other_events.h"

#include <algorithm>
#include <tuple>

namespace spyglass::isolates {

void OtherEvents::join(Vm& vm) {
    const auto buffer = std::make_shared<probes::EventBuffer>(whenFull_);
    const std::lock_guard lock(mutex_);
    sources_[idOf(vm)].buffer = buffer;
    vm.probes.subscribe(*buffer, events_);
}

Batched OtherEvents::leave(Vm& vm) {
    const std::lock_guard lock(mutex_);
    Source& source = sources_[idOf(vm)];
    if (source.buffer != nullptr) vm.probes.unsubscribe(*source.buffer);
    source.hasLeft = true;
    co_return;
}

void OtherEvents::mergeInto(std::string& records) {
    const std::size_t ownSize = records.size();
    {
        const std::lock_guard lock(mutex_);
        std::erase_if(sources_, [&](const auto& entry) {
            if (const auto& buffer = entry.second.buffer) {
                buffer->drain(records);
                dropCount_ += buffer->takeDropCount();
            }
            return entry.second.hasLeft;
        });
    }
    if (records.size() == ownSize) return;

    std::vector<std::tuple<Nanoseconds, const char*, std::size_t>> order;
    std::string_view rest = records;
    for (const char* start = rest.data(); const auto record = probes::takeRecord(rest);
         start = rest.data()) {
        order.emplace_back(record->time, start, rest.data() - start);
    }
    std::ranges::sort(order);
    std::string merged;
    merged.reserve(records.size());
    for (const auto& [time, start, size] : order) {
        merged.append(start, size);
    }
    records = std::move(merged);
}

}  // namespace spyglass::isolates
