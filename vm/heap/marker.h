// The first half of a major collection: marks what is reachable, clears weak references to the
// rest, and finds the ephemerons whose keys have died. The nursery must be empty.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "vm/heap/roots.h"

namespace spyglass {

class Marker final : public RootVisitor {
public:
    explicit Marker(Roots& roots) : roots_(roots) {}

    /// Answers the ephemerons that fired. They are ordinary objects now, and their keys are alive.
    std::vector<Value> run();

    void visit(Value& slot) override;

    /// Marks all that can be reached so far, and shows each object to a visitor that may add more.
    void drainShowing(const std::function<void(Object*)>& show);

    static bool isAlive(Value value) {
        return !value.isObject() || value.asObject()->has(Object::Marked);
    }

private:
    void mark(Value value);
    void markAll(std::span<const Value> values);
    void scan(Object* object);
    Object* scanNext();
    void drain();
    bool scanEphemeronsWithLiveKeys();

    Roots& roots_;
    std::vector<Object*> unscanned_;
    std::vector<Object*> weak_;
    std::vector<Object*> ephemerons_;
};

}  // namespace spyglass
