Semaphore subclass: MonitorWaiter [
    "One wait in a Monitor. Each has a semaphore to itself, so that a process that is suspended or
     interrupted when its signal comes still finds it."
    | event isWoken passOn queue link |

    MonitorWaiter class >> for: anEvent [ ^self new setEvent: anEvent ]

    setEvent: anEvent [
        event := anEvent.
        isWoken := false
    ]

    event [ ^event ]

    isWoken [ ^isWoken or: [queue notNil and: [queue isWoken]] ]

    join: aQueue [ link := (queue := aQueue) add: self ]

    leave [
        "Answer the queue that it was in, or nil."
        | left |
        left := queue ifNil: [^nil].
        queue removeLink: link.
        queue := link := nil.
        ^left
    ]

    wake [
        isWoken := true.
        self signal
    ]

    wakeOrElse: aBlock [
        "The block finds another taker for the signal, should this one never use it."
        passOn := aBlock.
        self wake
    ]

    decline [ passOn ifNotNil: [passOn value] ]
]
