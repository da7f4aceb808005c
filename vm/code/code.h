// Code that is ready to run: a private copy of a Function's instructions, with its names resolved
// and its constants in place, followed by an inline cache for each send, and then its feedback.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "vm/bytecode/flow.h"
#include "vm/bytecode/library_contract.h"
#include "vm/classes/class.h"
#include "vm/code/compiled_code.h"
#include "vm/code/feedback.h"
#include "vm/code/primitive_function.h"

namespace spyglass {

/// What a send does for one class of receiver. Most kinds need no frame.
struct CallTarget {
    enum class Kind : std::uint8_t {
        Call,         ///< Enter the code.
        Getter,       ///< Answer a slot.
        Quick,        ///< Run its primitive, which needs no frame unless it fails.
        Identity,     ///< Enter the code, which answers whether its argument is the receiver.
        Setter,       ///< Store into a slot.
        Self,         ///< Answer the receiver.
        Constant,     ///< Answer the constant of the first instruction.
        Instantiate,  ///< Answer a new object of the shape.
        Construct     ///< Enter the code, which is `initialize`, on a new object of the shape.
    };

    ClassIndex receiverClass = ClassIndex::None;
    Kind kind = Kind::Call;
    std::uint8_t slot = 0;
    std::uint32_t frameBytes = 0;
    Shape shape;
    const Instruction* entry = nullptr;
    Code* code = nullptr;
};

struct SendSite {
    std::array<CallTarget, 4> targets;
    Value selector;

    // Feedback, which outlasts the targets.
    Code* block = nullptr;  ///< What `value` has run, unless that has been several.
    std::uint32_t count = 0;
    bool hasManyBlocks = false;
    bool hasSeenArray = false;
    bool hasSeenString = false;
    bool hasSeenBytes = false;
};

struct WatchPoints;

/// One method or script with all its blocks. They are kept and collected together.
struct LinkedMethod {
    MethodPointer definition;
    Class* owner = nullptr;  ///< Null for a script.
    Scope scope = Scope::User;
    std::vector<Value> literals;               ///< Every object whose address is in the code.
    std::vector<std::unique_ptr<Code>> codes;  ///< The method's own comes first.
    Primitive primitive;
    bool isHidden = false;  ///< Marked `<hidden>`: plumbing that stacks leave out.
    bool isPiece = false;   ///< Marked `<piece>`: hidden, and its time is its caller's own.
    bool mayHaveForeignSelf = false;
    std::uint64_t mark = 0;  ///< The number of the last major cycle that found it alive.
    std::string knownOwnerName;

    [[nodiscard]] bool is(LibraryName selector) const { return definition->selector == selector; }

    /// Whether it is the library's, and for instances of that class.
    [[nodiscard]] bool isOf(LibraryName className) const {
        return scope == Scope::Library && owner != nullptr && owner->name == className;
    }

    /// `Account` or `Account class`, and empty for a script.
    const std::string& ownerName() {
        if (knownOwnerName.empty() && owner != nullptr) knownOwnerName = owner->fullName();
        return knownOwnerName;
    }
};

class Code {
public:
    /// What the unwinder does when it passes a frame. A pragma of the library's gives the role.
    enum class Role : std::uint8_t {
        None,
        Protect,      ///< Runs the first argument, a cleanup block.
        Cleanup,      ///< Nothing, but termination waits until the frame is gone.
        HandlerScope  ///< Makes the second argument the process's exception handler again.
    };

    Code(LinkedMethod& itsMethod, const Function& itsFunction, std::size_t siteCount);

    [[nodiscard]] std::span<Instruction> instructions() const {
        return {entry, function.instructions.size()};
    }
    [[nodiscard]] std::span<SendSite> sites() const {
        return {reinterpret_cast<SendSite*>(entry + function.instructions.size()), siteCount_};
    }
    [[nodiscard]] Feedback& feedbackAt(const Instruction* pc) const {
        return feedback_[indexOf(pc)];
    }
    [[nodiscard]] std::size_t indexOf(const Instruction* pc) const {
        return static_cast<std::size_t>(pc - entry);
    }

    /// A register above all of the function's own, for the answer to a send that nobody reads.
    [[nodiscard]] Register spareRegister() const { return function.registerCount; }

    /// The window for a send that the VM inserts itself.
    [[nodiscard]] Register spareWindow() const {
        return static_cast<Register>(function.registerCount + 1 + kFrameHeaderSize);
    }

    [[nodiscard]] bool isBlock() const { return &function != &method.definition->function; }

    /// The machine code that takes over at that instruction, or null.
    [[nodiscard]] CompiledCode* versionAt(
        std::size_t index, CompiledCode::State state = CompiledCode::State::Installed) const {
        for (CompiledCode* each : versions) {
            if (each->entryIndex == index && each->state == state) return each;
        }
        return nullptr;
    }

    /// `Account>>deposit:`, `[] in Account class>>with:`, or the file name of a script.
    [[nodiscard]] std::string name() const;

    /// `the variable total`, or a vaguer phrase for a register that has no name.
    [[nodiscard]] std::string describeRegister(std::size_t index) const;

    const RootMap& roots();

    /// Roughly the memory that it takes, with the Function that it was made from.
    [[nodiscard]] std::size_t byteSize() const {
        return instructions().size_bytes() + storage_.size() + 512;
    }

    Instruction* entry;
    const Instruction* methodStart = nullptr;  ///< Past any primitive. Null but for a method.
    std::uint32_t frameBytes;                  ///< With room for a spare window of three.
    std::uint8_t argumentCount;
    std::uint8_t captureCount;
    Role role = Role::None;
    Heat calls;
    Heat turns;
    const void* machineEntry = nullptr;  ///< Where compiled code calls it.
    const Register* captures;
    Code* maker = nullptr;  ///< For a block, the code around it.
    LinkedMethod& method;
    const Function& function;
    std::size_t serial = 0;                 ///< How many the VM had linked before it.
    mutable std::uint64_t profilerKey = 0;  ///< Finds what the profiler knows of it.

    // The CodeWatcher's records.
    std::shared_ptr<WatchPoints> watchPoints;
    std::uint32_t quietEpoch = 0;

    // The JIT's records.
    std::vector<CompiledCode*> versions;  ///< Those that are installed, or on their way.
    std::vector<LostBet> lostBets;
    std::uint32_t turnsAstray = 0;  ///< In loops for which it has no version.
    std::uint8_t failedVersions = 0;
    std::uint8_t invalidations = 0;
    std::uint8_t budgetHalvings = 0;
    bool isWanted = false;  ///< For a hot loop or block of its own.

private:
    Feedback* feedback_;
    std::size_t siteCount_;
    std::vector<std::byte> storage_;
    std::optional<RootMap> roots_;
};

/// The eight bytes that the linker writes over an instruction's x, d and e.
template <typename Operand>
Operand linkedOperand(const Instruction* instruction) {
    static_assert(sizeof(Operand) == 8);  // NOLINT(bugprone-sizeof-expression)
    return std::bit_cast<Operand>(*reinterpret_cast<const std::uint64_t*>(&instruction->x));
}

template <typename Operand>
void setLinkedOperand(Instruction& instruction, Operand operand) {
    *reinterpret_cast<std::uint64_t*>(&instruction.x) = std::bit_cast<std::uint64_t>(operand);
}

/// An operator's fast path for Floats leaves its mark in a field that the instruction does not use.
template <bool kHasConstant>
Register& floatMarkOf(const Instruction* pc) {
    return kHasConstant ? const_cast<Instruction*>(pc)->c : const_cast<Instruction*>(pc)->e;
}

/// In linked code the x of a jump or a send is a distance in bytes.
template <typename Target>
Target* atDistance(const Instruction* instruction) {
    return std::bit_cast<Target*>(reinterpret_cast<const std::byte*>(instruction) + instruction->x);
}

/// Keeps the compiler from turning a short loop into memset or memmove, which would cost more.
inline void keepScalar() {
    __asm__("");
}

/// A loop that is unrolled for three turns or fewer, which is the usual case.
template <typename Body>
[[gnu::always_inline]] inline void forEachBelow(std::size_t count, const Body& body) {
    if (count == 0) return;
    body(0);
    if (count == 1) return;
    body(1);
    if (count == 2) return;
    body(2);
    for (std::size_t index = 3; index < count; ++index) {
        body(index);
        keepScalar();
    }
}

/// A block, as the guest holds it: the address of its Code, then self, then what it captured.
class Closure {
public:
    static constexpr unsigned kFixedSlots = 2;

    explicit Closure(Value closure) : object_(closure.asObject()) {}

    static bool accepts(Value value) { return hasFormat(value, Format::Closure); }

    static Shape shapeFor(const Code& code) {
        return {ClassIndex::BlockClosure, Format::Closure, kFixedSlots + code.captureCount};
    }

    /// Fills a fresh object of shapeFor(code), taking the captures from a frame's registers.
    static void initialize(Object* object, const Code& code, Value self, const Value* registers) {
        object->slot(0) = Value::fromBits(std::bit_cast<std::uint64_t>(&code));
        object->slot(1) = self;
        forEachBelow(code.captureCount, [&, from = code.captures](std::size_t index) {
            object->slot(kFixedSlots + index) = registers[from[index]];
        });
    }

    [[nodiscard]] Value value() const { return object_->value(); }
    [[nodiscard]] Code& code() const { return *std::bit_cast<Code*>(object_->slot(0).bits()); }
    [[nodiscard]] Value self() const { return object_->slot(1); }

    /// Copies self and the captures into a frame that has its arguments.
    void unpack(Value* registers, std::size_t argumentCount) const {
        Value* captured = registers + 1 + argumentCount;
        const std::size_t count = code().captureCount;
        registers[kSelfRegister] = self();
        forEachBelow(count, [&](std::size_t index) {
            captured[index] = object_->slot(kFixedSlots + index);
        });
    }

private:
    Object* object_;
};

}  // namespace spyglass
