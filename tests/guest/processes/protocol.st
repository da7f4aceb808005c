"The less common parts of Pharo's process protocol."
"options: --virtual-clock"

log := OrderedCollection new.
show := [log asArray printNl. log removeAll].
secondsFor := [:block | | start |
    start := Time nanosecondClock.
    block value.
    (Time nanosecondClock - start / 1e9) rounded].

lock := Semaphore forMutualExclusion.
(lock critical: [1 / 0] ifError: [:error | {error class. lock isSignaled}]) printNl.
"=> an Array(ZeroDivide true)"
[lock critical: [1 / 0] ifCurtailed: [log add: lock isSignaled]] on: Error do: [nil].
[lock criticalReleasingOnError: [1 / 0]] on: Error do: [log add: lock isSignaled].
log add: lock excessSignals.
show value.  "=> #(false true 1)"

gate := Semaphore new.
(gate waitTimeoutSeconds: 1 onCompletion: [#done] onTimeout: [#late]) printNl.  "=> #late"
#(1 2) do: [:each |
    [[gate wait] ensure: [log add: each; add: Processor activeProcess isTerminating]] forkAt: 50].
gate terminateProcess; signal; terminateProcess.
show value.  "=> #(1 true 2 false)"

({Delay forMinutes: 1. Delay forHours: 1. Delay forDays: 1} collect: #millisecondDelayDuration)
    printNl.  "=> #(60000 3600000 86400000)"

delay := Delay forSeconds: 10.
[delay delaySemaphore signal] valueAfterWaiting: 2 seconds.
{secondsFor value: [delay wait]. secondsFor value: [delay wait]} printNl.  "=> #(2 10)"

delay schedule.
{delay isExpired. secondsFor value: [11 seconds wait]. delay isExpired} printNl.  "=> #(false 11 true)"
Delay timeoutSemaphore: gate afterMSecs: 3000.
(Delay timeoutSemaphore: gate afterMSecs: 1000) unschedule.
(secondsFor value: [gate wait]) printNl.  "=> 3"

([gate wait] valueWithinMilliseconds: 5 onTimeout: [#late]) printNl.  "=> #late"
ready := [] forkAt: 20.
{(Processor waitingProcessesAt: 20) = {ready}. Processor realActiveProcess isMain} printNl.
"=> #(true true)"

queue := SharedQueue new nextPutAll: #(1 2 3 4 5 6 7); yourself.
{queue findFirst: [:each | each > 1]. queue nextOrNilSuchThat: [:each | each > 7]} printNl.
"=> #(2 nil)"
queue flushAllSuchThat: [:each | each even].
copy := queue copy.
{queue contents asArray. queue next: 2. queue atEnd. queue flush atEnd. copy size} printNl.
"=> #(#(1 3 5 7) #(1 3) false true 4)"
[queue nextPut: #late] valueAfterWaiting: 3 seconds.
((1 to: 2) collect: [:each | queue nextWithin: 2 seconds onTimeout: [#none]]) printNl.
"=> #(#none #late)"

"An inheritable variable is passed on as it stands when the process is made."
DynamicVariable subclass: User [ User class >> isInheritable [ ^true ] ]
DynamicVariable subclass: Secret [ ]
ProcessLocalVariable subclass: Depth [
    isInheritable [ ^true ]
    installValue: depth intoForked: new from: old [
        super installValue: depth + 1 intoForked: new from: old
    ]
]
Depth value: 0.
look := [log add: {User value. Secret value. Depth value}].
User value: #ann during: [Secret value: 42 during: [
    look fork join.
    [look spawn join] spawn join.
    later := look newProcess]].
later resume; join.
look promise wait.
show value.  "=> #(#(#ann nil 1) #(#ann nil 2) #(#ann nil 1) #(nil nil 1))"
