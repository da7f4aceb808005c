// The ways into and out of machine code, and what all of one VM's machine code shares.
//
// The native stack stays flat. A call pushes a frame on the process's stack and uses `call`, whose
// address the callee pops at once. A return pushes the address in its returnPc's stub and uses
// `ret`. So the processor predicts returns, and yet a process is no more than its own stack.
#pragma once

#include <array>
#include <memory>

#include "vm/core/vm_core.h"

namespace spyglass::jit {

/// Why machine code has stopped, and what it has left for the interpreter.
struct Departure {
    enum class Kind : std::uint32_t {
        Enter,      ///< The frame has just been pushed. For a block, it has the closure for self.
        Return,     ///< The frame answers the word.
        Primitive,  ///< The frame's primitive has answered the word, and more must be done.
        Poll,       ///< The word is the address of a Safepoint.
        Stressed,   ///< Likewise, for a call that has answered. The frame is to be unfolded.
        Exit,       ///< Likewise, and the registers are saved.
        NoMethod,   ///< There was no memory to link the method of a frame that is half pushed.
        NoMemory
    };

    Value* fp = nullptr;
    std::uint64_t word = 0;
    Kind kind = Kind::Return;
    std::array<std::uint64_t, 32> registers{};
};

/// For sends whose receivers have too many classes to test.
class SendTable {
public:
    static constexpr std::size_t kSize = 4096;

    struct Entry {
        std::uint64_t key = 0;
        Code* code = nullptr;
    };

    /// The class index is added to these two.
    static std::uint64_t keyOf(Value selector) { return (selector.bits() >> 3) << 20; }
    static std::uint32_t hashOf(Value selector) {
        return static_cast<std::uint32_t>((selector.bits() * 0x9E3779B97F4A7C15) >> 52);
    }

    void put(Value selector, ClassIndex receiverClass, Code& code) {
        const auto index = static_cast<std::uint32_t>(receiverClass);
        entries_.at((hashOf(selector) + index) % kSize) = {keyOf(selector) + index, &code};
        isEmpty_ = false;
    }
    void clear() {
        if (!std::exchange(isEmpty_, true)) entries_.fill({});
    }
    [[nodiscard]] const Entry* entries() const { return entries_.data(); }

private:
    std::array<Entry, kSize> entries_{};
    bool isEmpty_ = true;
};

class Machine {
public:
    /// Offsets from the VM's Attention.
    struct Fields {
        std::int32_t vm;
        std::int32_t position;
        std::int32_t top;
        std::int32_t limit;
        std::int32_t barrierStart;
        std::int32_t barrierBytes;
        std::int32_t marker;
        std::int32_t lastHomeToken;
    };

    /// Offsets in a Code.
    struct CodeFields {
        std::int32_t entry;
        std::int32_t machineEntry;
        std::int32_t argumentCount;
    };

    /// Each takes the Departure's word in rax, but for those that say otherwise.
    struct Trampolines {
        const void* call;  ///< For a Code that has no machine code.
        const void* leaveToEnter;
        const void* leaveToReturn;
        const void* leaveStressed;
        const void* leaveToPoll;
        const void* leaveToExit;
        const void* leaveWithNoMethod;

        /// These call the routine in rax with rcx and rdx, and keep the registers for values: the
        /// first only the tagged ones.
        std::array<const void*, 2> callKeeping;
    };

    /// The native stack has room for this many arguments of a quick primitive.
    static constexpr std::size_t kArgumentWords = kMaxArguments + 3;

    /// Null if the processor is too old, or the system refuses executable memory.
    static std::unique_ptr<Machine> make(VmCore& core, const Vm& vm, const Code& anyCode);

    /// Runs machine code until it departs.
    const Departure& run(const void* address, Value* fp, Value answer) {
        enter_(attention_, fp, address, answer);
        return departure;
    }

    Fields fields{};
    CodeFields codeFields{};
    Trampolines trampolines{};
    Departure departure;
    SendTable sends;

private:
    Attention* attention_ = nullptr;
    void (*enter_)(Attention*, Value*, const void*, Value) = nullptr;
    std::unique_ptr<MachineCode> code_;
};

}  // namespace spyglass::jit
