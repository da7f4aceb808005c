// Tells the value trackers what the guest does. While there are any, the interpreter runs on a
// table that calls in here, and every call has a frame. Otherwise none of this is touched.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "vm/scheduler/process.h"

namespace spyglass {

namespace probes {
struct ValueTally;
}

class ValueTracker;
struct VmCore;

enum class AnalysisId : std::int64_t {};

class ValueAnalysis {
public:
    /// `onChange` is called whenever the events that the analysis needs have changed.
    ValueAnalysis(VmCore& vm, std::function<void()> onChange);
    ValueAnalysis(const ValueAnalysis&) = delete;
    ValueAnalysis& operator=(const ValueAnalysis&) = delete;
    ~ValueAnalysis();

    [[nodiscard]] bool isOn() const { return !trackers_.empty(); }

    /// Call these two from a primitive, or while the VM is not running. Analyses may overlap.
    /// The first throws std::length_error if too many do. The second answers nothing for one that
    /// was dropped, for want of memory or because it took more than the heap's limit.
    AnalysisId start();
    std::optional<probes::ValueTally> stop(AnalysisId id);

    /// It cannot fail.
    void discard(AnalysisId id);

    void noteRunning(const Process& process);
    void countInstruction() { cost_ += 1; }

    // These concern the running process, and are called just before the event that they report.

    void noteEntry(Activation call);
    /// Whatever pops a frame must call one of these two, or its activation never ends.
    void noteExit(Activation call, Value result);
    void noteUnwinding(Activation call, Value answer);  ///< The answer is for a frame further down.
    void noteWrite(Value holder, Value stored);
    void noteLink(Value holder, Value stored);  ///< A store that is no write, as into a box.
    void noteLine(std::uint32_t line);
    void notePrimitive(Activation call);

    void notePrimitiveDone(Activation call, Value result);
    void noteNew(Object* object);
    void noteExitOfAll(const Process& process);

    /// Call these once a collection has found the live objects, while the dead can still be read.
    void forgetDeadYoung();
    void forgetDeadOld();

private:
    template <typename Action>
    void tellAll(const Action& action);

    VmCore& vm_;
    std::function<void()> onChange_;
    std::vector<std::pair<AnalysisId, std::unique_ptr<ValueTracker>>> trackers_;
    std::int64_t cost_ = 0;
    std::int64_t lastId_ = 0;
};

}  // namespace spyglass
