Object subclass: DatabasePool [
    "Lends connections, in the order that they are asked for. A process that has one already gets the
     same again, and no other process ever does. They are opened as they are needed."
    | place vacancies idle holders isClosed |

    DatabasePool class >> for: aPlace size: count [ ^self basicNew setPlace: aPlace size: count ]

    held [
        "Answer the running process's connection, or nil."
        <atomic>
        holders isEmpty ifTrue: [^nil].
        ^holders at: Processor activeProcess ifAbsent: [nil]
    ]

    withConnectionDo: aBlock [
        <hidden>
        ^self for: nil withConnectionDo: aBlock
    ]

    for: aCall withConnectionDo: aBlock [
        <hidden>
        self held ifNotNil: [:connection | ^aBlock value: connection].
        ^[| connection |
          connection := self borrowIfFree ifNil: [aCall ifNil: [self borrow] ifNotNil: [aCall waiting: [self borrow]]].
          aBlock value: connection ensureOpen]
            ensure: [self giveBack]
    ]

    close [
        self takeIdle do: [:each | each close]
    ]

    "Private"

    setPlace: aPlace size: count [
        place := aPlace.
        vacancies := Semaphore new.
        idle := (1 to: count) collect: [:each | vacancies signal. DatabaseConnection to: aPlace] as: OrderedCollection.
        holders := IdentityDictionary new.
        isClosed := false
    ]

    takeIdle [
        <atomic>
        isClosed := true.
        ^idle copy
    ]

    borrowIfFree [
        <atomic>
        ^vacancies isSignaled ifTrue: [self borrow]
    ]

    borrow [
        "A process that waits for one that waits for it would otherwise wait for ever."
        <atomic>
        isClosed ifFalse: [
            (vacancies wait: (vacancies isSignaled ifFalse: [30 seconds])) ifTrue: [
                ^DatabaseError signal: 'No connection came free in 30 seconds. Does a transaction wait for another process?'].
            isClosed ifFalse: [^holders at: Processor activeProcess put: idle removeLast].
            vacancies signal].
        ^DatabaseError signal: 'This database has been closed'
    ]

    giveBack [
        | connection |
        connection := self held ifNil: [^self].
        [connection rollBackIfNeeded. isClosed ifTrue: [connection close]] ensure: [self takeBack: connection]
    ]

    takeBack: connection [
        <atomic>
        holders removeKey: Processor activeProcess.
        idle addLast: connection.
        vacancies signal
    ]
]
