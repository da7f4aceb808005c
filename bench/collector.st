"The collector's pauses and memory with a large heap.

     spyglass bench/collector.st [LIVE-MEGABYTES]

 It builds a table of small trees, and then serves requests. Each makes garbage, and some replace a
 tree, so that the old space fills and major collections come."

Object subclass: Tree [
    | left right |
    Tree class >> depth: depth [
        ^depth = 0 ifFalse: [self new left: (self depth: depth - 1) right: (self depth: depth - 1)]
    ]
    left: aTree right: another [ left := aTree. right := another ]
]

Object subclass: Pauses [
    | events minor major |
    initialize [
        events := DTrace subscribe: 'gc_done'.
        minor := OrderedCollection new.
        major := OrderedCollection new
    ]

    gather [
        events takeAll do: [:event |
            ((event at: #kind) = 'minor' ifTrue: [minor] ifFalse: [major])
                add: (event at: #pause_ns) / 1e6]
    ]

    reportAs: phase [
        | sorted |
        self gather.
        events close.
        sorted := minor sorted.
        Transcript showCr: ('{1}: {2} minor pauses, median {3} ms, 99th percentile {4}, longest {5}; {6} major, longest {7} ms'
            format: {phase. sorted size} , ({sorted median. sorted at: (sorted size * 0.99) ceiling. sorted last}
                collect: [:each | each printShowingDecimalPlaces: 2])
                , {major size. (major inject: 0 into: [:a :b | a max: b]) rounded})
    ]
]

megabytes := Smalltalk arguments ifEmpty: [1024] ifNotEmpty: [:words | words first asNumber].
bytesOfATree := 15 * 24 + 8.
table := Array new: megabytes * 1024 * 1024 // bytesOfATree.

pauses := Pauses new.
1 to: table size do: [:index |
    table at: index put: (Tree depth: 4).
    index \\ 10000 = 0 ifTrue: [pauses gather]].
pauses reportAs: 'building'.

pauses := Pauses new.
random := Random seed: 1.
1 to: table size * 5 // 2 do: [:request |
    table at: (random nextInt: table size) put: (Tree depth: 4).
    Tree depth: 6.
    request \\ 10000 = 0 ifTrue: [pauses gather]].
pauses reportAs: 'serving'.

Smalltalk garbageCollect.
peak := (('/proc/self/status' asFileReference contents lines
    detect: [:line | line beginsWith: 'VmHWM']) substrings at: 2) asInteger * 1024.
Transcript showCr: ('live {1} MB, peak {2} MB: {3} times' format: {
    Smalltalk usedBytes >> 20. peak >> 20. peak / Smalltalk usedBytes printShowingDecimalPlaces: 2})
