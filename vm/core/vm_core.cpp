#include "vm/core/vm_core.h"

namespace spyglass {

VmCore::VmCore(const HeapOptions& heapOptions, const TimeOptions& timeOptions, LibraryImage library,
               PrimitiveFinder findPrimitive)
    : clock(timeOptions.isVirtual),
      probes([this] { return clock.now().time_since_epoch(); },
             [this] { attention.request(Request::Beat); }),
      heap(heapOptions, attention),
      scheduler(attention, heap, clock, probes, timeOptions.slice),
      classes(heap, symbols, library),
      linker(heap, symbols, globals, findPrimitive),
      watcher(attention, clock, timeOptions.slice) {
    heap.currentPid = [this] { return static_cast<std::int64_t>(scheduler.currentPid()); };
    for (std::size_t opcode = 0; opcode < kOpcodeCount; ++opcode) {
        opcodeSelectors[opcode] = symbols.intern(kOpcodes[opcode].selector);
    }
}

void VmCore::post(Chores::Prepared prepared) {
    chores.add(std::move(prepared));
    attention.request(Request::Chore);
    eventLoop.wake();
}

}  // namespace spyglass
