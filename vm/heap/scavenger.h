// The minor collection: copies the young objects that are still reachable. Its cost depends on the
// survivors and the remembered objects, and not on the size of the heap. It treats weak references
// as strong, and leaves them to the marker.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "vm/heap/heap.h"
#include "vm/heap/roots.h"

namespace spyglass {

class Scavenger final : public RootVisitor {
public:
    enum class Promotion : bool { SecondTime, Everything };

    Scavenger(Heap& heap, Promotion promotion);

    /// Answers the bytes that it copied.
    std::size_t run(Roots& roots);
    void visit(Value& slot) override;

    /// Where a young object has been copied to, or null.
    static Object* newPlaceOf(const Object* object);

private:
    void update(Value& slot);
    Object* evacuate(Object* object);
    bool updateAll(std::span<Value> slots);
    void scanOld(Object* object);

    Heap& heap_;
    std::span<std::byte> from_;
    const std::byte* promoteBelow_;
    bool isInCycle_;
    std::vector<Object*> unscannedOld_;
};

}  // namespace spyglass
