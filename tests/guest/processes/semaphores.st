"Counting, the order of waiters, and timed waits."

log := OrderedCollection new.
show := [log asArray printNl. log removeAll].

gate := Semaphore new.
gate signal; signal; wait.
gate excessSignals printNl.  "=> 1"
gate wait.

"Waiters wake in the order in which they came, whatever their priority."
waiters := #(50 70 60 50) collect: [:priority | [gate wait. log add: priority] forkAt: priority].
waiters third terminate.
gate copy signalAll; signal.
3 timesRepeat: [gate signal].
show value.  "=> #(50 70 50)"

1 to: 3 do: [:each | [gate wait. log add: each. gate wait. log add: #again] forkAt: 50].
gate signalAll.
show value.  "=> #(1 2 3)"

"A timed wait answers true if the time ran out, and then leaves nothing behind."
gate := Semaphore new.
(gate waitTimeoutMilliseconds: 1) printNl.  "=> true"
(gate waitTimeoutMSecs: -1) printNl.  "=> true"
gate signal excessSignals printNl.  "=> 1"
(gate waitTimeoutMSecs: 0) printNl.  "=> false"
[gate signal] fork.
(gate waitTimeoutSeconds: 1000) printNl.  "=> false"
(gate wait: 1 milliSeconds onCompletion: [#done] onTimeout: [#late]) printNl.  "=> #late"

"critical: gives back a signal exactly if it took one."
lock := Semaphore forMutualExclusion.
holder := [lock critical: [gate wait]] forkAt: 50.
(lock critical: [#free] ifLocked: [#locked]) printNl.  "=> #locked"
([lock critical: [log add: #unreached]] forkAt: 50) terminate.
lock excessSignals printNl.  "=> 0"
woken := [lock critical: [log add: #unreached]] forkAt: 50.
woken priority: 30.
holder terminate.
woken terminate.
[lock critical: [1 / 0]] on: ZeroDivide do: [nil].
(lock critical: [#free] ifLocked: [#locked]) printNl.  "=> #free"
{lock excessSignals. log size} printNl.  "=> #(1 0)"
