"A pool serves so many at once, refuses past its limit, changes size, and replaces dead workers."
"options: --virtual-clock"

pool := (Service named: #pool workers: 2)
    on: #nap do: [10 milliSeconds wait];
    on: #die do: [Processor activeProcess terminate];
    on: #priority do: [Processor activePriority];
    on: #quit do: [pool stop. #bye];
    start.
millisecondsFor := [:count |
    | start |
    start := Time nanosecondClock.
    ((1 to: count) collect: [:each | [pool call: #nap] fork]) do: [:each | each join].
    Time nanosecondClock - start // 1000000].

(millisecondsFor value: 12) printNl.  "=> 60"
pool workers: 6.
(millisecondsFor value: 12) printNl.  "=> 20"
pool workers: 1; workers: 3.
(millisecondsFor value: 12) printNl.  "=> 40"
(pool supervisor children count: [:each | each name = 'pool worker']) printNl.  "=> 3"

pool queueLimit: 2.
outcomes := (1 to: 7) collect: [:each | [pool cast: #nap. #taken] on: ServiceOverloaded do: [#refused]].
outcomes printNl.  "=> #(#taken #taken #taken #taken #taken #refused #refused)"
1 milliSeconds wait.
{pool busyWorkers. pool queueLength} printNl.  "=> #(3 2)"
pool queueLimit: nil.
30 milliSeconds wait.

5 timesRepeat: [[pool call: #die] on: ServiceError do: [:e | last := e messageText]].
last displayNl.  "=> The worker was ended in the middle of pool.die"
(millisecondsFor value: 12) printNl.  "=> 40"
pool supervisor restartCount printNl.  "=> 5"

pool priority: 55.
(pool call: #priority) printNl.  "=> 55"
(pool call: #quit) printNl.  "=> #bye"
pool wait.
pool isRunning printNl.  "=> false"

"A service that a supervised child starts ends with that child. Nobody is left waiting."
inner := (Service named: #inner workers: 1) on: #hang do: [Semaphore new wait].
parent := Supervisor oneForOne child: #owner do: [inner start]; start.
1 milliSeconds wait.
calls := (1 to: 2) collect: [:each | [[inner call: #hang] on: ServiceError do: [:e | e class]] promise].
1 milliSeconds wait.
parent stop.
(calls collect: #value) printNl.  "=> an Array(ServiceError ServiceStopped)"
