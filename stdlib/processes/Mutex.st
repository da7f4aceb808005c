Object subclass: Mutex [
    "A lock that its holder may take again.

     (Mutex new in: [:lock | lock critical: [lock critical: [7]]]) >>> 7"
    | gate owner |

    initialize [ gate := Semaphore forMutualExclusion ]

    critical: aBlock [
        self isOwned ifTrue: [^aBlock value].
        ^[self acquire. aBlock value] ensure: [self releaseIfOwned]
    ]

    critical: aBlock ifLocked: lockedBlock [
        self isOwned ifTrue: [^aBlock value].
        ^[self acquireIfFree ifTrue: [aBlock value] ifFalse: [lockedBlock value]]
            ensure: [self releaseIfOwned]
    ]

    owner [ ^owner ]

    isOwned [
        "Answer whether the running process holds the lock."
        ^owner == Processor activeProcess
    ]

    "Private"

    acquire [
        <atomic>
        gate lock.
        owner := Processor activeProcess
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
        gate unlock
    ]
]
