// The one definition of what is reachable, which the collector, the census and blame share.
//
// A RootWalk gives the starting points. From an object it follows every reference, except that
//  - the elements of a weak object hold nothing,
//  - an ephemeron holds its slots only once its key has been reached,
//  - a closure also holds the literals of its code, and
//  - every object also holds its class.
// What depends on a key waits in a table by that key, so a chain of any length takes linear time.
#pragma once

#include <bit>
#include <deque>
#include <forward_list>
#include <functional>
#include <string>
#include <vector>

#include "vm/base/gradual_map.h"
#include "vm/heap/roots.h"

namespace spyglass {

class Tracer : public RootVisitor {
public:
    /// Takes the roots one kind at a time, and follows each kind to its end before the next.
    /// Answers whether it has reached all that it can.
    bool advance(Budget& budget);

    /// Follows what has been reached so far, and answers whether that has come to an end.
    bool drain(Budget& budget);

    /// Frees its tables, which would take a destructor too long. Answers whether it has finished.
    bool forget(Budget& budget);

    [[nodiscard]] RootWalk& walk() const { return *walk_; }

    /// `name` is a function that describes the root for a person. Only the census calls it.
    template <typename Name>
    void addRoot(Value value, const Name& name) {
        if (value.isObject()) reachRoot(value, std::cref(name));
    }

    void visit(Value& slot) final {
        addRoot(slot, [] { return std::string("the VM, or its host"); });
    }

    void whenReached(Value key, std::function<void()> action);

    [[nodiscard]] virtual bool isReached(Value value) const = 0;

    /// The same as reaching an object, for something outside the heap whose mark is the number of
    /// a major cycle. Answers whether it is new to this tracer.
    virtual bool reachOutside(std::uint64_t& mark) = 0;

protected:
    using RootName = std::function<std::string()>;

    explicit Tracer(Roots& roots) : walk_(roots.startWalk(*this)) {}

    virtual void reachRoot(Value value, const RootName& name) = 0;
    virtual void noteAwaited(Object* /*key*/) {}
    virtual void noteWeak(Object* /*weakOrEphemeron*/) {}

    /// Scans the objects that it has reached, and answers whether none is left.
    virtual bool scanSome(Budget& budget) = 0;

    /// The references that the object holds now. An ephemeron that holds none yet is given to
    /// `again` once its key has been reached.
    template <typename Again>
    [[gnu::always_inline]] std::span<Value> heldBy(Object* object, bool mayBeAwaited,
                                                   const Again& again) {
        if (mayBeAwaited) [[unlikely]] {
            release(object);
        }
        const auto index = static_cast<std::size_t>(object->classIndex());
        if (index >= knownClasses_.size() || knownClasses_[index] == 0) [[unlikely]] {
            noteClassOf(object);
        }
        switch (object->format()) {
            case Format::Weak: noteWeak(object); return object->slots();
            case Format::Ephemeron:
                if (object->slots().empty() || isReached(object->slot(0))) break;
                noteWeak(object);
                whenReached(object->slot(0), [again, object] { again(object); });
                return {};
            case Format::Closure:
                walk_->reachCode(*std::bit_cast<Code*>(object->slot(0).bits()));
                break;
            default: break;
        }
        return object->references();
    }

private:
    using Actions = std::forward_list<std::function<void()>>;

    /// Neighbours get neighbouring buckets, which spares a long chain most misses of the cache.
    struct AddressHash {
        std::size_t operator()(const Object* object) const {
            const auto address = std::bit_cast<std::uint64_t>(object);
            return (address >> 4) + (address >> 16);
        }
    };

    void release(Object* key);
    void noteClassOf(Object* object);

    std::unique_ptr<RootWalk> walk_;
    GradualMap<Object*, Actions, AddressHash> waiting_;
    std::deque<Actions> released_;
    std::vector<std::uint8_t> knownClasses_;
    std::size_t forgottenCount_ = 0;
    bool isDraining_ = false;
};

}  // namespace spyglass
