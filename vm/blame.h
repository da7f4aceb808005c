// Finds the process that is to blame for a heap that is past its limit.
#pragma once

namespace spyglass {

class Vm;
struct Process;

/// The process that alone holds the most, its stack and its mailbox included, if that is more than
/// all which is shared. Or else the one that made most of what is alive. It is null if no process
/// stands out in either way. This traces the heap.
Process* findProcessToBlame(Vm& vm);

}  // namespace spyglass
