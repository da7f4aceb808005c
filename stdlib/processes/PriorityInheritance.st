Object subclass: PriorityInheritance [
    "Keeps one process at the highest priority of those that wait for its locks, and passes that on
     to the lock that it waits for in turn. A process has one only while it is in a MutexQueue or
     holds one up, and only atomic methods use it. `ownPriority` is nil unless it has been raised."
    | process ownPriority held awaited |

    PriorityInheritance class >> for: aProcess [ ^self basicNew setProcess: aProcess ]

    setProcess: aProcess [
        process := aProcess.
        held := awaited := #()
    ]

    ownPriority [ ^ownPriority ifNil: [process effectivePriority] ]

    ownPriority: anInteger [
        ownPriority := anInteger.
        self update
    ]

    fallNoLowerThan: anInteger [ ownPriority ifNotNil: [ownPriority := ownPriority max: anInteger] ]

    hold: aQueue [
        held := held copyWith: aQueue.
        self update
    ]

    stopHolding: aQueue [
        held := held copyWithout: aQueue.
        self update
    ]

    await: aQueue [
        "There can be several, since an interrupt may take a lock on top of a wait for another."
        awaited := awaited copyWith: aQueue.
        self update
    ]

    stopAwaiting: aQueue [
        awaited := awaited copyWithout: aQueue.
        self update
    ]

    noteInterrupt [ awaited do: [:each | each noteInterruptOf: process] ]

    update [
        | own highest |
        own := self ownPriority.
        highest := held inject: own into: [:most :each | most max: each highestPriority].
        ownPriority := highest > own ifTrue: [process spawnTheLongWay. own].
        process effectivePriority: highest.
        awaited do: [:each | each lend: process effectivePriority from: process].
        (held isEmpty and: [awaited isEmpty]) ifTrue: [process forgetInheritance]
    ]
]
