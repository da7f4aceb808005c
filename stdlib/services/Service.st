AbstractService subclass: Service [
    "Named operations, served in order of arrival by a supervised pool of workers. The VM traces each
     request, so a service can be modelled, and can size its own pool.

     ((Service named: #twice workers: 2) on: #of do: [:n | 2 * n]; start; call: #of with: 21) >>> 42"
    | operations workers queueLimit priority restarts pool bounds objective controller routes jobRetries |
    Running := nil.

    Service class >> named: aSymbol workers: count [
        <hidden>
        ^self new setName: aSymbol; workers: count; yourself
    ]

    Service class >> named: aSymbol isolates: count [
        "Answer a service whose handlers run in so many isolates, with a worker for each."
        <hidden>
        ^IsolatedService new setName: aSymbol; setIsolateCount: count; yourself
    ]

    Service class >> named: aSymbol at: urls [
        "Answer a service that other VMs expose over HTTP, where each request picks one of the URLs,
         or that they serve at a NATS broker."
        <hidden>
        ^((NatsAddress isOne: urls) ifTrue: [NatsService] ifFalse: [RemoteService]) new setName: aSymbol; setUrls: urls; yourself
    ]

    Service class >> named: aSymbol [
        "Answer the running service of that name, or nil."
        ^(self running at: aSymbol asSymbol ifAbsent: [^nil]) in: [:it | it isRunning ifTrue: [it]]
    ]

    Service class >> running [ ^Running ifNil: [Running := Dictionary new] ]

    initialize [
        operations := Dictionary new.
        workers := 1.
        priority := Processor activePriority.
        restarts := 100 -> 5 seconds.
        routes := #().
        jobRetries := 10 -> 1 second
    ]

    "Settings. All may change while it runs"

    on: operation do: aBlock [
        "The block may take the argument of the call. It replaces any handler of that name."
        <hidden>
        | selector added |
        selector := self checkedName: operation.
        added := ServiceOperation named: selector of: self handler: aBlock.
        [operations := operations copy at: selector put: added; yourself] valueUnpreemptively
    ]

    operationNames [ ^operations keys sorted ]

    workers [ ^workers ]

    workers: count [
        "A worker that is one too many finishes its request first."
        <hidden>
        workers := self checkedCount: count atLeast: 1.
        self publish.
        self isRunning ifTrue: [pool resizeTo: count]
    ]

    queueLimit [
        "Answer the limit that is in force, which a controller may have lowered."
        | lowered |
        lowered := (controller ifNotNil: [controller queueLimit]) ifNil: [^queueLimit].
        ^lowered min: (queueLimit ifNil: [lowered])
    ]

    queueLimit: countOrNil [
        "With so many waiting for a worker, the next request gets a ServiceOverloaded."
        <hidden>
        queueLimit := countOrNil ifNotNil: [self checkedCount: countOrNil atLeast: 0].
        self publish
    ]

    priority [ ^priority ]

    priority: anInteger [
        <hidden>
        (anInteger isInteger and: [anInteger between: 10 and: 80])
            ifFalse: [^Processor activeProcess errorPriority: anInteger].
        priority := anInteger.
        self publish.
        self isRunning ifTrue: [pool processes do: [:each | each priority: anInteger]]
    ]

    maxRestarts: count within: aDuration [
        "Limit how often workers that are killed are replaced, as for a Supervisor."
        <hidden>
        (self supervisor ifNil: [Supervisor new]) maxRestarts: count within: aDuration.
        restarts := count -> aDuration
    ]

    "Running"

    start [
        <hidden>
        self isRunning ifTrue: [^IllegalOperation signal: self printString , ' is running already'].
        pool := ServicePool for: self.
        pool supervisor maxRestarts: restarts key within: restarts value.
        pool start.
        self publish.
        [self class running at: name put: self] valueUnpreemptively.
        controller ifNotNil: [controller start]
    ]

    stop [
        "Take no more requests, and return once those that it has are over, or five seconds are."
        routes do: [:each | each withdraw].
        controller ifNotNil: [controller stop].
        pool ifNotNil: [pool stop]
    ]

    wait [
        "Return once the service has stopped."
        <hidden>
        (self supervisor ifNil: [^IllegalOperation signal: 'Send start to a service before wait']) wait
    ]

    isRunning [ ^pool notNil and: [pool isOpen] ]

    queueLength [ ^pool ifNil: [0] ifNotNil: [pool queueLength] ]

    busyWorkers [ ^pool ifNil: [0] ifNotNil: [pool busyCount] ]

    supervisor [
        "Answer nil until the service has been started."
        ^pool ifNotNil: [pool supervisor]
    ]

    listenOn: port [
        "Let other VMs on this machine call the service. Answer the new HttpServer."
        ^HttpServer new expose: self; listenOn: port; yourself
    ]

    "Requests"

    call: operation with: argument timeout: aDuration [
        <hidden>
        | request timeout |
        timeout := self checkedTimeout: aDuration.
        request := ServiceRequest call: (self operationNamed: operation) with: argument.
        [(self submit: request) ifNil: [request awaitWithin: timeout]]
            ensure: [request stopWaiting. RequestLedger endCall].
        ^request answer
    ]

    cast: operation with: argument [
        <hidden>
        (self submit: (ServiceRequest cast: (self operationNamed: operation) with: argument))
            ifNotNil: [:refusal | refusal signal]
    ]

    "Private"

    operationNamed: operation [
        <hidden>
        ^operations at: operation ifAbsent: [
            UnknownOperation new service: self; signal: 'The service ' , name , ' has no operation '
                , operation briefDescription , '. It has ' , self operationNames printString]
    ]

    submit: aRequest [
        "Answer nil, or the error with which it is refused."
        <atomic>
        aRequest send.
        self isRunning ifFalse: [^aRequest refuse: self stoppedError].
        (pool isFullFor: self queueLimit) ifTrue: [
            ^aRequest refuse: (ServiceOverloaded new service: self; messageText:
                'The service ' , name , ' has ' , pool queueLength printString , ' requests waiting')].
        pool add: aRequest.
        ^nil
    ]

    stoppedError [
        ^ServiceStopped new service: self; messageText: 'The service ' , name , ' is not running'
    ]

    checkedCount: count atLeast: least [
        <hidden>
        (count isInteger and: [count between: least and: 1000000]) ifTrue: [^count].
        ^InvalidArgument signal:
            'Expected a count from ' , least printString , ' to 1000000, not ' , count briefDescription
    ]

    publish [
        "One that is not running may have the name of one that is."
        self isRunning ifFalse: [^self].
        RequestLedger describe: name as: {
            workers. self queueLimit. priority.
            bounds ifNotNil: [bounds first]. bounds ifNotNil: [bounds last].
            objective ifNotNil: [objective asNanoSeconds]}
    ]
]
