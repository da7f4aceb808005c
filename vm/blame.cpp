#include "vm/blame.h"

#include <algorithm>
#include <new>
#include <ranges>

#include "vm/heap/mark_set.h"
#include "vm/heap/tracer.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

/// Adds up the bytes that it reaches.
class Weigher final : public Tracer {
public:
    explicit Weigher(Roots& roots) : Tracer(roots) {}

    void drain() override {
        while (!unscanned_.empty()) {
            Object* object = unscanned_.back();
            unscanned_.pop_back();
            bytes_ += object->byteSize();
            scan(object, true, [this](std::span<const Value> values) {
                std::ranges::for_each(values, [this](Value each) { add(each); });
            });
        }
    }

    /// The bytes that the roots since the last call have added.
    std::size_t takeBytes() {
        drain();
        return std::exchange(bytes_, 0);
    }

private:
    [[nodiscard]] bool isReached(Value value) const override { return marks_.has(value); }
    void reachRoot(Value value, const RootName& /*name*/) override { add(value); }
    void add(Value value) {
        if (marks_.add(value)) unscanned_.push_back(value.asObject());
    }

    MarkSet marks_;
    std::vector<Object*> unscanned_;
    std::size_t bytes_ = 0;
};

struct Suspect {
    Process* process;
    std::size_t bytes = ~std::size_t{0};
};

/// Lowers each suspect's bytes to what it adds to the globals and to the suspects before it.
/// Answers the heaviest, if it outweighs all that is no suspect's own.
Process* weighInTurn(Vm& vm, auto&& suspects) {
    Weigher weigher(vm.allRoots);
    vm.allRoots.traceVariables(weigher);
    std::size_t shared = weigher.takeBytes();
    for (Suspect& each : suspects) {
        vm.allRoots.traceProcess(*each.process, weigher);
        const std::size_t bytes = weigher.takeBytes() + each.process->stack.neededBytes();
        each.bytes = std::min(each.bytes, bytes);
        shared += bytes - each.bytes;
    }
    const Suspect& heaviest = *std::ranges::max_element(suspects, {}, &Suspect::bytes);
    return heaviest.bytes > shared ? heaviest.process : nullptr;
}

}  // namespace

/// What two processes share counts for the first in one pass, and for the second in the other. So
/// it is not in the lesser weight of either.
Process* findHeaviestProcess(Vm& vm) try {
    std::vector<Suspect> suspects;
    vm.scheduler.processes().forEach([&](Process& each) {
        if (each.isAlive() && !each.isAnnouncing) suspects.push_back({&each});
    });
    if (suspects.size() < 2 || weighInTurn(vm, suspects) == nullptr) return nullptr;
    return weighInTurn(vm, suspects | std::views::reverse);
} catch (const std::bad_alloc&) {
    return nullptr;
}

}  // namespace spyglass
