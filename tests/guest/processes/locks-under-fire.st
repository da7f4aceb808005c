"Processes that switch at every poll are hit at random places, in every way that there is. No lock
 may leak or let two in, and no item, signal or outcome may be lost or doubled. Two arguments
 give another seed and number of hits."
"options: --virtual-clock --time-slice 0"

Error subclass: Blow [
    "One may land before the handler is there, or inside it."
    defaultAction [ Processor terminateActive ]
]

Object subclass: Range [
    "Keeps four workers at a job, and hits one after each few polls."
    | random job workers holder overlaps |

    initialize [
        random := Random seed: (Smalltalk arguments at: 1 ifAbsent: ['1']) asInteger.
        overlaps := 0
    ]

    overlaps [ ^overlaps ]

    roll: sides [ ^[random nextInteger: sides] valueUnpreemptively ]

    pause [ (self roll: 12) timesRepeat: [Processor yield] ]

    occupy [
        "Whoever comes in meanwhile leaves a trace."
        holder := Processor activeProcess.
        (self roll: 3) timesRepeat: [Processor yield].
        holder == Processor activeProcess ifFalse: [overlaps := overlaps + 1]
    ]

    fireAt: aBlock [
        job := aBlock.
        workers := (1 to: 4) collect: [:each | self newWorker].
        (Smalltalk arguments at: 2 ifAbsent: ['150']) asInteger timesRepeat: [
            self pause; pause; hit: (workers at: (self roll: 4)).
            workers := workers collect: [:each |
                each isAlive ifTrue: [each] ifFalse: [self newWorker]]].
        workers do: [:each | each terminate]
    ]

    newWorker [ ^[[[self work] repeat] on: Blow do: [:blow | blow retry]] spawn ]

    work [
        (self roll: 4) > 1 ifTrue: [^job value].
        job valueWithin: (Delay forNanoseconds: (self roll: 4000)) onTimeout: [nil]
    ]

    hit: worker [
        ({[worker terminate].
          [worker exit: #hit].
          [worker exit: #kill].
          [worker exit: #hit. self pause. worker terminate].
          [[worker link. Processor activeProcess exit: #hit] spawn].
          [worker signalException: Blow new].
          [worker signalException: Blow new. self pause. worker terminate].
          [worker interruptWith: [self pause]].
          [worker suspend. self pause. worker resume].
          [worker suspend. self pause. worker terminate]} at: (self roll: 10)) value
    ]
]

isFree := [:lock | lock critical: [true] ifLocked: [false]].
range := Range new.

semaphore := Semaphore forMutualExclusion.
range fireAt: [
    semaphore critical: [range occupy].
    semaphore critical: [range occupy] ifLocked: [nil].
    semaphore critical: [range occupy. 1 / 0] ifError: [:error | error class == Blow]].
{range overlaps. semaphore excessSignals. semaphore isEmpty} printNl.  "=> #(0 1 true)"

mutex := Mutex new.
range fireAt: [
    mutex critical: [range occupy. mutex critical: [range occupy]. range occupy].
    mutex critical: [range occupy] ifLocked: [nil].
    [mutex critical: [range occupy. 1 / 0]] on: ZeroDivide do: [nil]].
{range overlaps. mutex owner. isFree value: mutex} printNl.  "=> #(0 nil true)"

"Cleanups and handlers inside critical: hold the lock, though they come out of a wait."
monitor := Monitor new.
unlocked := 0.
inside := [monitor isOwned ifFalse: [unlocked := unlocked + 1]. range occupy].
range fireAt: [
    monitor critical: [range occupy. monitor signal; waitMaxMilliseconds: 0.01. inside value].
    monitor critical: [
        monitor signalAll.
        [monitor waitFor: #rain maxMilliseconds: 0.01] ensure: inside].
    monitor critical: [
        [monitor signal: #rain; wait] valueWithin: (Delay forMicroseconds: 5) onTimeout: inside.
        [monitor waitMaxMilliseconds: 0.01] on: Blow do: inside.
        inside value]].
{range overlaps. unlocked. monitor owner. isFree value: monitor} printNl.  "=> #(0 0 nil true)"
(monitor instVarNamed: #queues) size printNl.  "=> 0"

signals := Semaphore new.
given := taken := 0.
range fireAt: [
    | hasOne |
    (range roll: 2) = 1
        ifTrue: [[signals signal. given := given + 1] valueUnpreemptively]
        ifFalse: [[signals wait. hasOne := true] ensure: [hasOne ifNotNil: [taken := taken + 1]]]].
{taken > 0. given - taken - signals excessSignals} printNl.  "=> #(true 0)"

queue := SharedQueue new.
made := 0.
seen := OrderedCollection new.
reads := {
    [queue next]. [queue next]. [queue nextOrNil]. [queue nextOrNilSuchThat: [:each | each even]].
    [queue nextWithin: (Delay forMicroseconds: 2) onTimeout: [nil]]}.
range fireAt: [
    | item read |
    read := reads at: (range roll: reads size).
    (range roll: 2) = 1
        ifTrue: [[queue nextPut: (made := made + 1)] valueUnpreemptively]
        ifFalse: [
            [item := read value] ensure: [item ifNotNil: [[seen add: item] valueUnpreemptively]]]].
{seen notEmpty. (seen , queue contents) asArray sorted = (1 to: made) asArray} printNl.
"=> #(true true)"

"A promise whose resolver is hit stays pending or is whole, and no waiter or follower misses it."
promises := OrderedCollection new.
range fireAt: [
    | promise |
    [promise := Promise new. promises add: promise -> (promise then: [:value | value + 1])]
        valueUnpreemptively.
    (promises at: (promises size - 1 max: 1)) key resolveWith: 1.
    promise valueWithin: (Delay forMicroseconds: 2) onTimeout: [nil]].
(promises collect: [:each | each key resolveWith: 1. each value value]) asSet printNl.  "=> a Set(2)"

outcomes := (1 to: 60) collect: [:polls |
    | promise |
    promise := [range roll: 1] promise.
    polls // 2 timesRepeat: [Processor yield].
    promise process terminate.
    [promise value] on: BrokenPromise do: [:error | error reason]].
(outcomes asSet collect: #printString) sorted printNl.  "=> #('#terminated' '1')"

"A caller that is hit leaves nothing with the server, and one that is not gets its own reply."
server := [[Process receive in: [:call | call reply: call message]] repeat] spawn.
wrong := 0.
range fireAt: [
    | token |
    token := Object new.
    ((server call: token) == token and: [Processor activeProcess mailboxSize = 0])
        ifFalse: [wrong := wrong + 1]].
{wrong. server ties watchers size} printNl.  "=> #(0 0)"
