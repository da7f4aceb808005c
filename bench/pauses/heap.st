"The collector. bench/collector runs the first row's work in Go and Erlang too."

Object subclass: Tree [
    | left right |
    Tree class >> depth: depth [
        ^depth = 0 ifFalse: [self new left: (self depth: depth - 1) right: (self depth: depth - 1)]
    ]
    Tree class >> forestOf: megabytes [
        ^(1 to: (Pauses scaled: megabytes << 20) // 368) collect: [:each | Tree depth: 4]
    ]
    Tree class >> churn: forest times: count [
        | random |
        random := Random seed: 1.
        count timesRepeat: [forest at: (random nextInt: forest size) put: (Tree depth: 4). Tree depth: 6]
    ]
    Tree class >> descend: depth then: aBlock [
        ^depth = 0 ifTrue: [aBlock value] ifFalse: [(self descend: depth - 1 then: aBlock) yourself]
    ]
    left: aTree right: another [ left := aTree. right := another ]
]

Pauses row: '1 GB live, with churn'
    prepare: [Tree forestOf: 1024]
    measure: [:forest | Tree churn: forest times: forest size * 3 // 2].

Pauses row: 'Building 500 MB, and dropping it' measure: [
    (Tree forestOf: 500) size.
    Smalltalk garbageCollect].

Pauses row: 'Collections, with a million processes'
    prepare: [(Pauses scaled: 1000000) timesRepeat: [[Process receive] forkAt: 50]. Tree forestOf: 50]
    measure: [:forest | Tree churn: forest times: forest size * 15].

Pauses row: 'Collections, with a stack of a million calls' measure: [
    Tree descend: (Pauses scaled: 1000000) then: [3 timesRepeat: [Smalltalk garbageCollect]]].

Pauses row: 'One new object is stored all over the heap'
    prepare: [(1 to: (Pauses scaled: 5000000)) collect: [:each | Array new: 1]]
    measure: [:holders | | new | new := Object new. holders do: [:each | each at: 1 put: new]].

Pauses row: 'Weak references to 5 million objects die'
    prepare: [
        | strong |
        strong := (1 to: (Pauses scaled: 5000000)) collect: [:each | Object new].
        {strong. WeakArray withAll: strong}]
    measure: [:both | both at: 1 put: nil. Smalltalk garbageCollect].

Pauses row: '500,000 ephemerons fire'
    prepare: [
        | keys |
        keys := (1 to: (Pauses scaled: 500000)) collect: [:each | Object new].
        {keys. keys collect: [:each | WeakKeyAssociation key: each value: nil]}]
    measure: [:both | both at: 1 put: nil. Smalltalk garbageCollect].

Pauses row: '2 million symbols come and go' measure: [
    ((1 to: (Pauses scaled: 2000000)) collect: [:each | each printString asSymbol]) size.
    Smalltalk garbageCollect].

Pauses row: '600,000 classes come and go' measure: [
    (Pauses scaled: 600000) timesRepeat: [Object newAnonymousSubclass new]].

Pauses row: '500,000 suspended processes are forgotten'
    prepare: [{(1 to: (Pauses scaled: 500000)) collect: [:each | [] newProcess]}]
    measure: [:holder | holder at: 1 put: nil. Smalltalk garbageCollect].

Pauses row: 'An object of 500 MB is freed'
    prepare: [{ByteArray new: (Pauses scaled: 500000000) withAll: 1}]
    measure: [:holder | holder at: 1 put: nil. Smalltalk garbageCollect].
