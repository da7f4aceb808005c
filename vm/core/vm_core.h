// The parts of a VM that run guest code. The instruments are built on these, and Vm has both.
#pragma once

#include <array>
#include <cstdint>

#include "vm/base/chores.h"
#include "vm/code/compiled_codes.h"
#include "vm/code/send_cache.h"
#include "vm/heap/root_set.h"
#include "vm/scheduler/event_loop.h"
#include "vm/scheduler/fiber_table.h"
#include "vm/scheduler/output.h"
#include "vm/scheduler/stall_meter.h"

namespace spyglass {

struct VmCore {
    VmCore(const HeapOptions& heapOptions, const TimeOptions& timeOptions, LibraryImage library,
           PrimitiveFinder findPrimitive);

    [[nodiscard]] Process& process() const { return *scheduler.current(); }

    /// Has the VM's thread do a chore soon, provided that it is running. Safe from any thread.
    void post(Chores::Chore chore) { post(Chores::prepare(std::move(chore))); }
    void post(Chores::Prepared prepared);

    /// A class or other global of the library's.
    Value libraryGlobal(LibraryName name) {
        return globals.find(Scope::Library, name).value_or(Value::nil());
    }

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
    CompiledCodes compiled{heap, classes, linker};
    StallMeter stalls{attention, probes};
    Watcher watcher;
    EventLoop eventLoop;
    Output output{watcher, scheduler};
    Chores chores;
    RootSet roots;
    FiberTable fibers;

    /// The selector that each opcode sends when its fast path does not apply.
    std::array<Value, kOpcodeCount> opcodeSelectors;
    Value unwindSelector = symbols.intern(LibraryName("unwindTo:answering:"));

    SendCache sendCache{classes, symbols, linker};
};

}  // namespace spyglass
