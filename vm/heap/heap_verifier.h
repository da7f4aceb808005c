#pragma once

#include <unordered_set>

#include "vm/heap/heap.h"
#include "vm/heap/roots.h"

namespace spyglass {

/// The stress mode's checks. A fault is a bug in the VM, so it aborts.
class HeapVerifier final : public RootVisitor {
public:
    explicit HeapVerifier(Heap& heap) : heap_(heap) {}

    /// checkObjects(), and that every root leads to an object.
    void run(Roots& roots);

    /// Every reference leads to an object, and the write barrier has seen each from old to young.
    /// In the middle of marking, no black object holds a white one.
    void checkObjects();

    /// At the end of marking: whatever a trace of its own reaches has been marked.
    void checkMarks(Roots& roots) const;

    void visit(Value& slot) override;

private:
    void checkBarrier(Object* object) const;
    void checkColours(const Marker& marker) const;

    Heap& heap_;
    std::unordered_set<Object*> objects_;
};

}  // namespace spyglass
