#pragma once

#include <utility>
#include <vector>

#include "vm/heap/side_tracer.h"

namespace spyglass {

/// Adds up the bytes that it reaches, with no guest code running in between.
class Weigher : public SideTracer {
public:
    explicit Weigher(Roots& roots) : SideTracer(roots) {}

    /// The bytes that the roots since the last call have added.
    std::size_t takeBytes() {
        Budget endless;
        drain(endless);
        return std::exchange(bytes_, 0);
    }

protected:
    virtual void weigh(Object* object) { bytes_ += object->byteSize(); }

private:
    void reachRoot(Value value, const RootName& /*name*/) override { addAll({&value, 1}); }

    bool scanSome(Budget& /*budget*/) override {
        while (!unscanned_.empty()) {
            Object* object = unscanned_.back();
            unscanned_.pop_back();
            weigh(object);
            addAll(heldBy(object, true, [this](Object* again) { addAll(again->slots()); }));
        }
        return true;
    }

    void addAll(std::span<const Value> values) {
        for (const Value each : values) {
            if (mark(each)) unscanned_.push_back(each.asObject());
        }
    }

    std::vector<Object*> unscanned_;
    std::size_t bytes_ = 0;
};

}  // namespace spyglass
