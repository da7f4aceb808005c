Object subclass: NatsBroker [
    "This isolate's connection to a NATS server, which the VM makes again whenever it is lost. One
     process reads all that comes, and gives it to handlers that must not wait."
    | address number handlers lastNumber inbox replies mostBytes problem nextChange |
    Known := nil.

    NatsBroker class >> at: aNatsAddress [
        <atomic>
        ^(Known ifNil: [Known := Dictionary new]) at: aNatsAddress key ifAbsentPut: [self basicNew open: aNatsAddress]
    ]

    NatsBroker class >> subject: kind service: name operation: operation [
        "A dot would part an operation's name in two."
        ^'spyglass.' , kind , '.' , name , '.' , (operation asString copyReplaceAll: '.' with: '~')
    ]

    address [ ^address ]

    mostBytes [
        "Answer how much a message can carry beside its headers."
        ^(mostBytes ifNil: [1048576]) - 512
    ]

    newInbox [ ^inbox , '-' , self nextNumber printString ]

    subscribe: subject group: aString do: aBlock [
        "Of the subscriptions in one group, a message goes to one. Answer a number for #unsubscribe:."
        <atomic>
        handlers at: self nextNumber put: aBlock.
        self order: 1 number: lastNumber texts: {subject. aString} bytes: #[].
        ^lastNumber
    ]

    unsubscribe: anInteger [
        "What is on its way still gets to the handler."
        self order: 2 number: anInteger texts: #('' '') bytes: #[].
        [5 seconds wait. [handlers removeKey: anInteger ifAbsent: [nil]] valueUnpreemptively] spawnNamed: 'nats drain'
    ]

    publish: textOrBytes on: subject [ self publish: textOrBytes on: subject replyTo: '' headers: #() ]

    publish: textOrBytes on: subject replyTo: replySubject headers: namesAndValues [
        <hidden>
        | bytes |
        bytes := Module bytesOf: textOrBytes.
        bytes size > self mostBytes ifTrue: [
            ^ServiceError signal: 'A message of ' , bytes size printString , ' bytes is more than the '
                , self mostBytes printString , ' that the broker takes'].
        self order: 0 number: 0 texts: {subject. replySubject} , namesAndValues bytes: bytes
    ]

    request: textOrBytes on: subject headers: namesAndValues until: deadline [
        "Answer the reply, or nil at the deadline."
        <hidden>
        | token reply |
        (self connectUntil: deadline) ifFalse: [^nil].
        token := inbox , '.' , self nextNumber printString.
        reply := Promise new.
        [[replies at: token put: reply] valueUnpreemptively.
         self publish: textOrBytes on: subject replyTo: token headers: namesAndValues.
         reply waitUntilSettledOr: deadline]
            ensure: [[replies removeKey: token ifAbsent: [nil]] valueUnpreemptively].
        ^reply isPending ifFalse: [reply value]
    ]

    connectUntil: deadline [
        "Answer false at the deadline. If the next attempt fails too, signal why."
        <hidden>
        | change |
        change := nextChange.
        mostBytes ifNotNil: [^true].
        change waitUntilSettledOr: deadline.
        (mostBytes notNil or: [change isPending]) ifTrue: [^mostBytes notNil].
        change value ifNotNil: [:reason | ^LibraryMissing signal: reason].
        ^BrokerUnavailable signal: 'Cannot reach ' , address printString , ': ' , problem
    ]

    confirm [
        "Return once the broker has all that has been sent so far."
        <hidden>
        (self request: '' on: self newInbox headers: #() until: (Delay forSeconds: 10) deadline)
            ifNil: [BrokerUnavailable signal: address printString , ' does not answer']
    ]

    "Private"

    open: aNatsAddress [
        address := aNatsAddress.
        number := self primOpen: address urls files: address files.
        handlers := Dictionary new.
        replies := Dictionary new.
        lastNumber := 0.
        nextChange := Promise new.
        inbox := '_INBOX.' , (UUID new printString copyWithout: $-).
        self subscribe: inbox , '.*' group: '' do: [:message |
            (replies at: message subject ifAbsent: [nil]) ifNotNil: [:reply | reply resolveWith: message]].
        NatsSurvey answerOn: self.
        (Process new name: 'nats reader')
            create: [RequestLedger helpRequests. [self take: (NatsMessage from: (self primAwait: number))] repeat] priority: Processor lowIOPriority;
            resume
    ]

    nextNumber [
        <atomic>
        ^lastNumber := lastNumber + 1
    ]

    take: aMessage [
        [aMessage subscription < 0
            ifTrue: [self noteChange: aMessage]
            ifFalse: [[(handlers at: aMessage subscription ifAbsent: [^self]) value: aMessage] valueUnpreemptively]]
                on: Error
                do: [:error | Log error: 'A message from ' , address printString , ' was dropped: ' , error safeDescription]
    ]

    noteChange: aMessage [
        <atomic>
        aMessage subscription = -3 ifTrue: [^nextChange resolveWith: aMessage text].
        aMessage subscription = -1 ifTrue: [self noteConnection: aMessage] ifFalse: [self noteLoss: aMessage].
        nextChange resolveWith: nil.
        nextChange := Promise new
    ]

    noteConnection: aMessage [
        mostBytes := aMessage text asInteger.
        problem ifNotNil: [Log info: 'Connected to ' , address printString]
    ]

    noteLoss: aMessage [
        problem := aMessage text.
        mostBytes ifNil: [^self].
        mostBytes := nil.
        Log warning: 'Lost the connection to ' , address printString.
        replies do: [:each |
            each
                rejectWith: (ServiceError new messageText:
                    'The connection to ' , address printString , ' was lost, so the request may or may not be served')
                noting: nil]
    ]

    order: kind number: anInteger texts: texts bytes: bytes [
        <hidden>
        (self primOrder: number kind: kind number: anInteger texts: texts bytes: bytes)
            ifFalse: [ServiceOverloaded signal: '64 MB are waiting to go to ' , address printString]
    ]

    primOpen: urls files: files [ <primitive: 'natsOpen'> ^self primitiveFailed ]

    primOrder: broker kind: kind number: anInteger texts: texts bytes: bytes [
        <primitive: 'natsOrder'>
        <hidden>
        ^InvalidArgument signal: 'A subject or a header is one line of text'
    ]

    primAwait: broker [ <primitive: 'natsAwait'> ^self primitiveFailed ]
]
