// The one definition of what is reachable, which the collector and the census share.
//
// The Roots give the starting points. From an object it follows every reference, except that
//  - the elements of a weak object hold nothing,
//  - an ephemeron holds its slots only once its key has been reached, and
//  - a closure also holds the literals of its code.
// What depends on a key waits in a table by that key, so a chain of any length takes linear time.
#pragma once

#include <bit>
#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

#include "vm/heap/roots.h"

namespace spyglass {

class Tracer : public RootVisitor {
public:
    /// `name` is a function that describes the root for a person. Only the census calls it.
    template <typename Name>
    void addRoot(Value value, const Name& name) {
        if (value.isObject()) reachRoot(value, std::cref(name));
    }

    void visit(Value& slot) final {
        addRoot(slot, [] { return std::string("the VM, or its host"); });
    }

    void whenReached(Value key, std::function<void()> action) {
        if (isReached(key)) return action();
        waiting_.emplace(key.asObject(), std::move(action));
        noteAwaited(key.asObject());
    }

    /// Scans what has been reached, until nothing new is.
    virtual void drain() = 0;

protected:
    using RootName = std::function<std::string()>;

    explicit Tracer(Roots& roots) : roots_(roots) {}

    [[nodiscard]] virtual bool isReached(Value value) const = 0;
    virtual void reachRoot(Value value, const RootName& name) = 0;
    virtual void noteAwaited(Object* /*key*/) {}
    virtual void noteWeak(Object* /*weakOrEphemeron*/) {}

    /// Calls `follow` with the references that the object holds, now or once its key is reached.
    template <typename Follow>
    [[gnu::always_inline]] void scan(Object* object, bool mayBeAwaited, const Follow& follow) {
        if (mayBeAwaited) [[unlikely]] {
            while (const auto waiter = waiting_.extract(object)) {
                waiter.mapped()();
            }
        }
        switch (object->format()) {
            case Format::Weak: noteWeak(object); return follow(object->slots());
            case Format::Ephemeron:
                if (object->slots().empty() || isReached(object->slot(0))) break;
                noteWeak(object);
                return whenReached(object->slot(0), [follow, object] { follow(object->slots()); });
            case Format::Closure:
                roots_.traceCode(*std::bit_cast<Code*>(object->slot(0).bits()), *this);
                break;
            default: break;
        }
        follow(object->references());
    }

private:
    Roots& roots_;
    std::unordered_multimap<Object*, std::function<void()>> waiting_;
};

}  // namespace spyglass
