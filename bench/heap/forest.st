"The heap work of bench/collector. It builds a forest of small trees, and then serves requests, each
 of which replaces one tree and drops a larger one, while a 1 ms timer runs at the top priority.

 It takes the number of trees. It prints the timer's lateness in microseconds, at the 99th percentile
 and at worst; the milliseconds for the requests; and the live bytes."

Object subclass: Tree [
    | left right |
    Tree class >> depth: depth [
        ^depth = 0 ifFalse: [self new left: (self depth: depth - 1) right: (self depth: depth - 1)]
    ]
    left: aTree right: another [ left := aTree. right := another ]
]

count := Smalltalk arguments first asInteger.
forest := (1 to: count) collect: [:each | Tree depth: 4].

lateness := OrderedCollection new.
timer := [[
    | start |
    start := Time nanosecondClock.
    1 milliSeconds wait.
    lateness add: Time nanosecondClock - start // 1000 - 1000] repeat] forkAt: 80.
time := Time millisecondsToRun: [
    1 to: count * 5 // 2 do: [:request |
        forest at: request * 1000003 \\ count + 1 put: (Tree depth: 4).
        Tree depth: 6]].
timer terminate.

sorted := lateness sorted.
Transcript showCr: (' ' join: ({
    sorted at: (sorted size * 0.99) ceiling. sorted last. time. Smalltalk garbageCollect}
        collect: [:each | each printString])).
