"A stall is reported with its cause. With the least limit, every hold that the VM sees is one."
"no stress: it loops until the watcher has looked"
Object subclass: Hog [
    spin [
        <atomic>
        1 to: 200000 do: [:each | each * each]
    ]
]
Processor stallLimit printNl.  "=> 0:00:00:00.002"
([Processor stallLimit: 0 seconds] on: InvalidArgument do: [#refused]) printNl.  "=> #refused"
([Processor stallLimit: 2] on: InvalidArgument do: [#refused]) printNl.  "=> #refused"

Processor stallLimit: 1 nanoSeconds.
stallFor := [:cause :work |
    | found |
    [(found := (DTrace trace: 'scheduler_stall' during: work)
        detect: [:event | (event at: #cause) = cause] ifNone: [nil]) isNil] whileTrue.
    found].
((stallFor value: 'major collection' value: [Processor yield. Smalltalk garbageCollect]) at: #pid) printNl.  "=> 0"
((stallFor value: 'Hog>>spin' value: [Hog new spin]) at: #pid) printNl.  "=> 1"

"Code that could be preempted all along is no stall, however long it runs, and nor is sleep."
Processor stallLimit: 100 milliSeconds.
(DTrace trace: 'scheduler_stall' during: [
    | end |
    end := (Delay forMilliseconds: 150) deadline.
    [Time nanosecondClock < end] whileTrue.
    150 milliSeconds wait]) size printNl.  "=> 0"
