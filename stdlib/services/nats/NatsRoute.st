ServiceRoute subclass: NatsRoute [
    "The other end of a NatsService. The VMs that serve one name are a queue group, so the broker
     gives each request to one of them. Each request is carried by a process of its own."
    | broker subscriptions jobs carriedCount shutdownAction |

    serveOn: aBroker [
        <hidden>
        broker := aBroker.
        carriedCount := 0.
        broker connectUntil: nil.
        subscriptions := #('call' 'cast') collect: [:kind |
            broker
                subscribe: (NatsBroker subject: kind service: service name operation: '*')
                group: service name
                do: [:message | self take: message isCast: kind = 'cast']].
        [broker confirm] ifCurtailed: [self withdraw].
        jobs := (NatsJobRunner for: service on: broker) start.
        Smalltalk onShutdown: (shutdownAction := [self withdraw]) stage: 0.
        service supervisor process addExitWatcher: self
    ]

    broker [ ^broker ]

    withdraw [
        "Have the broker send the next requests to other VMs."
        | taken |
        [taken := subscriptions. subscriptions := #()] valueUnpreemptively.
        taken ifEmpty: [^self].
        shutdownAction ifNotNil: [Smalltalk removeShutdownAction: shutdownAction].
        taken do: [:each | broker unsubscribe: each].
        jobs ifNotNil: [jobs stop].
        [[broker confirm] valueWithin: 1 second onTimeout: [nil]] on: ServiceError do: [nil].
        500 timesRepeat: [carriedCount > 0 ifTrue: [10 milliSeconds wait]]
    ]

    isServing [ ^subscriptions notEmpty ]

    "Private"

    noteExit: anExit [ [self withdraw] spawnNamed: service name , ' withdrawal' ]

    take: aMessage isCast: aBoolean [
        aMessage replyTo ifEmpty: [^self].
        carriedCount >= 10000 ifTrue: [
            ^self reply: (self failureFor: (ServiceOverloaded new service: service;
                messageText: 'The service ' , service name , ' has 10000 requests') in: aMessage operation) to: aMessage].
        carriedCount := carriedCount + 1.
        [[self carry: aMessage isCast: aBoolean] ensure: [[carriedCount := carriedCount - 1] valueUnpreemptively]]
            spawnAt: service priority named: service name , ' request'
    ]

    carry: aMessage isCast: aBoolean [
        | operation |
        operation := aMessage operation.
        RequestLedger relay: aMessage traceparent to: service name during: [
            [| argument |
             argument := aMessage bytes ifEmpty: [nil] ifNotEmpty: [aMessage json].
             self
                reply: {#answer -> (aBoolean
                    ifTrue: [service cast: operation with: argument. nil]
                    ifFalse: [service call: operation with: argument])} asDictionary
                to: aMessage]
                    on: Error , Halt
                    do: [:error | self reply: (self failureFor: error in: operation) to: aMessage]]
    ]

    reply: aDictionary to: aMessage [ broker publish: (Json print: aDictionary) on: aMessage replyTo ]
]
