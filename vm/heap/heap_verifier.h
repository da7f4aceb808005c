#pragma once

#include <unordered_set>

#include "vm/heap/heap.h"
#include "vm/heap/roots.h"

namespace spyglass {

/// The stress mode's check that every reference leads to an object, and that the write barrier has
/// seen every one from old to young. A fault is a bug in the VM, so it aborts.
class HeapVerifier final : public RootVisitor {
public:
    explicit HeapVerifier(Heap& heap) : heap_(heap) {}

    void run(Roots& roots);
    void visit(Value& slot) override;

private:
    void checkBarrier(Object* object) const;

    Heap& heap_;
    std::unordered_set<Object*> objects_;
};

}  // namespace spyglass
