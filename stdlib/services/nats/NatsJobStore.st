Object subclass: NatsJobStore [
    "The two JetStream streams of one service: its queue of jobs, and the jobs that keep failing.
     Whoever first needs one makes it."
    | name broker |

    NatsJobStore class >> for: aSymbol on: aBroker [ ^self basicNew setName: aSymbol broker: aBroker ]

    setName: aSymbol broker: aBroker [
        name := aSymbol.
        broker := aBroker
    ]

    "The queue"

    add: content for: operation id: id trace: traceparent [
        <hidden>
        self store: content as: 'job' for: operation headers: {'Nats-Msg-Id'. id. 'traceparent'. traceparent}
    ]

    prepareToPull [
        self create: 'job'.
        self ask: 'CONSUMER.DURABLE.CREATE.' , (self streamOf: 'job') , '.workers' with: {
            'stream_name' -> (self streamOf: 'job').
            'config' -> {
                'durable_name' -> 'workers'.
                'ack_policy' -> 'explicit'.
                'ack_wait' -> 10 seconds asNanoSeconds.
                'max_ack_pending' -> 100000.
                'max_waiting' -> 4096} asDictionary}
    ]

    pullTo: inbox within: aDuration [
        broker
            publish: (Json print: {#batch -> 1. #expires -> aDuration asNanoSeconds} asDictionary)
            on: '$JS.API.CONSUMER.MSG.NEXT.' , (self streamOf: 'job') , '.workers'
            replyTo: inbox
            headers: #()
    ]

    "The failed jobs"

    bury: aMessage id: id error: text attempts: count [
        self
            store: (Json print: {
                #operation -> aMessage operation.
                #argument -> ([aMessage json] on: Error do: [aMessage bytes base64Encoded]).
                #error -> (text truncateTo: 200).
                #attempts -> count} asDictionary)
            as: 'failed'
            for: aMessage operation
            headers: {'Nats-Msg-Id'. id}
    ]

    failed [ ^self failedByNumber collect: [:each | each value] ]

    retryFailed [
        ^(self failedByNumber do: [:each |
            self
                store: (Json print: (each value at: 'argument'))
                as: 'job'
                for: (each value at: 'operation')
                headers: {'Nats-Msg-Id'. 'retry-' , each key printString}.
            self request: 'STREAM.MSG.DELETE.' , (self streamOf: 'failed') with: {#seq -> each key. 'no_erase' -> true}])
                size
    ]

    forgetFailed [ self create: 'failed'; ask: 'STREAM.PURGE.' , (self streamOf: 'failed') with: #() ]

    "Private"

    streamOf: kind [ ^'spyglass-' , kind , '-' , name ]

    create: kind [
        "One that is there with other settings is taken as its operator has made it."
        | answer |
        answer := self request: 'STREAM.CREATE.' , (self streamOf: kind) with: {
            #name -> (self streamOf: kind).
            #subjects -> {NatsBroker subject: kind service: name operation: '*'}.
            #retention -> (kind = 'job' ifTrue: [#workqueue] ifFalse: [#limits]).
            #storage -> #file.
            #discard -> #new.
            'num_replicas' -> broker address replicas}.
        (self codeIn: answer) = 10058 ifFalse: [self check: answer]
    ]

    store: content as: kind for: operation headers: headers [
        "Its id makes it safe to send again, so this outlasts a restart of the broker."
        <hidden>
        | deadline subject |
        deadline := (Delay forSeconds: 10) deadline.
        subject := NatsBroker subject: kind service: name operation: operation.
        [([broker request: content on: subject headers: headers until: ((Delay forSeconds: 2) deadline min: deadline)]
            on: ServiceError
            do: [:error |
                (content size > broker mostBytes or: [Time nanosecondClock >= deadline]) ifTrue: [error pass].
                50 milliSeconds wait.
                nil]) ifNotNil: [:reply | reply isFromServer ifTrue: [self create: kind] ifFalse: [^self check: reply json]].
         Time nanosecondClock < deadline] whileTrue.
        TimedOut signal: 'The broker had not stored ' , name , '.' , operation after: 10 seconds
    ]

    failedByNumber [
        | found answer |
        self create: 'failed'.
        found := OrderedCollection new.
        [found size < 1000] whileTrue: [
            answer := self request: 'STREAM.MSG.GET.' , (self streamOf: 'failed') with: {
                #seq -> (found ifEmpty: [1] ifNotEmpty: [found last key + 1]).
                'next_by_subj' -> (NatsBroker subject: 'failed' service: name operation: '*')}.
            (self codeIn: answer) = 10037 ifTrue: [^found asArray].
            answer := (self check: answer) at: 'message'.
            found add: (answer at: 'seq') -> (Json parse: (answer at: 'data') base64Decoded utf8Decoded)].
        ^found asArray
    ]

    ask: topic with: pairs [ ^self check: (self request: topic with: pairs) ]

    request: topic with: pairs [
        | reply |
        reply := broker
            request: (Json print: pairs asDictionary)
            on: '$JS.API.' , topic
            headers: #()
            until: (Delay forSeconds: 5) deadline.
        reply ifNil: [^TimedOut signal: 'JetStream had not answered' after: 5 seconds].
        reply isFromServer ifTrue: [
            ^ServiceError signal: 'Jobs need JetStream, which is off at ' , broker address printString
                , '. Start nats-server with --jetstream'].
        ^reply json
    ]

    codeIn: answer [ ^(answer at: 'error' ifAbsent: [^nil]) at: 'err_code' ifAbsent: [nil] ]

    check: answer [
        <hidden>
        ^answer at: 'error' ifPresent: [:error | ServiceError signal: 'JetStream refuses: ' , (error at: 'description')] ifAbsent: [answer]
    ]
]
