#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "vm/clock.h"
#include "vm/interpreter/stack.h"

namespace spyglass {

/// Never reused. 0 is the VM itself.
enum class Pid : std::int64_t { Vm };

enum class Priority : std::uint8_t { Lowest = 10, User = 40, Finalization = 50, Highest = 80 };

enum class ProcessState : std::uint8_t { Vacant, Suspended, Ready, Running, Waiting, Ended };

enum class ExitReason : std::uint8_t { Normal, Terminated, Error };

/// What a process must turn aside to do. Termination outranks the rest.
enum class Interrupt : std::uint8_t { None, Serve, Terminate };

struct ProcessTimes {
    Nanoseconds running{};
    Nanoseconds ready{};
    Nanoseconds blocked{};
    std::int64_t switches = 0;
};

/// A process has no native stack and no container of its own: it is linked straight into the one
/// queue that it is in.
struct Process {
    /// The slots of its guest object that the VM uses. A Semaphore starts with the first one too.
    enum Slot : std::uint8_t { FirstWaiter, TableIndex, Name, PidSlot };

    static constexpr std::uint32_t kNoTimer = ~0U;

    Stack stack;
    Value object;
    Value awaited;                 ///< The Semaphore or Process in whose queue it waits, or nil.
    Value handler;                 ///< The innermost ExceptionHandler, or nil.
    const Code* origin = nullptr;  ///< The code at the bottom of its stack.
    Process* next = nullptr;
    Process* previous = nullptr;
    Instant deadline;
    Instant since;  ///< When it entered its state.
    ProcessTimes times;
    Pid pid{};
    std::uint32_t tableIndex = 0;
    std::uint32_t timerIndex = kNoTimer;
    std::uint32_t atomicDepth = 0;
    Priority priority = Priority::User;
    ProcessState state = ProcessState::Vacant;
    ExitReason exitReason = ExitReason::Normal;
    Interrupt interrupt = Interrupt::None;
    bool hasLeftWait = false;   ///< It was taken out of a wait, and has not run since.
    bool isRemembered = false;  ///< It may hold young objects.

    [[nodiscard]] bool isAlive() const {
        return state != ProcessState::Vacant && state != ProcessState::Ended;
    }

    /// Its times up to now, the present state included.
    [[nodiscard]] ProcessTimes timesAt(Instant now) const;

    /// Its name, or else the place that started it.
    [[nodiscard]] std::string label() const;
};

static_assert(sizeof(Process) <= 256);

/// A ring of processes, known by its first.
struct ProcessRing {
    Process* first = nullptr;

    void addLast(Process& process);
    void addFirst(Process& process) {
        addLast(process);
        first = &process;
    }
    void remove(Process& process);
};

/// A slot of a guest object that the VM relies on, or null if guest code has swapped the object for
/// one without it.
Value* kernelSlot(Value object, std::size_t slot);

}  // namespace spyglass
