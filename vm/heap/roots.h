// What the collectors need to know about the rest of the VM.
#pragma once

#include "vm/object/object.h"

namespace spyglass {

class Code;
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
};

class Roots {
public:
    Roots() = default;
    Roots(const Roots&) = delete;
    Roots& operator=(const Roots&) = delete;
    virtual ~Roots() = default;

    /// Every slot outside the heap that may hold a young object.
    virtual void visitYoung(RootVisitor& visitor) = 0;

    /// Every slot outside the heap whose object could be replaced.
    virtual void visitAll(RootVisitor& visitor) = 0;

    /// Called once the live young objects are copied, while the dead ones can still be read.
    virtual void dropUncopied() {}

    /// Gives the tracer every root.
    virtual void trace(Tracer& tracer) = 0;

    /// The tracer has reached a closure over this code.
    virtual void traceCode(Code& /*code*/, Tracer& /*tracer*/) {}

    /// A frame or closure of this code has this self, after objects have been replaced.
    virtual void checkSelf(Code& /*code*/, Value /*self*/) {}

    /// Marking is over: let go of whatever it did not reach.
    virtual void dropUnmarked() {}

    /// The memory outside the heap that counts towards its limit.
    virtual std::size_t heldBytes() { return 0; }
};

}  // namespace spyglass
