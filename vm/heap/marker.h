// Marks the old objects that are reachable, in slices, while guest code runs in between.
//
// An object is white until it is marked, grey until its references have been followed, and then
// black. The invariant is that no black object holds a white one. These keep it, and keep the roots
// from hiding a white object:
//  - The write barrier marks what is stored into a marked object.
//  - What is promoted or born old starts grey. Young objects have no colour.
//  - Each minor collection marks what the roots that it visits hold, and those are all that have
//    changed since the last. So a process is walked once, and after that only its new frames are.
// Marking is therefore over when nothing is grey just after the nursery has been emptied.
#pragma once

#include <array>
#include <deque>
#include <span>

#include "vm/heap/nursery.h"
#include "vm/heap/pile.h"
#include "vm/heap/tracer.h"

namespace spyglass {

class Marker final : public Tracer {
public:
    Marker(Roots& roots, const Nursery& nursery, std::uint64_t cycle)
        : Tracer(roots), nursery_(nursery), cycle_(cycle) {}

    [[gnu::always_inline]] void shade(Value value) {
        if (value.isObject() && value.asObject()->isWhite()) addGrey(value.asObject());
    }

    [[gnu::always_inline]] void addGrey(Object* object) {
        assert(!nursery_.mayContain(object->value()));
        object->set(Object::Marked);
        grey_.push(object);
    }

    /// Call this with an empty nursery, and answers whether marking is over. It adds the ephemerons
    /// that fire, which from then on are ordinary objects whose keys are alive.
    bool finish(Budget& budget, std::deque<Value>& fired);

    /// If finish() has left ephemerons half fired, nothing may be scanned until this has fired the
    /// rest. Those that hold each other's keys would otherwise fire in different cycles.
    [[nodiscard]] bool isFiring() const { return isFiring_; }
    void fireSome(Budget& budget, std::deque<Value>& fired);

    /// Once marking is over, puts nil in the place of weak references to what is white. Answers
    /// whether it has done them all.
    bool clearWeak(Budget& budget);

    [[nodiscard]] bool isReached(Value value) const override {
        return !value.isObject() || !value.asObject()->isWhite();
    }
    bool reachOutside(std::uint64_t& mark) override {
        return std::exchange(mark, cycle_) != cycle_;
    }

private:
    friend class HeapVerifier;

    /// A large object is followed this many slots at a time.
    static constexpr std::size_t kLongestRun = 256;
    static constexpr std::size_t kPrefetchDepth = 16;

    /// A minor collection can lead here, when a young object's header may be a forwarding address.
    void reachRoot(Value value, const RootName& /*name*/) override {
        if (!nursery_.mayContain(value)) shade(value);
    }
    void noteAwaited(Object* key) override { key->set(Object::Awaited); }
    void noteWeak(Object* object) override {
        (object->format() == Format::Weak ? weak_ : ephemerons_).push(object);
    }

    bool scanSome(Budget& budget) override;
    std::span<Value> takeRun(std::span<Value> slots);

    const Nursery& nursery_;
    std::uint64_t cycle_;
    Pile<Object*> grey_;
    Pile<std::span<Value>> runs_;  ///< What is left of large objects.
    Pile<Object*> weak_;
    Pile<Object*> ephemerons_;  ///< Those that were found before their keys.
    bool isFiring_ = false;
};

}  // namespace spyglass
