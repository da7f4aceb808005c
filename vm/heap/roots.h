// What the collectors need to know about the rest of the VM.
#pragma once

#include <memory>

#include "vm/base/budget.h"
#include "vm/object/object.h"

namespace spyglass {

class Code;
class CompiledCode;
class Tracer;

class RootVisitor {
public:
    RootVisitor() = default;
    RootVisitor(const RootVisitor&) = delete;
    RootVisitor& operator=(const RootVisitor&) = delete;
    virtual ~RootVisitor() = default;

    /// May change the slot.
    virtual void visit(Value& slot) = 0;

    /// Told of each frame, after its registers have been visited.
    virtual void noteActivation(Code& /*code*/, Value /*self*/) {}

    /// Told of each compiled frame, after its slots have been visited and before its calls.
    virtual void noteCompiled(CompiledCode& /*compiled*/) {}

    /// Told of code that is still needed, though no frame may have it.
    virtual void noteCode(Code& /*code*/) {}
};

/// Gives one tracer the roots, a few at a time, while guest code may run in between.
class RootWalk {
public:
    RootWalk() = default;
    RootWalk(const RootWalk&) = delete;
    RootWalk& operator=(const RootWalk&) = delete;
    virtual ~RootWalk() = default;

    /// Goes on with one kind of root, and answers whether it has given the last of that kind.
    virtual bool advance(Budget& budget) = 0;

    /// What the tracer reaches may give it more to do.
    [[nodiscard]] virtual bool isDone() const = 0;

    /// The tracer has reached a closure or a frame of this code.
    virtual void reachCode(Code& /*code*/) {}
    virtual void reachCompiled(CompiledCode& /*compiled*/) {}

    /// The tracer has reached the first instance of a class, or else a metaclass.
    virtual void reachClassOf(Object* /*object*/) {}
};

class Roots {
public:
    Roots() = default;
    Roots(const Roots&) = delete;
    Roots& operator=(const Roots&) = delete;
    virtual ~Roots() = default;

    /// Every slot outside the heap that may hold a young object. While the heap is marking, that
    /// must include every slot that has been written since the last call.
    virtual void visitYoung(RootVisitor& visitor) = 0;

    /// Every slot outside the heap whose object could be replaced.
    virtual void visitAll(RootVisitor& visitor) = 0;

    /// Called once the live young objects are copied, while the dead ones can still be read.
    virtual void dropUncopied() {}

    virtual std::unique_ptr<RootWalk> startWalk(Tracer& tracer) = 0;

    /// A frame or closure of this code has this self, after objects have been replaced.
    virtual void checkSelf(Code& /*code*/, Value /*self*/) {}

    /// A frame of this code held an object that has been replaced.
    virtual void noteReplacedIn(CompiledCode& /*compiled*/) {}

    /// Marking is over, and guest code has not run since. The calls of dropUnmarked() come next.
    virtual void beginDropping() {}

    /// Lets go of more of what the marker did not reach, and answers whether that was all.
    virtual bool dropUnmarked(Budget& /*budget*/) { return true; }

    /// The memory outside the heap that counts towards its limit, as dropUnmarked() found it.
    [[nodiscard]] virtual std::size_t heldBytes() const { return 0; }
};

}  // namespace spyglass
