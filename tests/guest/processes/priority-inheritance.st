"The holder of a Mutex runs at the priority of those that wait for it. Priority 30 spins throughout."
"options: --virtual-clock"

log := OrderedCollection new.
show := [log asArray printNl. log removeAll].
[[true] whileTrue] forkAt: 30.
"Starts a process, which runs up to its first wait before it gets its priority."
start := [:priority :block | (block forkAt: 50) priority: priority; yourself].
levels := [:processes | (processes collect: [:each | each effectivePriority]) printNl].
first := Mutex new.
second := Mutex new.
go := Semaphore new.

{first. Monitor new} do: [:lock |
    low := start value: 20 value: [lock critical: [go wait. log add: #low]. log add: #starved].
    go signal.
    [lock critical: [log add: #high]] valueAt: 80.
    log add: low effectivePriority.
    low terminate].
show value.  "=> #(#low #high 20 #low #high 20)"

"Those ahead in the queue inherit in turn, even one that was handed the lock and has not run."
first critical: [#(1 2) do: [:each | start value: 20 value: [first critical: [log add: each]]]].
first critical: [log add: #main].
show value.  "=> #(1 2 #main)"

"The same, when the one that was handed the lock is ended or interrupted."
{[:it | it terminate]. [:it | it exit: #kill]. [:it | it interruptWith: []]} do: [:disturb |
    [first critical: [
        low := [first critical: []] forkAt: 75. low priority: 20.
        ([first critical: [log add: #next]] forkAt: 75) priority: 20.
        high := [first critical: [log add: #high]] forkAt: 75. high priority: 60].
     disturb value: low] valueAt: 70.
    high join.
    show value].
"=> #(#next #high)"
"=> #(#next #high)"
"=> #(#next #high)"

"It passes along a chain, and follows the waiter's priority."
low := start value: 20 value: [first critical: [go wait]. Semaphore new wait].
middle := start value: 25 value: [second critical: [first critical: []]. Semaphore new wait].
levels value: {low. middle}.  "=> #(25 25)"
high := [second critical: []] forkAt: 70.
levels value: {low. middle}.  "=> #(70 70)"
high priority: 60.
levels value: {low. middle}.  "=> #(60 60)"
high terminate.
levels value: {low. middle}.  "=> #(25 25)"
go signal.
second critical: [].
levels value: {low. middle}.  "=> #(20 25)"

"With several locks, it keeps what the remaining ones give it."
note := [log add: Processor activeProcess effectivePriority].
low := start value: 35 value: [first critical: [second critical: [go wait. note value]. note value]. note value].
[first critical: []] forkAt: 60.
[second critical: []] forkAt: 70.
go signal.
low join.
show value.  "=> #(70 60 35)"

"A waiter times out although the holder spins at its priority, and takes that priority back."
low := start value: 20 value: [first critical: [go wait. [true] whileTrue]].
go signal.
([first critical: [#got]] valueWithin: 20 microSeconds onTimeout: [#late]) printNl.  "=> #late"
levels value: {low}.  "=> #(20)"
low terminate.

"The holder's own priority is apart: it can change it, and its children get that one."
low := start value: 20 value: [
    first critical: [
        go wait.
        log add: Processor activePriority; add: [] fork priority; add: [] spawn priority.
        note valueAt: 10.
        note valueAt: 70.
        Processor activeProcess priority: 35.
        [Processor activeProcess priority: 99] on: Error do: [log add: #refused].
        note value].
    note value].
[first critical: []] forkAt: 60.
go signal.
low join.
show value.  "=> #(20 20 20 60 70 #refused 60 35)"

"A holder that is terminated finishes its cleanup above its terminator."
low := start value: 20 value: [[first critical: [Semaphore new wait]] ensure: note].
[first critical: []] forkAt: 60.
low terminate.
show value.  "=> #(41)"

"A process that a Monitor wakes lends its priority while it waits to get the lock back."
monitor := Monitor new.
high := [monitor critical: [monitor wait. log add: #woken]] forkAt: 70.
start value: 20 value: [monitor critical: [monitor signal. go wait. note value]].
go signal.
high join.
show value.  "=> #(70 #woken)"

"An interrupt may take the lock that its process is waiting for."
first critical: [
    high := [first critical: [log add: #outer]] forkAt: 60.
    high interruptWith: [first critical: [log add: #inner]]].
log add: Processor activeProcess effectivePriority.
show value.  "=> #(#inner #outer 40)"

"A deadlock raises both of its processes, and ending one of them frees the other."
low := start value: 20 value: [first critical: [go wait. second critical: []]. Semaphore new wait].
middle := start value: 25 value: [second critical: [first critical: []]].
go signal.
high := [first critical: []] forkAt: 70.
levels value: {low. middle}.  "=> #(70 70)"
middle terminate.
high join.
levels value: {low}.  "=> #(20)"
