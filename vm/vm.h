// One whole VM. It shares nothing with any other, so two may run on two threads.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "probes/events/hub.h"
#include "vm/base/attention.h"
#include "vm/base/chores.h"
#include "vm/classes/class_table.h"
#include "vm/classes/globals.h"
#include "vm/code/linker.h"
#include "vm/code/send_cache.h"
#include "vm/heap/collector.h"
#include "vm/heap/heap.h"
#include "vm/heap/root_set.h"
#include "vm/profiler/profiler.h"
#include "vm/scheduler/event_loop.h"
#include "vm/scheduler/fiber_table.h"
#include "vm/scheduler/output.h"
#include "vm/scheduler/scheduler.h"
#include "vm/tracing/instrumentation.h"
#include "vm/value/value_analysis.h"

namespace spyglass {

/// Why Vm::run() came back.
enum class Stop : std::uint8_t {
    MainEnded,
    Deadlock,  ///< The main process waits, and nothing can ever wake it.
    Exit,      ///< Guest code asked for it.
    Input,     ///< The descriptor is readable.
    UserInterrupt,
    Late  ///< The errand's time is up.
};

/// What the caller of Vm::run() waits for, and what became of it.
struct Errand {
    Process* main = nullptr;
    std::optional<int> input;
    std::optional<Instant> until;

    std::optional<Stop> stop;
    ExitReason exitReason = ExitReason::Normal;
    int exitStatus = 0;
};

class Vm final : private Roots {
public:
    Vm(const HeapOptions& heapOptions, const TimeOptions& timeOptions, LibraryImage library,
       PrimitiveFinder findPrimitive);
    Vm(const Vm&) = delete;
    Vm& operator=(const Vm&) = delete;
    ~Vm() override;

    /// Runs all processes until the errand's main process ends or its input is readable.
    Stop run();

    /// Makes run() answer UserInterrupt. Safe from any thread, and from a signal handler.
    void interruptByUser();

    /// Has the VM's thread do a chore soon, provided that it is in run(). Safe from any thread.
    void post(Chores::Chore chore);

    /// Says that no more guest code will run. The destructor does, if nothing has before.
    void announceStop();

    /// A suspended process that will run a block of no arguments. `object` is its guest half.
    Process& makeProcess(Value object, Closure block, Priority priority);

    /// A suspended process with a guest object of its own, which will send a message.
    Process& makeProcess(std::string_view name, Priority priority, std::string_view selector,
                         std::span<const Value> receiverAndArguments);
    Value makeProcessObject(std::string_view name);

    /// The current process has no more to do. It tells its links and monitors, if any, and ends.
    void finishProcess(Value result = Value::nil());

    /// Stops a process for good, without unwinding it. The running one is retired by the next poll.
    void endProcess(Process& process, Value result = Value::nil());
    void retire(Process& process);

    [[nodiscard]] Process& process() const { return *scheduler.current(); }

    Attention attention;
    VmClock clock;
    probes::Hub probes;
    Heap heap;

    /// Until a third class defines isNil or notNil, the interpreter need not send them.
    bool nilTestsAreStandard = true;

    std::int64_t lastHomeToken = 0;
    Nanoseconds idleTime{};
    Scheduler scheduler;
    SymbolTable symbols{heap};
    ClassTable classes;
    Globals globals{heap, classes};
    Linker linker;
    Collector collector;
    Watcher watcher;
    EventLoop eventLoop;
    Output output{watcher, scheduler};
    Profiler profiler{*this};
    ValueAnalysis values{*this};
    Instrumentation instrumentation{*this};
    Chores chores;
    Errand errand;
    std::vector<std::string> arguments;  ///< The program's, for `Smalltalk arguments`.

    /// What the last main process answered.
    Value answer;

    /// The selector that each opcode sends when its fast path does not apply.
    std::array<Value, kOpcodeCount> opcodeSelectors;

    SendCache sendCache{classes, symbols, linker};

    RootSet roots;
    FiberTable fibers;

    /// The embedding program's. Each runs on a fiber, and takes an Array of arguments.
    std::vector<std::function<Value(Value)>> hostFunctions;

private:
    void visitYoung(RootVisitor& visitor) override;
    void visitAll(RootVisitor& visitor) override;
    void dropUncopied() override;
    void markStrong(RootVisitor& marker) override;
    bool markDependent(RootVisitor& marker) override;
    void markCode(Code& code, RootVisitor& marker) override;
    void checkSelf(Code& code, Value self) override;
    void dropUnmarked() override;
    std::size_t heldBytes() override;

    void visitTables(RootVisitor& visitor);

    void announceStart();

    std::optional<Instant> startedAt_;

    /// What the bottom frame of every process returns to.
    alignas(Value) Instruction exitInstruction_;
};

}  // namespace spyglass
