"A Delay never ends early, and sleepers wake in the order of their deadlines."

start := Time nanosecondClock.
delay := Delay forMilliseconds: 3.
delay wait; wait.
(Time nanosecondClock - start >= 6000000) printNl.  "=> true"

"The deadlines are fixed first, and a slow machine tries again until all are asleep in time."
lead := 5000000.
[woken := OrderedCollection new.
 base := Time nanosecondClock + (lead := lead * 2).
 sleepers := #(5 1 4 2 2 3) withIndexCollect: [:offset :index |
    [delay sleepUntil: base + (offset * 1000). woken add: index] forkAt: 50].
 wereInTime := Time nanosecondClock < base.
 sleepers do: [:each | each join].
 wereInTime] whileFalse.
woken asArray printNl.  "=> #(2 4 5 6 3 1)"

(Delay forMilliseconds: -5) wait printNl.  "=> a Delay(0 msecs)"
(Delay forDuration: 2 seconds) delayDuration printNl.  "=> 2000"
([(Delay forSeconds: 1e30) wait] forkAt: 50) state printNl.  "=> #waiting"
([Delay forSeconds: '1'] on: Error do: [:error | error messageText]) displayNl.
"=> A delay needs a number, not '1'"
