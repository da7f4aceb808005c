Mutex subclass: Monitor [
    "A lock whose holder can let go of it to wait for an event. All but #critical: must be sent from
     inside #critical:."
    | events |

    wait [ self waitFor: nil ]

    waitMaxMilliseconds: aNumber [ self waitFor: nil maxMilliseconds: aNumber ]

    waitFor: event [ self waitFor: event maxMilliseconds: nil ]

    waitFor: event maxMilliseconds: aNumber [
        | waiters |
        waiters := self waitersFor: event.
        [self releaseAndWaitOn: waiters
            until: (aNumber ifNotNil: [(Delay forMilliseconds: aNumber) deadline])]
            ensure: [self isOwned ifFalse: [self acquire]]
    ]

    waitUntil: aBlock [ self waitUntil: aBlock for: nil ]

    waitUntil: aBlock for: event [ [aBlock value] whileFalse: [self waitFor: event] ]

    waitWhile: aBlock [ self waitWhile: aBlock for: nil ]

    waitWhile: aBlock for: event [ [aBlock value] whileTrue: [self waitFor: event] ]

    signal [ self signal: nil ]

    signal: event [
        "Wake one process that waits for the event, or failing that, one that named no event."
        <atomic>
        | waiters |
        waiters := self waitersFor: event.
        waiters isEmpty ifTrue: [waiters := self waitersFor: nil].
        waiters isEmpty ifFalse: [waiters signal]
    ]

    signalAll [ self signalAll: nil ]

    signalAll: event [
        "Wake the processes that wait for the event, and those that named none."
        (self waitersFor: event) signalAll.
        (self waitersFor: nil) signalAll
    ]

    signalReallyAll [
        "Wake every process, whatever it waits for."
        self signalAll.
        events do: [:waiters | waiters signalAll]
    ]

    "Private"

    waitersFor: event [
        self isOwned ifFalse: [^self error: 'A Monitor waits and signals only inside #critical:'].
        ^(events ifNil: [events := IdentityDictionary new]) at: event ifAbsentPut: [Semaphore new]
    ]

    releaseAndWaitOn: waiters until: deadline [
        <atomic>
        self releaseIfOwned.
        waiters waitUntil: deadline
    ]
]
