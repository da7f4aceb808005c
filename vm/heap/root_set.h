// How C++ holds an object while guest code runs: across a fiber's suspension, or in a host program.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "vm/heap/heap.h"
#include "vm/heap/roots.h"

namespace spyglass {

/// Keeps an object alive, and follows it when it moves. Dropping one never touches the VM, so that
/// is safe on any thread, during a collection, and after the VM has gone.
using Root = std::shared_ptr<const Value>;

class RootSet {
public:
    Root add(Value value);

    /// Roots of old objects cost a minor collection nothing.
    void visitYoung(const Heap& heap, RootVisitor& visitor);
    void visitAll(RootVisitor& visitor);

    /// Goes on with the roots that visitYoung() passes over, from a cursor that starts as kStart.
    /// Answers whether it has finished.
    static constexpr std::size_t kStart = ~std::size_t{0};
    bool visitSomeOld(std::size_t& cursor, Budget& budget, RootVisitor& visitor);

private:
    using Slots = std::vector<std::weak_ptr<Value>>;

    static constexpr std::size_t kLeastPurgeSize = 256;

    void purge();

    Slots young_;
    Slots old_;
    std::size_t purgeSize_ = kLeastPurgeSize;
};

}  // namespace spyglass
