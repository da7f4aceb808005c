"A Monitor's wait, and what happens when it does not end by a signal."
"options: --virtual-clock"

log := OrderedCollection new.
show := [log asArray printNl. log removeAll].
monitor := Monitor new.
inside := [:block | [monitor critical: block] forkAt: 50].

"The holder terminates a waiter, whose cleanups act in its stead."
waiter := inside value: [[monitor wait] ensure: [log add: monitor isOwned. monitor signalAll]].
monitor critical: [
    inside value: [log add: #next].
    waiter terminate.
    log add: monitor isOwned].
show value.  "=> #(true true #next)"

"That waiter has been signalled already. Its signal goes to the next."
waiter := inside value: [[monitor wait] ensure: [log add: #first]].
inside value: [monitor wait. log add: #second].
monitor critical: [monitor signal. waiter terminate].
show value.  "=> #(#first #second)"

"A waiter with nothing to do inside does not wait for a third process to let go."
gate := Semaphore new.
waiter := [[monitor critical: [monitor wait]] ensure: [log add: #outside]] forkAt: 50.
careful := inside value: [[monitor wait] ensure: [log add: #inside]].
holder := inside value: [gate wait. log add: #holder].
waiter terminate.
careful exit: #stop.
log add: monitor owner == holder.
gate signal.
show value.  "=> #(#outside true #holder #inside)"

"Nor does a time limit around the whole of critical:."
[1 milliSeconds wait. monitor critical: [gate wait]] forkAt: 50.
([monitor critical: [monitor wait]] valueWithin: 1 second onTimeout: [monitor owner notNil])
    printNl.  "=> true"
gate signal.

"A suspended waiter does not miss its signal."
waiter := inside value: [monitor wait. log add: #woken].
waiter suspend.
monitor critical: [monitor signalAll].
waiter resume.
show value.  "=> #(#woken)"

"A handler runs with the lock. If it resumes, the wait goes on without."
waiter := inside value: [
    [monitor wait] on: Warning do: [:warning | log add: monitor isOwned. warning resume].
    log add: #woken].
waiter signalException: Warning new.
monitor critical: [log add: #main. monitor signal].
show value.  "=> #(true #main #woken)"

monitor critical: [
    [monitor critical: [monitor signal: #rain]] fork.
    {monitor waitFor: #rain maxSeconds: 1. monitor waitMaxSeconds: 1} printNl].  "=> #(true false)"

"With a time, a condition is tested again though nothing signals."
tests := 0.
monitor critical: [
    monitor waitUntil: [(tests := tests + 1) = 2] maxSeconds: 1.
    monitor waitWhile: [(tests := tests + 1) < 4] maxSeconds: 1.
    monitor waitUntil: [(tests := tests + 1) = 6] maxMilliseconds: 1.
    monitor waitWhile: [(tests := tests + 1) < 8] maxMilliseconds: 1].
tests printNl.  "=> 8"
