Object subclass: TraceSubscription [
    "Queues the events of some probes, from all processes, until they are taken. When it is full
     it drops new ones, and counts them. The collector closes one that has been forgotten.

     No subscription hears a process while that is in #do:, #next or #takeAll. Nor does this one
     hear the calls and allocations of the last sender of #next. So reading comes to an end.

     (DTrace subscribe: 'dtrace') close takeAll >>> #()"
    | handle |

    "Reading"

    next [
        "Take the oldest event, and wait if there is none. Answer nil if there will be no more."
        self noteReaderOf: handle.
        ^self unheard: [self nextUntil: nil]
    ]

    nextWithin: aDuration [
        "As #next, but answer nil if none comes in time."
        <hidden>
        self noteReaderOf: handle.
        ^self unheard: [self nextUntil: (Process deadlineIn: aDuration)]
    ]

    takeAll [
        "Take the events that are there now, as an Array. This never waits."
        ^self unheard: [
            Array streamContents: [:events |
                self size timesRepeat: [self take ifNotNil: [:event | events nextPut: event]]]]
    ]

    do: aBlock [
        "Give each event to the block as it comes, until the subscription is closed and empty."
        self unheard: [
            | event |
            [(event := self nextUntil: nil) isNil] whileFalse: [aBlock value: event]]
    ]

    "State"

    size [
        "Answer how many events are waiting to be taken."
        ^self sizeOf: handle
    ]

    isEmpty [ ^self size = 0 ]

    notEmpty [ ^self size > 0 ]

    droppedCount [ ^self droppedCountOf: handle ]

    close [
        "Stop listening. The events that have come can still be taken."
        self close: handle
    ]

    isClosed [ ^self isClosed: handle ]

    "Private"

    open: globs capacity: eventCount [
        <hidden>
        self unheard: [
            handle := self handleFor: globs capacity: eventCount.
            handle isString ifTrue: [InvalidArgument signal: handle]]
    ]

    unheard: aBlock [
        "An ensure: would be heard to return."
        <hidden>
        | result |
        self beHidden: true.
        result := aBlock ifCurtailed: [self beHidden: false].
        self beHidden: false.
        ^result
    ]

    nextUntil: deadline [
        "Another reader may get to an event first."
        [self take ifNotNil: [:event | ^event].
         self isClosed not and: [Semaphore new awaitEventOf: handle until: deadline]] whileTrue.
        ^self take
    ]

    take [ ^(self takeFrom: handle) ifNotNil: [:fields | TraceEvent new setFields: fields] ]

    "Primitives"

    handleFor: globs capacity: eventCount [
        "Answer a handle, or else a complaint."
        <primitive: 'subscriptionOpen'>
        globs isString ifFalse: [
            ^'Probes are named by a String, such as ''process_*'', not ' , globs briefDescription].
        ^'A capacity is 1 event or more, not ' , eventCount briefDescription
    ]

    close: aHandle [ <primitive: 'subscriptionClose'> ^self errorNotOpened ]

    isClosed: aHandle [ <primitive: 'subscriptionIsClosed'> ^self errorNotOpened ]

    sizeOf: aHandle [ <primitive: 'subscriptionSize'> ^self errorNotOpened ]

    droppedCountOf: aHandle [ <primitive: 'subscriptionDropCount'> ^self errorNotOpened ]

    takeFrom: aHandle [ <primitive: 'subscriptionTake'> ^self errorNotOpened ]

    noteReaderOf: aHandle [ <primitive: 'subscriptionNoteReader'> ^self errorNotOpened ]

    beHidden: aBoolean [ <primitive: 'subscriptionsHide'> ^self primitiveFailed ]

    errorNotOpened [
        <hidden>
        ^IllegalOperation signal: 'A subscription comes from DTrace subscribe:'
    ]
]
