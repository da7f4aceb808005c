"Cases that other Smalltalks got wrong, here in spawned processes and with the newer ways to end."
"options: --virtual-clock --time-slice 0"

Object subclass: Hard [
    sleepingCleanup [ [[^#answer] ensure: [1 second wait]] ensure: [Process receive] ]
    returnFromSpawned [ ^[^#stolen] promise ifRejected: [:error | error class] ]
]

log := OrderedCollection new.
show := [log asArray printNl. log removeAll].
nap := [1 second wait].

"Every cleanup finishes, inside out, however the process is ended while it is inside them."
{[:it | it exit: #kill].
 [:it | [it link. Processor activeProcess exit: #stop] spawn].
 [:it | it exit: #stop; suspend; exit: #again].
 [:it | it exit: #stop; suspend; terminate]} do: [:blow |
    | process |
    process := [
        [[] ensure: [[] ensure: [5 seconds wait. log add: 1]. nap value. log add: 2]. log add: 0]
            ensure: [nap value. log add: 3]] spawn.
    nap value.
    blow value: process.
    process join.
    show value].
"=> #(1 2 3)"
"=> #(1 2 3)"
"=> #(1 2 3)"
"=> #(1 2 3)"

"A termination is not lost, at whichever poll around a cleanup it comes."
((1 to: 40) allSatisfy: [:polls |
    | process |
    process := [[[] ensure: [nil]] repeat] spawn.
    polls timesRepeat: [Processor yield].
    process exit: #stop; joinWithin: 1 milliSeconds]) printNl.  "=> true"

"Whatever it waits for, a process that is suspended and resumed still waits."
mutex := Mutex new.
monitor := Monitor new.
mutex critical: [
    ({[Semaphore new wait: 1 minute]. [mutex critical: []]. [monitor critical: [monitor wait]].
      [SharedQueue new next]. [Promise new wait]. [Process receive]. [1 minute wait]}
        collect: [:block |
            | process |
            process := block spawn.
            nap value.
            process suspend; resume.
            nap value.
            process state]) asSet printNl].  "=> a Set(#waiting)"

[[log add: #ready] spawnAt: 35. Processor activeProcess priority: 30. log add: #lowered] spawn join.
show value.  "=> #(#ready #lowered)"

Hard new returnFromSpawned value printNl.  "=> BlockCannotReturn"

promise := [Hard new sleepingCleanup] promise.
promise process send: #go.
promise value printNl.  "=> #answer"
