// Classifies each write for every activation that it was made in. See docs/value-analysis.md.
//
// Each process has a shadow of its stack, and an object that only it can reach is owned by one of
// those activations: the one that made it, and then each caller that it survives into.
//
//  - A write to an owned object is `parameter` for every activation above the owner. Counters sum
//    upward on return, so adding 1 at the top and taking 1 at the owner says that in constant time.
//    For the owner itself the write is pending, until it ends or the object is shared.
//  - Storing an object into another anchors it at the other's owner, for good.
//  - An activation that ends traces only its own objects: from those anchored in its callers, and
//    then from its result. What neither reaches is captured, and the rest passes to the caller.
//  - A dead object hands its anchor to what it points at, and its pending writes are settled as
//    that anchor will have them. So no count depends on when the collector ran.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "vm/scheduler/process.h"
#include "vm/value/value_methods.h"
#include "vm/value/value_records.h"

namespace spyglass {

struct ShadowStack {
    struct Call {
        TrackedMethod* method = nullptr;
        TrackedMethod* user = nullptr;  ///< The innermost method so far that is not the library's.
        std::size_t frameOffset = 0;
        std::size_t firstObject = 0;  ///< It owns those from here to its callee's first.
        std::uint64_t firstSerial = 0;
        std::int64_t costBefore = 0;
        probes::WriteCounts writes;  ///< The unresolved ones are pending, and none is returned.
        Site site;                   ///< Where an object made now is attributed.
        bool isOutermost = false;
    };

    std::vector<Call> activations;
    std::vector<RecordId> objects;
    std::size_t retiredCount = 0;           ///< Among the objects.
    std::vector<TrackedMethod*> outermost;  ///< The methods that it is in, each once.
    std::int64_t costOfOthers = 0;          ///< Valid while its process runs.
    std::int64_t cost = 0;                  ///< Valid while it does not.
};

class ValueTracker {
public:
    /// `cost` is the VM's running count.
    ValueTracker(const Heap& heap, const std::int64_t& cost)
        : records_(heap), cost_(cost), costAtStart_(cost) {}

    /// All that follows concerns this process.
    void switchTo(Pid pid);

    /// Does nothing if it has been told of this frame already.
    void enter(Activation call, std::size_t offset);
    void exit(Activation call, std::size_t offset, Value result);
    void unwind(std::size_t offset, Value answer);
    [[nodiscard]] bool isIn(std::size_t offset) const {
        return !stack_->activations.empty() && stack_->activations.back().frameOffset == offset;
    }

    /// The process has ended, with whatever frames it still had.
    void exitAll();

    void noteLine(std::uint32_t line);
    void noteNew(Object* object);
    void noteWrites(Value holder, std::int64_t count);
    void noteOutput(std::int64_t count);
    void noteLink(Value holder, Value stored);
    void share(Value value);

    /// The objects that the top activation has made.
    template <typename Visitor>
    void forEachOwned(const Visitor& visit) {
        for (const RecordId id :
             std::span(stack_->objects).subspan(stack_->activations.back().firstObject)) {
            if (Object* object = records_[id].object) visit(object);
        }
    }

    /// Roughly what its records of objects take.
    [[nodiscard]] std::size_t bytes() const { return records_.bytes(); }

    void forgetDeadYoung();
    void forgetDeadOld();

    /// Writes to objects that unfinished activations own are reported as unresolved.
    probes::ValueTally finish(ClassTable& classes) &&;

private:
    using ShadowCall = ShadowStack::Call;

    enum class Ending : bool { Done, CutShort };

    void pop(Value result, bool isResultUsed, Ending ending);
    bool affordsTracing(const ShadowCall& top);
    void classOwned(ShadowCall& top, Value result, probes::WriteCounts& counts);
    std::int64_t reach(RecordId start, std::uint64_t firstSerial);
    static void capture(const ShadowCall& capturer, const ValueRecord& record);
    static std::uint32_t ownerOf(const ValueRecord& record);
    void retire(ValueRecord& record);
    void settleDead(const std::vector<RecordId>& dead);
    void compact(ShadowStack& stack);
    [[nodiscard]] std::int64_t processCost() const { return cost_ - stack_->costOfOthers; }

    ValueRecords records_;
    ValueMethods methods_;
    std::unordered_map<Pid, ShadowStack> stacks_;
    ShadowStack* stack_ = &stacks_[Pid::Vm];
    Pid pid_ = Pid::Vm;
    std::uint64_t nextSerial_ = 0;
    const std::int64_t& cost_;
    std::int64_t costAtStart_;

    /// The steps that tracing has taken: for all activations, and for those inside a recursion.
    std::int64_t steps_ = 0;
    std::int64_t recursiveSteps_ = 0;
    std::vector<RecordId> unscanned_;
};

}  // namespace spyglass
