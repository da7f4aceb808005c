RemoteService subclass: NatsService [
    "A service that any number of VMs serve at a NATS broker. Arguments and answers go as JSON."
    | broker jobs |

    "Durable jobs"

    enqueue: operation [
        <hidden>
        self enqueue: operation with: nil
    ]

    enqueue: operation with: argument [
        "Return once the broker has stored the job. Some VM will run it, at least once."
        <hidden>
        self enqueue: operation with: argument id: broker newInbox
    ]

    enqueue: operation with: argument id: aString [
        "For two minutes, the broker ignores another job with that id."
        <hidden>
        | content ticket |
        content := Json print: argument.
        ticket := RequestLedger send: (self idOf: operation) isCast: true.
        jobs add: content for: operation id: aString asString trace: (RequestLedger traceparentOf: ticket)
    ]

    failedJobs [
        "Answer the oldest thousand of those that have used up their attempts. Each is a Dictionary of
         its operation, argument, error and attempts."
        ^jobs failed
    ]

    retryFailedJobs [
        "Put those back in the queue, and answer how many they were."
        ^jobs retryFailed
    ]

    forgetFailedJobs [ jobs forgetFailed ]

    "Private"

    setUrls: oneOrMore [
        <hidden>
        | address |
        address := NatsAddress from: oneOrMore.
        urls := {address printString}.
        broker := NatsBroker at: address.
        jobs := NatsJobStore for: name on: broker
    ]

    send: content to: operation isCast: aBoolean ticket: ticket timeout: aDuration [
        <hidden>
        | limit reply |
        limit := aDuration ifNil: [30 seconds].
        reply := broker
            request: content
            on: (NatsBroker subject: (aBoolean ifTrue: ['cast'] ifFalse: ['call']) service: name operation: operation)
            headers: {'traceparent'. RequestLedger traceparentOf: ticket}
            until: limit asDelay deadline.
        reply ifNil: [^TimedOut signal: (self fullNameOf: operation) , ' had not answered' after: limit].
        reply isFromServer ifTrue: [^ServiceStopped signal: 'No VM serves ' , name , ' at ' , urls first].
        reply := reply json.
        ^reply at: 'answer' ifAbsent: [self signalFailure: reply]
    ]
]
