Mutex subclass: Monitor [
    "A lock whose holder can let go of it to wait for an event. All but #critical: must be sent from
     inside #critical:. However a wait ends, no code inside #critical: runs without the lock.

     (Monitor new in: [:it | it critical: [it waitMaxMilliseconds: 1]]) >>> false"
    | queues borrower |

    initialize [
        super initialize.
        queues := IdentityDictionary new
    ]

    "Waiting once. These answer false if the time ran out"

    wait [ ^self waitFor: nil ]

    waitMaxMilliseconds: aNumber [ ^self waitFor: nil maxMilliseconds: aNumber ]

    waitMaxSeconds: aNumber [ ^self waitFor: nil maxSeconds: aNumber ]

    waitFor: event [ ^self waitFor: event maxMilliseconds: nil ]

    waitFor: event maxSeconds: aNumber [ ^self waitFor: event maxMilliseconds: aNumber * 1000 ]

    waitFor: event maxMilliseconds: aNumber [
        | deadline waiter |
        self checkOwned.
        deadline := aNumber ifNotNil: [(Delay forMilliseconds: aNumber) deadline].
        waiter := MonitorWaiter for: event.
        [self handleInside: [self park: waiter until: deadline]]
            ifCurtailed: [self abandon: waiter. self takeBackToUnwind].
        ^waiter isWoken
    ]

    "Waiting for a condition. As in Pharo, a time only says how often to test it again"

    waitUntil: aBlock [ self waitUntil: aBlock for: nil ]

    waitUntil: aBlock maxMilliseconds: aNumber [
        self waitUntil: aBlock for: nil maxMilliseconds: aNumber
    ]

    waitUntil: aBlock maxSeconds: aNumber [ self waitUntil: aBlock for: nil maxSeconds: aNumber ]

    waitUntil: aBlock for: event [ self waitUntil: aBlock for: event maxMilliseconds: nil ]

    waitUntil: aBlock for: event maxSeconds: aNumber [
        self waitUntil: aBlock for: event maxMilliseconds: aNumber * 1000
    ]

    waitUntil: aBlock for: event maxMilliseconds: aNumber [
        self waitWhile: [aBlock value not] for: event maxMilliseconds: aNumber
    ]

    waitWhile: aBlock [ self waitWhile: aBlock for: nil ]

    waitWhile: aBlock maxMilliseconds: aNumber [
        self waitWhile: aBlock for: nil maxMilliseconds: aNumber
    ]

    waitWhile: aBlock maxSeconds: aNumber [ self waitWhile: aBlock for: nil maxSeconds: aNumber ]

    waitWhile: aBlock for: event [ self waitWhile: aBlock for: event maxMilliseconds: nil ]

    waitWhile: aBlock for: event maxSeconds: aNumber [
        self waitWhile: aBlock for: event maxMilliseconds: aNumber * 1000
    ]

    waitWhile: aBlock for: event maxMilliseconds: aNumber [
        self checkOwned.
        [aBlock value] whileTrue: [self waitFor: event maxMilliseconds: aNumber]
    ]

    "Signalling"

    signal [ self signal: nil ]

    signal: event [
        "Wake one process that waits for the event, or failing that, one that named no event."
        self checkOwned; wakeOneFor: event
    ]

    signalAll [ self signalAll: nil ]

    signalAll: event [
        "Wake the processes that wait for the event, and those that named none."
        self checkOwned; wakeAllFor: {event. nil}
    ]

    signalReallyAll [
        "Wake every process, whatever it waits for."
        <atomic>
        | all |
        self checkOwned.
        all := queues.
        queues := IdentityDictionary new.
        Crowd serve: all with: [:queue | queue wakeAll]
    ]

    "Private: the queues. An event has one only while some process waits for it"

    park: waiter until: deadline [
        <atomic>
        waiter join: (queues at: waiter event ifAbsentPut: [MonitorQueue new]).
        self releaseIfOwned.
        waiter waitUntil: deadline.
        self acquire.
        waiter isWoken ifFalse: [self dequeue: waiter]
    ]

    dequeue: waiter [
        waiter leave ifNotNil: [:queue |
            (queue isEmpty and: [(queues at: waiter event ifAbsent: [nil]) == queue])
                ifTrue: [queues removeKey: waiter event]]
    ]

    wakeOneFor: event [
        <atomic>
        | queue waiter |
        queue := queues at: event ifAbsent: [queues at: nil ifAbsent: [nil]].
        queue ifNil: [^self].
        waiter := queue first.
        self dequeue: waiter.
        waiter wakeOrElse: [self wakeOneFor: event]
    ]

    wakeAllFor: events [
        <atomic>
        events do: [:event | (queues removeKey: event ifAbsent: [nil]) ifNotNil: [:queue | queue wakeAll]]
    ]

    abandon: waiter [
        <atomic>
        waiter isWoken ifTrue: [waiter decline] ifFalse: [self dequeue: waiter]
    ]

    "Private: the lock"

    isBorrowed [ ^borrower == Processor activeProcess ]

    checkOwned [
        <hidden>
        self isOwned ifFalse: [
            IllegalOperation signal: 'A Monitor waits and signals only inside #critical:']
    ]

    handleInside: aBlock [
        "What #signalException: brings finds its handler with the lock held, as any other would."
        <hidden>
        aBlock on: Exception do: [:exception |
            | answer |
            self isOwned ifTrue: [exception pass].
            self handleInside: [self acquire].
            answer := exception outer.
            self releaseIfOwned.
            exception resumeUnchecked: answer]
    ]

    takeBackToUnwind [
        "If the only stop is the ensure: of #critical: itself, nothing needs the lock. A holder that
         is inside #terminate can neither let go nor do anything else, so it lends the lock."
        <atomic>
        (self isOwned or: [self countUnwindStopsInside <= 1]) ifTrue: [^self].
        (owner notNil and: [owner == Processor activeProcess terminator])
            ifTrue: [borrower := Processor activeProcess]
            ifFalse: [self acquire]
    ]

    releaseIfOwned [
        <atomic>
        borrower == Processor activeProcess ifTrue: [^borrower := nil].
        super releaseIfOwned
    ]

    countUnwindStopsInside [
        <primitive: 'countUnwindStopsInside'>
        ^self primitiveFailed
    ]
]
