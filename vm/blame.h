// Finds the process that is to blame for a heap that is past its limit.
#pragma once

namespace spyglass {

class Vm;
struct Process;

/// The process that alone holds the most, its stack and its mailbox included. It is null unless
/// that is more than all which is shared, such as what globals hold. This traces the heap.
Process* findHeaviestProcess(Vm& vm);

}  // namespace spyglass
