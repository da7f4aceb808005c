"A process that has been handed a signal or an item, and is ended before it runs, passes it on."

log := OrderedCollection new.
show := [log asArray printNl. log removeAll].
settle := [[] valueAt: Processor lowestPriority].
behind := [:block | | process | process := block forkAt: 30. settle value. process].
gate := Semaphore new.

first := behind value: [gate wait. log add: #first].
behind value: [gate wait. log add: #second].
gate signal.
first terminate.
settle value.
show value.  "=> #(#second)"

first := behind value: [gate wait: 1000 seconds].
gate signal.
first suspend; exit: #kill.
gate excessSignals printNl.  "=> 1"
gate wait.

first := behind value: [[gate wait] on: Error do: [log add: gate excessSignals]].
gate signal.
first signalException: Error new; join.
show value.  "=> #(1)"
gate wait.

"An interrupt that returns costs it nothing."
first := behind value: [gate wait. log add: #through].
gate signal.
first interruptWith: [log add: #interrupt]; join.
log add: gate excessSignals.
show value.  "=> #(#interrupt #through 0)"

queue := SharedQueue new.
first := behind value: [log add: queue next].
queue nextPutAll: #(1 2).
first terminate.
{queue next. queue next. log size} printNl.  "=> #(1 2 0)"

"signalException: spares a cleanup, which may be releasing a lock, and a suspended process."
first := behind value: [
    [[] ensure: [gate wait. log add: #clean]. Semaphore new wait] on: Error do: [log add: #hit]].
first signalException: Error new.
settle value.
gate signal.
first join.
show value.  "=> #(#clean #hit)"

first := behind value: [[gate wait] on: Error do: [log add: #hit]].
first suspend; signalException: Error new.
settle value.
log add: first state.
first resume; join.
show value.  "=> #(#suspended #hit)"
