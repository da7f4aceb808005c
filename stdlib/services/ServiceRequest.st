Object subclass: ServiceRequest [
    "A call or a cast, from when it is sent until a worker has answered it. Only a call has a promise.
     A call is awaited by its sender, until that leaves, and a cast by the end of the program."
    | operation argument promise ticket isAwaited |

    ServiceRequest class >> call: anOperation with: anObject [
        ^self basicNew setOperation: anOperation argument: anObject promise: Promise new
    ]

    ServiceRequest class >> cast: anOperation with: anObject [
        ^self basicNew setOperation: anOperation argument: anObject promise: nil
    ]

    setOperation: anOperation argument: anObject promise: aPromise [
        operation := anOperation.
        argument := anObject.
        promise := aPromise.
        isAwaited := aPromise notNil
    ]

    "For the sender"

    send [ ticket := RequestLedger send: operation id isCast: promise isNil ]

    refuse: anError [
        RequestLedger refuse: ticket.
        promise ifNotNil: [promise rejectWith: anError noting: nil].
        ^anError
    ]

    awaitWithin: aDuration [
        <hidden>
        promise waitUntilSettledOr: (aDuration ifNotNil: [aDuration asDelay deadline]).
        promise isPending ifTrue: [TimedOut signal: operation name , ' had not answered' after: aDuration]
    ]

    stopWaiting [ isAwaited := false ]

    answer [
        <hidden>
        ^promise value
    ]

    "For the pool"

    noteQueued [ promise ifNil: [isAwaited := PendingCasts current add: operation name] ]

    drop: anError [
        self refuse: anError; logIfUnheard: anError.
        self isPendingCast ifTrue: [PendingCasts current drop: operation name]
    ]

    "For the worker"

    begin [
        Processor activeProcess route: operation name.
        self isPendingCast ifTrue: [PendingCasts current noteServing].
        RequestLedger beginWork: ticket
    ]

    perform [
        <hidden>
        ^operation handler cull: argument
    ]

    succeedWith: anObject [
        self endWithStatus: 200.
        promise ifNotNil: [promise resolveWith: anObject].
        self isPendingCast ifTrue: [PendingCasts current remove: operation name]
    ]

    failWith: anException [
        self endWithError: anException.
        promise ifNil: [Smalltalk noteFailure: anException in: Processor activeProcess report: nil].
        self isPendingCast ifTrue: [PendingCasts current remove: operation name]
    ]

    abandon [
        self endWithError: (ServiceError new messageText:
            'The worker was ended in the middle of ' , operation name).
        self isPendingCast ifTrue: [PendingCasts current drop: operation name]
    ]

    "Private"

    isPendingCast [ ^promise isNil and: [isAwaited] ]

    logIfUnheard: anException [
        (promise notNil and: [isAwaited]) ifFalse: [operation logFailure: anException]
    ]

    endWithError: anException [
        self endWithStatus: 500; logIfUnheard: anException.
        promise ifNotNil: [promise rejectWith: anException noting: nil]
    ]

    endWithStatus: status [
        RequestLedger endWork: ticket status: status.
        Processor activeProcess route: nil
    ]
]
