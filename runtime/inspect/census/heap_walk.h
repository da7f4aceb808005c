// Every live object, each with the reference that first led to it. It runs on the VM's thread
// between two instructions, and neither collects nor writes to any object.
//
// The walk is breadth first, and finishes with one kind of root before it starts on the next. So an
// object that a variable holds is put down to that, and not to some frame that is looking at it.
#pragma once

#include <cstdint>
#include <map>

#include "vm/heap/mark_set.h"
#include "vm/heap/tracer.h"

namespace spyglass::census {

class HeapWalk final : private Tracer {
public:
    struct Visit {
        static constexpr std::uint32_t kRoot = ~0U;

        Object* object;
        std::uint32_t holder;  ///< An earlier visit, or kRoot.
        std::uint32_t place;   ///< The holder's slot, or else the number of the root's name.
    };

    explicit HeapWalk(Roots& roots) : Tracer(roots) { roots.trace(*this); }

    [[nodiscard]] const std::vector<Visit>& visits() const { return visits_; }
    [[nodiscard]] const std::string& rootName(std::uint32_t number) const {
        return *names_[number];
    }

private:
    [[nodiscard]] bool isReached(Value value) const override { return marks_.has(value); }
    void reachRoot(Value value, const RootName& name) override;
    void add(Value value, std::uint32_t holder, std::size_t place);
    void drain() override;

    MarkSet marks_;
    std::vector<Visit> visits_;
    std::uint32_t scannedCount_ = 0;
    std::map<std::string, std::uint32_t> numbers_;
    std::vector<const std::string*> names_;
};

}  // namespace spyglass::census
