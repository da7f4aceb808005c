#include "vm/scheduler/process.h"

#include <fmt/core.h>

#include "probes/support/pid_text.h"
#include "vm/object/views.h"

namespace spyglass {

ProcessTimes Process::timesAt(Instant now) const {
    ProcessTimes total = times;
    if (isAlive()) total.in(state) += now - since;
    return total;
}

std::string Process::label() const {
    const Value* name = kernelSlot(object, Name);
    if (name != nullptr && String::accepts(*name)) return String(*name).utf8();
    const std::string& path = origin->method.definition->file->path();
    return fmt::format("{}:{}", path.substr(path.rfind('/') + 1), origin->function.position.line);
}

std::string Process::description() const {
    return fmt::format("{} {}", probes::pidText(static_cast<std::int64_t>(pid)), label());
}

bool Process::hasTies() const {
    const Value* ties = kernelSlot(object, Ties);
    return ties != nullptr && !ties->isNil();
}

bool Process::isOnRoute() const {
    const Value* route = kernelSlot(object, Route);
    return route != nullptr && String::accepts(*route);
}

void Process::noteOutcome(Heap& heap, Value reason) const {
    Value* outcome = kernelSlot(object, Outcome);
    if (outcome != nullptr && outcome->isNil()) heap.store(object.asObject(), *outcome, reason);
}

}  // namespace spyglass
