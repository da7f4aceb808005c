"A Delay never ends early, and sleepers wake in the order of their deadlines."

start := Time nanosecondClock.
delay := Delay forMilliseconds: 3.
delay wait; wait.
(Time nanosecondClock - start >= 6000000) printNl.  "=> true"

"The deadlines are fixed first, so that a slow machine cannot reorder them."
woken := OrderedCollection new.
base := Time nanosecondClock + 20000000.
sleepers := #(5 1 4 2 2 3) withIndexCollect: [:offset :index |
    [delay sleepUntil: base + (offset * 1000). woken add: index] forkAt: 30].
[[] valueAt: 20. [Time nanosecondClock > (base + 5000)] whileFalse] valueAt: 40.
sleepers do: [:each | each join].
woken asArray printNl.  "=> #(2 4 5 6 3 1)"

(Delay forMilliseconds: -5) wait printNl.  "=> a Delay(0 msecs)"
(Delay forDuration: 2 seconds) delayDuration printNl.  "=> 2000"
([(Delay forSeconds: 1e30) wait] forkAt: 50) state printNl.  "=> #waiting"
([Delay forSeconds: '1'] on: Error do: [:error | error messageText]) displayNl.
"=> A delay needs a number, not '1'"
