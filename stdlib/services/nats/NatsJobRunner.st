Object subclass: NatsJobRunner [
    "Takes jobs for one Service, never more than it has workers. The broker gives a job to another VM
     after ten seconds without news of it, so a job that is running sends some every three."
    | service broker store inbox subscription puller runningCount vacancy delivery isPrepared |

    NatsJobRunner class >> for: aService on: aBroker [ ^self basicNew setService: aService broker: aBroker ]

    setService: aService broker: aBroker [
        service := aService.
        broker := aBroker.
        store := NatsJobStore for: service name on: broker.
        inbox := broker newInbox.
        runningCount := 0.
        vacancy := Semaphore new.
        delivery := Promise new.
        isPrepared := false
    ]

    start [
        subscription := broker subscribe: inbox group: '' do: [:message | self take: message].
        puller := [RequestLedger helpRequests. [self pull] repeat] spawnAt: service priority named: service name , ' jobs'
    ]

    stop [
        puller terminate.
        broker unsubscribe: subscription.
        500 timesRepeat: [runningCount > 0 ifTrue: [10 milliSeconds wait]]
    ]

    "Private"

    pull [
        "A broker without JetStream still carries calls, and whoever enqueues is told."
        [runningCount >= service workers] whileTrue: [vacancy wait: 1 second].
        [isPrepared ifFalse: [store prepareToPull].
         delivery := Promise new.
         store pullTo: inbox within: 2 seconds.
         isPrepared := delivery valueWithin: 3 seconds onTimeout: [false].
         isPrepared ifFalse: [100 milliSeconds wait]]
            on: ServiceError , TimedOut
            do: [:error | isPrepared := false. 1 second wait]
    ]

    take: aMessage [
        delivery resolveWith: (aMessage isFromServer not or: [aMessage isTimeout]).
        aMessage isFromServer ifTrue: [^self].
        runningCount := runningCount + 1.
        [[self attempt: aMessage] ensure: [[runningCount := runningCount - 1. vacancy signalAll] valueUnpreemptively]]
            spawnAt: service priority named: service name , ' job'
    ]

    attempt: aMessage [
        "The subject for the reply ends with the count of deliveries, two numbers in turn, a time and a count."
        | parts attempts failure |
        parts := (aMessage replyTo substrings: '.') last: 5.
        attempts := parts first asInteger.
        failure := attempts > service jobAttempts
            ifTrue: ['No VM saw it through']
            ifFalse: [(self run: aMessage) ifNil: [^broker publish: '+ACK' on: aMessage replyTo]].
        failure == #stopped ifTrue: [^broker publish: '-NAK' on: aMessage replyTo].
        attempts < service jobAttempts ifTrue: [
            ^broker
                publish: '-NAK {"delay":' , (service pauseAfterAttempt: attempts) asNanoSeconds printString , '}'
                on: aMessage replyTo].
        self bury: aMessage id: parts second , '-' , parts fourth error: failure attempts: (attempts min: service jobAttempts)
    ]

    bury: aMessage id: id error: text attempts: count [
        "It leaves the queue only once it is stored. If that fails, the broker delivers it again."
        [store bury: aMessage id: id error: text attempts: count.
         broker publish: '+ACK' on: aMessage replyTo.
         Log error: 'Gave up on a job for ' , service name , '.' , aMessage operation , ': ' , text]
            on: ServiceError , TimedOut
            do: [:error | Log warning: 'Cannot put a failed job aside yet: ' , error messageText]
    ]

    run: aMessage [
        "Answer nil, #stopped, or why it failed."
        | beat |
        beat := [[3 seconds wait. broker publish: '+WPI' on: aMessage replyTo] repeat]
            spawnAt: Processor lowIOPriority named: service name , ' job beat'.
        ^[RequestLedger relay: aMessage traceparent to: service name during: [self call: aMessage]]
            ensure: [beat terminate]
    ]

    call: aMessage [
        ^[service call: aMessage operation with: aMessage json. nil] on: Error , Halt do: [:error |
            ((error isKindOf: ServiceUnavailable) and: [error service == service])
                ifTrue: [service isRunning ifTrue: [100 milliSeconds wait. error retry] ifFalse: [#stopped]]
                ifFalse: [service logFailure: error of: aMessage operation. error safeDescription]]
    ]
]
