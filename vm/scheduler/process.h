#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "vm/base/clock.h"
#include "vm/code/stack.h"
#include "vm/scheduler/mailbox.h"

namespace spyglass {

enum class Priority : std::uint8_t { Lowest = 10, User = 40, Finalization = 50, Highest = 80 };

enum class ProcessState : std::uint8_t { Vacant, Suspended, Ready, Running, Waiting, Ended };

/// What a process is in the middle of, which gives its name to any wait.
enum class OutsideCall : std::uint8_t { None, Query, Hash, Fetch, Debugger };

enum class ExitReason : std::uint8_t { Normal, Terminated, Error };

/// What a waiting process waits for, besides its deadline. For the last two it is in the queue of a
/// guest object, and for Room that is a process whose mailbox is full.
enum class Wait : std::uint8_t { Nothing, Mail, Outside, Queue, Room };

/// What a process is interrupted to do. Termination outranks the rest.
enum class Interrupt : std::uint8_t { None, Serve, Terminate };

struct ProcessTimes {
    Nanoseconds running{};
    Nanoseconds ready{};
    Nanoseconds blocked{};
    std::int64_t switches = 0;

    Nanoseconds& in(ProcessState state) {
        if (state == ProcessState::Running) return running;
        return state == ProcessState::Ready ? ready : blocked;
    }
};

/// A process has no native stack, and is linked directly into the one queue that it is in.
struct Process {
    /// The slots of its guest object that the VM uses.
    enum Slot : std::uint8_t {
        FirstWaiter = librarySlot("Process", "firstWaiter"),
        TableIndex = librarySlot("Process", "tableIndex"),
        Name = librarySlot("Process", "name"),
        PidSlot = librarySlot("Process", "pid"),
        Ties = librarySlot("Process", "ties"),
        Outcome = librarySlot("Process", "outcome"),
        Locals = librarySlot("Process", "locals"),
        Route = librarySlot("Process", "route")
    };
    static_assert(FirstWaiter == librarySlot("Semaphore", "firstWaiter"));

    static constexpr std::uint32_t kNoTimer = ~0U;

    Stack stack;
    Mailbox mailbox;
    Value object;
    Value awaited;           ///< The Semaphore or Process in whose queue it waits, or nil.
    Value handler;           ///< The innermost ExceptionHandler, or nil.
    Code* origin = nullptr;  ///< The code at the bottom of its stack.
    Process* next = nullptr;
    Process* previous = nullptr;
    Instant since;  ///< When it entered its state.
    ProcessTimes times;
    Nanoseconds sliceStart{};  ///< Its running time when it last joined the back of its queue.
    Pid pid{};
    std::uint32_t tableIndex = 0;
    std::uint32_t timerIndex = kNoTimer;
    std::uint32_t atomicDepth = 0;
    /// What the marks in its frames date from: see GuestStacks, and Instrumentation.
    mutable std::uint16_t stackIdLap = 0;
    mutable std::uint16_t tracerTurn = 0;
    Priority priority = Priority::User;
    ProcessState state = ProcessState::Vacant;
    Wait wait = Wait::Nothing;
    std::optional<Wait> lastWait;  ///< What last kept it from running. None means suspension.
    ExitReason exitReason = ExitReason::Normal;
    Interrupt interrupt = Interrupt::None;
    OutsideCall outsideCall = OutsideCall::None;
    bool isSliced = false;       ///< It gives way to its equals when its time slice is over.
    bool isAnnouncing = false;   ///< Its work is over, and it is telling its links and monitors.
    bool hasLeftWait = false;    ///< It was taken out of a wait, and has not run since.
    bool awaitsWork = false;     ///< Its last wait outside was for a worker thread to compute.
    bool isRemembered = false;   ///< It may hold young objects.
    bool isObserved = false;     ///< The RequestObserver is told when it wakes.
    bool helpsRequests = false;  ///< Requests cause its work, so that grows with the load.

    [[nodiscard]] bool isAlive() const {
        return state != ProcessState::Vacant && state != ProcessState::Ended;
    }

    /// Its times up to now, the present state included.
    [[nodiscard]] ProcessTimes timesAt(Instant now) const;

    /// Whether a link, a monitor or a name must hear of its end.
    [[nodiscard]] bool hasTies() const;

    /// Whether it has said that it is serving a request, which a profile shows apart.
    [[nodiscard]] bool isOnRoute() const;

    /// Records why it is ending, for `exitReason`. The first reason stands.
    void noteOutcome(Heap& heap, Value reason) const;

    /// Its name, or else the place that started it.
    [[nodiscard]] std::string label() const;

    /// Its pid and its label.
    [[nodiscard]] std::string description() const;
};

static_assert(sizeof(Process) <= 256);

/// A ring of processes, known by its first.
struct ProcessRing {
    Process* first = nullptr;

    void addLast(Process& process) {
        if (first == nullptr) {
            first = process.next = process.previous = &process;
            return;
        }
        process.next = first;
        process.previous = first->previous;
        first->previous->next = &process;
        first->previous = &process;
    }

    void addFirst(Process& process) {
        addLast(process);
        first = &process;
    }

    void remove(Process& process) {
        if (first == &process) first = process.next == &process ? nullptr : process.next;
        process.next->previous = process.previous;
        process.previous->next = process.next;
        process.next = process.previous = nullptr;
    }
};

/// A slot that the VM relies on, or null if guest code has swapped in an object without it.
inline Value* kernelSlot(Value object, std::size_t slot) {
    if (!hasFormat(object, Format::Fixed)) return nullptr;
    const std::span<Value> slots = object.asObject()->slots();
    return slot < slots.size() ? &slots[slot] : nullptr;
}

}  // namespace spyglass
