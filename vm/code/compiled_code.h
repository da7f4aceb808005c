// Machine code for one method or block, and what the rest of the VM must know of its frames.
//
// A compiled frame has the usual header, and stands for the calls that were inlined into it too.
//
//   | header | parameters | spilled values ...           | header | window of a callee ...
//            ^ fp         `- room for the interpreter's -'
//                            frames for the same calls
//
// Wherever it can stop, there is a Safepoint. A saved pc or a returnPc points at its stub. Since
// the room is there, a frame can be unfolded for the interpreter wherever it lies in its stack.
#pragma once

#include <cstdint>
#include <memory>
#include <memory_resource>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "vm/bytecode/instruction.h"
#include "vm/object/object.h"

namespace spyglass {

class Code;
class CompiledCode;

// Why compiled code goes back to the interpreter. Columns: name, and the text for jit_deoptimize.
#define SPYGLASS_EXIT_CAUSES(X)                     \
    X(Unreached, "code that had never run")         \
    X(Class, "unexpected class")                    \
    X(Block, "unexpected block")                    \
    X(Overflow, "not a SmallInteger result")        \
    X(Range, "out of range")                        \
    X(ReadOnly, "read-only object")                 \
    X(Unbound, "undefined variable")                \
    X(Primitive, "primitive failed")                \
    X(Hoisted, "check before a loop")               \
    X(Shared, "another process changed a variable") \
    X(Home, "return to an inlined method")          \
    X(NotUnderstood, "not understood")              \
    X(Unwinding, "unwinding")                       \
    X(Interrupt, "interrupt")                       \
    X(Inspection, "stack inspected")                \
    X(Method, "method changed")                     \
    X(Layout, "class changed")                      \
    X(Global, "global changed")                     \
    X(Become, "object replaced")                    \
    X(Tracer, "tracer")                             \
    X(Stress, "stress")                             \
    X(Garbage, "class or method freed")

enum class Cause : std::uint8_t {
#define SPYGLASS_CAUSE_NAME(name, text) name,
    SPYGLASS_EXIT_CAUSES(SPYGLASS_CAUSE_NAME)
#undef SPYGLASS_CAUSE_NAME
};

const char* textOf(Cause cause);

/// Where a value is at a safepoint. Only at an exit is one in a machine register.
struct Place {
    enum class Kind : std::uint8_t { Slot, Register, Constant, Removed };

    Kind kind = Kind::Slot;
    bool isRawFloat = false;
    std::uint16_t index = 0;

    bool operator==(const Place&) const = default;
};

/// One of the interpreter's registers, and where its value is.
struct Binding {
    Register target;
    Place place;

    bool operator==(const Binding&) const = default;
};

/// An object that was never made, since nothing else could see it. A home's token has no words.
struct RemovedObject {
    Shape shape;
    std::span<const Place> words;
};

/// One of the calls that a compiled frame stands for.
struct CompiledCall {
    Code* code = nullptr;
    const CompiledCall* caller = nullptr;  ///< Null for the one that the code was compiled for.
    std::uint32_t nextIndex = 0;
    Register result = 0;  ///< If it waits for a call, these two are as in that call's Frame.
    Register window = 0;
    std::span<const Binding> bindings;
};

struct Safepoint {
    enum class Kind : std::uint8_t { Call, Poll, Exit };

    /// A Resume, whose linked operand is the machine address at which to go on. For a call, a is
    /// the slot that gets the answer, and b is the window.
    Instruction stub{.op = Opcode::Resume};
    CompiledCode* owner = nullptr;
    const CompiledCall* call = nullptr;  ///< The innermost.
    std::span<const std::uint16_t> roots;
    std::span<const RemovedObject> removed;
    std::optional<std::uint16_t> homeSlot;  ///< Of the outermost call's token, if that was made.
    Kind kind = Kind::Exit;
    Cause cause = Cause::Unreached;

    /// Null for one of the interpreter's own instructions.
    static const Safepoint* at(const Instruction* pc) {
        return pc->op == Opcode::Resume ? reinterpret_cast<const Safepoint*>(pc) : nullptr;
    }
};

/// A bet that compiled code has lost, and that its successors must not make.
struct LostBet {
    const Code* code;  ///< Only compared, since it may have been freed.
    std::uint32_t index;
    Cause cause;
    std::uint8_t generation;  ///< The last that was made before the loss.
    bool isFinal;             ///< Until then, the interpreter's feedback gets a chance.
};

/// Pages that can be run, and never written.
class MachineCode {
public:
    /// Some bytes that do nothing, and what takes their place while a profile records.
    struct Patch {
        std::uint32_t offset;
        std::uint8_t size;
        std::array<std::uint8_t, 11> bytes;
    };

    /// Null if the system refuses. The number picks its place in its page.
    static std::unique_ptr<MachineCode> map(std::span<const std::uint8_t> bytes,
                                            std::size_t number = 0);

    MachineCode(const MachineCode&) = delete;
    MachineCode& operator=(const MachineCode&) = delete;
    ~MachineCode();

    [[nodiscard]] std::span<const std::uint8_t> bytes() const { return bytes_; }
    [[nodiscard]] std::size_t mappedBytes() const { return pages_.size(); }

    /// Exchanges the bytes of each patch with those in the code, if the system allows.
    bool exchange(std::span<Patch> patches);

private:
    MachineCode() = default;
    static std::unique_ptr<MachineCode> mapAt(std::size_t offset,
                                              std::span<const std::uint8_t> bytes);

    std::span<std::uint8_t> pages_;
    std::span<std::uint8_t> bytes_;
};

class CompiledCode {
public:
    enum class State : std::uint8_t {
        Compiling,
        Installed,
        Replaced,  ///< Nothing enters it any more, but its frames may go on.
        Invalid    ///< Its frames are unfolded before they go on.
    };

    /// It relies on what a lookup found. With no class, on there being no new method of that name.
    struct Lookup {
        Value selector;
        ClassIndex start;
    };

    CompiledCode(Code& itsCode, std::size_t itsEntryIndex)
        : code(itsCode), entryIndex(itsEntryIndex) {}

    /// Memory that lasts as long as this does, for what needs no destructor.
    template <typename Element>
    std::span<Element> make(std::size_t count) {
        auto* first = std::pmr::polymorphic_allocator<Element>(&arena_).allocate(count);
        std::uninitialized_default_construct_n(first, count);
        arenaBytes_ += count * sizeof(Element);
        return {first, count};
    }

    [[nodiscard]] std::size_t byteSize() const {
        return sizeof *this + arenaBytes_ + (patches.size() * sizeof(MachineCode::Patch)) +
               (machineCode == nullptr ? 0 : machineCode->mappedBytes());
    }

    Code& code;
    std::size_t entryIndex;  ///< The instruction at which it takes over. 0 serves calls.
    std::uint16_t number = 0;
    State state = State::Compiling;
    std::optional<Cause> invalidation;
    std::uint8_t generation = 0;  ///< How many versions of the code had failed before it.
    std::uint32_t exitCount = 0;
    std::uint64_t mark = 0;  ///< The number of the last major cycle that found a frame of it.
    std::uint64_t retiredIn = 0;

    // What it relies on. The first two live as long as it has a frame.
    std::vector<Code*> codes;
    std::vector<ClassIndex> classes;
    std::vector<Lookup> lookups;  ///< In the order of their selectors' addresses.
    std::vector<Value> cells;

    /// Each line of each inlined call, for the profiler. They have no bindings.
    std::vector<const CompiledCall*> positions;

    // The rest belongs to the compiler's thread until the code is installed.
    std::unique_ptr<MachineCode> machineCode;
    const void* callEntry = nullptr;   ///< For a call from compiled code.
    const void* frameEntry = nullptr;  ///< For a frame of the interpreter's that has room enough.
    std::uint32_t frameBytes = 0;
    std::size_t instructionBytes = 0;  ///< Constants follow them.
    std::vector<std::uint64_t> constants;
    std::vector<Safepoint*> returnPoints;
    std::vector<MachineCode::Patch> patches;
    bool isPatched = false;

private:
    std::pmr::monotonic_buffer_resource arena_;
    std::size_t arenaBytes_ = 0;
};

}  // namespace spyglass
