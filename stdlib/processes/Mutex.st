Object subclass: Mutex [
    "A lock that its holder may take again. Waiters get it in the order in which they came, and
     meanwhile the holder runs at the highest of their priorities, if that is above its own.

     (Mutex new in: [:lock | lock critical: [lock critical: [7]]]) >>> 7"
    | gate owner queue |

    initialize [ gate := Semaphore forMutualExclusion ]

    critical: aBlock [
        owner ifNotNil: [(owner == Processor activeProcess or: [self isBorrowed]) ifTrue: [^aBlock value]].
        ^[self acquire. aBlock value] ensure: [self releaseIfOwned]
    ]

    critical: aBlock ifLocked: lockedBlock [
        owner ifNotNil: [(owner == Processor activeProcess or: [self isBorrowed]) ifTrue: [^aBlock value]].
        ^[self acquireIfFree ifTrue: [aBlock value] ifFalse: [lockedBlock value]]
            ensure: [self releaseIfOwned]
    ]

    owner [ ^owner ]

    isOwned [
        "Answer whether the running process holds the lock."
        ^owner == Processor activeProcess or: [self isBorrowed]
    ]

    "Private"

    isBorrowed [ ^false ]

    acquire [
        <atomic>
        owner ifNil: [queue ifNil: [gate lock. ^owner := Processor activeProcess]].
        self waitInQueue: Processor activeProcess
    ]

    waitInQueue: aProcess [
        "An interrupt may ask for the lock on top of a wait for it. The place is then that wait's."
        | isNew |
        queue ifNil: [queue := MutexQueue new holder: owner].
        isNew := (queue includes: aProcess) not.
        isNew ifTrue: [queue add: aProcess].
        [gate lock. queue holder: (owner := aProcess)] ensure: [isNew ifTrue: [self leaveQueue: aProcess]]
    ]

    leaveQueue: aProcess [
        <atomic>
        queue remove: aProcess.
        owner ifNil: [queue noteLeavingOf: aProcess].
        queue isEmpty ifFalse: [^self].
        queue holder: nil.
        queue := nil
    ]

    acquireIfFree [
        <atomic>
        gate isSignaled ifTrue: [self acquire].
        ^self isOwned
    ]

    releaseIfOwned [
        <atomic>
        owner == Processor activeProcess ifFalse: [^self].
        owner := nil.
        queue ifNotNil: [queue handTo: gate firstWaiter].
        gate unlock
    ]
]
