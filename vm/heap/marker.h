// The first half of a major collection: marks what is reachable, clears weak references to the
// rest, and finds the ephemerons whose keys have died. The nursery must be empty.
#pragma once

#include <span>
#include <vector>

#include "vm/heap/tracer.h"

namespace spyglass {

class Marker final : public Tracer {
public:
    explicit Marker(Roots& roots) : Tracer(roots) {}

    void drain() override;

    /// Call this after the last root. Answers the ephemerons that fired, which from then on are
    /// ordinary objects whose keys are alive.
    std::vector<Value> finish();

    static bool isAlive(Value value) {
        return !value.isObject() || value.asObject()->has(Object::Marked);
    }

private:
    [[nodiscard]] bool isReached(Value value) const override { return isAlive(value); }
    void reachRoot(Value value, const RootName& /*name*/) override { markAll({&value, 1}); }
    void noteAwaited(Object* key) override { key->set(Object::Awaited); }
    void noteWeak(Object* object) override {
        (object->format() == Format::Weak ? weak_ : ephemerons_).push_back(object);
    }

    [[gnu::always_inline]] void markAll(std::span<const Value> values) {
        for (const Value value : values) {
            if (isAlive(value)) continue;
            value.asObject()->set(Object::Marked);
            unscanned_.push_back(value.asObject());
        }
    }

    std::vector<Object*> unscanned_;
    std::vector<Object*> weak_;
    std::vector<Object*> ephemerons_;  ///< Those that were found before their keys.
};

}  // namespace spyglass
