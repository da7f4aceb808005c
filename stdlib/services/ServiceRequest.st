Object subclass: ServiceRequest [
    "A call or a cast, from when it is sent until a worker has answered it. Only a call has a promise."
    | operation argument promise ticket |

    ServiceRequest class >> call: anOperation with: anObject [
        ^self basicNew setOperation: anOperation argument: anObject promise: Promise new
    ]

    ServiceRequest class >> cast: anOperation with: anObject [
        ^self basicNew setOperation: anOperation argument: anObject promise: nil
    ]

    setOperation: anOperation argument: anObject promise: aPromise [
        operation := anOperation.
        argument := anObject.
        promise := aPromise
    ]

    "For the sender"

    send [ ticket := RequestLedger send: operation id isCast: promise isNil ]

    refuse: anError [
        RequestLedger refuse: ticket.
        promise ifNotNil: [promise rejectWith: anError].
        ^anError
    ]

    awaitWithin: aDuration [
        <hidden>
        promise waitUntilSettledOr: (aDuration ifNotNil: [aDuration asDelay deadline]).
        promise isPending ifTrue: [TimedOut signal: operation name , ' had not answered' after: aDuration]
    ]

    answer [
        <hidden>
        ^promise value
    ]

    "For the pool"

    drop: anError [
        self refuse: anError.
        promise ifNil: [operation logFailure: anError]
    ]

    "For the worker"

    begin [
        Processor activeProcess route: operation name.
        RequestLedger beginWork: ticket
    ]

    perform [
        <hidden>
        ^operation handler cull: argument
    ]

    succeedWith: anObject [
        self endWithStatus: 200.
        promise ifNotNil: [promise resolveWith: anObject]
    ]

    failWith: anException [
        self endWithStatus: 500.
        promise ifNil: [operation logFailure: anException] ifNotNil: [promise rejectWith: anException]
    ]

    abandon [
        self failWith: (ServiceError new messageText:
            'The worker was ended in the middle of ' , operation name)
    ]

    "Private"

    endWithStatus: status [
        RequestLedger endWork: ticket status: status.
        Processor activeProcess route: nil
    ]
]
