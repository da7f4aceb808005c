"A crowd is served in batches. All of it is served, and a higher priority runs meanwhile."
"options: --virtual-clock"
count := 1500.
crowdAt := [:priority :aBlock | (1 to: count) collect: [:each | [aBlock cull: each] forkAt: priority]].
statesOf := [:crowd | (crowd collect: [:each | each state]) asSet sorted].

"A timer of the highest priority goes before a crowd's that were due earlier."
woken := OrderedCollection new.
delay := Delay forSeconds: 1.
deadline := delay deadline.
crowd := crowdAt value: 50 value: [:each | delay sleepUntil: deadline. woken add: each].
[delay sleepUntil: deadline + 100. early := woken size. states := statesOf value: crowd] forkAt: 80.
crowd last priority: 45; join.
{early < count. states includes: #waiting. woken asArray = (1 to: count) asArray} printNl.  "=> #(true true true)"

"Only a higher priority sees a broadcast half done. A waiter that it disturbs still has its signal."
gate := Semaphore new.
woken := OrderedCollection new.
[gate wait. states := statesOf value: crowd. crowd last suspend; resume. gate wait. woken add: #again] forkAt: 80.
Processor activeProcess priority: 20.
crowd := crowdAt value: 30 value: [:each | (gate wait: 1 hours) ifFalse: [woken add: each]].
Processor activeProcess priority: 40.
gate signalAll.
{states. statesOf value: crowd} printNl.  "=> #(#(#ready #waiting) #(#ready))"
crowd do: [:each | each join].
{woken size. gate excessSignals. gate isEmpty} printNl.  "=> #(1500 0 false)"

"Those that wait for an end."
hub := [Process receive] forkAt: 50.
crowd := crowdAt value: 50 value: [hub join].
hub send: #stop.
(statesOf value: crowd) printNl.  "=> #(#terminated)"

"Links and monitors. One that is undone before its turn is not told."
hub := [Process receive] forkAt: 50.
crowd := crowdAt value: 50 value: [hub link. Process receive].
told := 0.
watchers := crowdAt value: 50 value: [hub monitor. (Process receive isKindOf: ProcessExit) ifTrue: [told := told + 1]].
hub exit: #dusk; join.
{(crowd collect: [:each | each exitReason]) asSet asArray. told} printNl.  "=> #(#(#dusk) 1500)"

hub := [Process receive] forkAt: 50.
told := 0.
watchers := crowdAt value: 50 value: [
    hub monitor.
    (Process receive) == #enough
        ifTrue: [hub demonitor. before := Processor activeProcess mailboxSize. hub join.
            Processor activeProcess mailboxSize = before ifFalse: ['told after all' displayNl]]
        ifFalse: [(told := told + 1) = 1 ifTrue: [watchers do: [:each | each send: #enough]]]].
hub exit: #dusk; join.
(told between: 1 and: count - 1) printNl.  "=> true"

"A Monitor's waiters and a Promise's dependents are all served, though the sender is ended."
lock := Monitor new.
promise := Promise new.
told := 0.
crowd := crowdAt value: 50 value: [lock critical: [(lock waitMaxSeconds: 60) ifTrue: [told := told + 1]]].
later := (1 to: count) collect: [:each | promise then: [:value | value + 1]].
[lock critical: [lock signalAll]. promise resolveWith: 1. Processor terminateActive] forkAt: 60.
crowd do: [:each | each join].
{told. (later collect: [:each | each value]) sum} printNl.  "=> #(1500 3000)"

"Senders that wait for room."
hub := [Semaphore new wait] fork mailboxLimit: 1.
crowd := crowdAt value: 50 value: [hub send: 1].
hub mailboxLimit: nil.
hub mailboxSize printNl.  "=> 1500"

"A mark that is far from both ends of a mailbox."
me := Processor activeProcess.
me send: 0.
mark := Process mailboxMark.
1 to: 5000 do: [:each | me send: each].
((1 to: 3) collect: [:each | Process receive: [:any | any odd] after: mark]) printNl.  "=> #(1 3 5)"

"Names, and a supervisor's children."
supervisor := Supervisor oneForOne.
1 to: 1100 do: [:each | supervisor child: ('crowd' , each printString) asSymbol do: [Process receive]].
supervisor start.
{supervisor children size. Process registeredNames size. (Process named: 'crowd1100') isAlive} printNl.  "=> #(1100 1100 true)"
supervisor stop.
Process registeredNames size printNl.  "=> 0"
