"Mutex and Monitor, and what they do when a process that uses them is terminated."

log := OrderedCollection new.
show := [log asArray printNl. log removeAll].
settle := [[] valueAt: Processor lowestPriority].
never := Semaphore new.

mutex := Mutex new.
#(a b) do: [:name |
    [mutex critical: [log add: name. Processor yield. mutex critical: [log add: name]]] fork].
settle value.
show value.  "=> #(#a #a #b #b)"

holder := [mutex critical: [mutex critical: [never wait]]] forkAt: 50.
doomed := [mutex critical: [log add: #unreached]] forkAt: 50.
[mutex critical: [log add: #next]] forkAt: 50.
(mutex critical: [#free] ifLocked: [#locked]) printNl.  "=> #locked"
doomed terminate.
(mutex owner == holder) printNl.  "=> true"
holder terminate.
show value.  "=> #(#next)"

"This one is handed the lock, and is terminated before it runs."
mutex critical: [doomed := [mutex critical: [log add: #unreached]] forkAt: 30. settle value].
doomed terminate.
[mutex critical: [1 / 0]] on: ZeroDivide do: [nil].
{mutex critical: [#free] ifLocked: [#locked]. mutex owner. log size} printNl.  "=> #(#free nil 0)"

monitor := Monitor new.
stock := 0.
1 to: 3 do: [:each |
    [monitor critical: [monitor waitUntil: [stock > 0]. stock := stock - 1. log add: each]]
        forkAt: 50].
monitor critical: [stock := 2. monitor signalAll. log add: #main].
show value.  "=> #(#main 1 2)"

"An event that no process waits for wakes one that named none."
[monitor critical: [monitor waitFor: #rain. log add: #rain]] forkAt: 50.
monitor critical: [stock := 1. monitor signal: #snow].
show value.  "=> #(3)"
monitor critical: [monitor signalAll].
log size printNl.  "=> 0"
monitor critical: [monitor signalReallyAll].
show value.  "=> #(#rain)"

([monitor critical: [[monitor wait] ensure: [log add: monitor isOwned]]] forkAt: 50) terminate.
monitor critical: [monitor waitMaxMilliseconds: 1. log add: monitor isOwned].
show value.  "=> #(true true)"
monitor owner printNl.  "=> nil"
([monitor wait] on: Error do: [:error | error messageText]) displayNl.
"=> A Monitor waits and signals only inside #critical:"
