Process subclass: RemoteProcess [
    "A process of another isolate. The VM keeps one of these for each, so == holds. Its ties are those
     of local processes to it, and are told of its end when the news of that comes. A link is made
     of two such ties, one in each isolate."

    isolate [ ^Isolate withId: self isolateId ]

    "Messages"

    send: anObject [
        "Send a copy. This waits while the other isolate has a megabyte of letters to take in."
        <primitive: 'isolateSend'>
        <hidden>
        self send: anObject until: nil
    ]

    send: anObject until: deadline [
        <hidden>
        | message posted |
        message := anObject class == ProcessCall ifTrue: [anObject forPeer: self peer] ifFalse: [anObject].
        [(posted := self primPost: message) == false] whileTrue: [
            (deadline notNil and: [Time nanosecondClock >= deadline]) ifTrue: [^false].
            (Delay forMilliseconds: 0.1) wait].
        ^posted == true or: [CopyError signal: posted]
    ]

    deliver: anObject [
        <atomic>
        self send: anObject
    ]

    "Links, monitors and exits"

    link [
        <atomic>
        | active |
        active := Processor activeProcess.
        Probe link: self kind: #link.
        outcome ifNil: [
            self peer post: [active noteWatched; tieTo: self].
            active addExitWatcher: self peer].
        self watch; tieTo: active
    ]

    unlink [
        | active |
        active := Processor activeProcess.
        super unlink.
        self peer post: [self forgetLink: active. active forgetLink: self]
    ]

    monitor [
        <atomic>
        Probe link: self kind: #monitor.
        outcome ifNil: [Processor activeProcess ties addWatched: self].
        self addExitWatcher: Processor activeProcess
    ]

    addExitWatcher: anObject [
        <atomic>
        self watch.
        outcome ifNil: [self ties addWatcher: anObject] ifNotNil: [anObject noteExit: self asExit]
    ]

    exit: reason [
        | sender |
        sender := Processor activeProcess.
        Probe signal: self reason: reason.
        self watch peer post: [:copy | [self takeSignal: copy from: sender]] with: reason
    ]

    terminate [ self watch; tell: [self terminate]; join ]

    joinUntil: deadline [
        | done |
        done := Promise new.
        [self addExitWatcher: done. done waitUntilSettledOr: deadline] ensure: [self removeExitWatcher: done].
        ^outcome notNil
    ]

    exitReason [
        self isAlive ifFalse: [self join].
        ^outcome
    ]

    "What only its own isolate knows, or can do"

    name [ ^name ifNil: [self ask: [self name] ifEnded: ['']] ]

    name: aString [ self tell: [self name: aString]. name := aString asString ]

    isAlive [ ^self ask: [self isAlive] ifEnded: [false] ]

    state [ ^self ask: [self state] ifEnded: [#terminated] ]

    isActiveProcess [ ^false ]

    isMain [ ^self ask: [self isMain] ifEnded: [false] ]

    isTerminating [ ^self ask: [self isTerminating] ifEnded: [false] ]

    priority [ ^self ask: [self priority] ifEnded: [Processor userSchedulingPriority] ]

    effectivePriority [ ^self ask: [self effectivePriority] ifEnded: [Processor userSchedulingPriority] ]

    priority: anInteger [ self tell: [self priority: anInteger] ]

    suspend [ self tell: [self suspend] ]

    resume [ self tell: [self resume] ]

    interruptWith: aBlock [ self tell: [self interruptWith: aBlock] ]

    signalException: anException [ self tell: [self signalException: anException] ]

    mailboxSize [ ^self ask: [self mailboxSize] ifEnded: [0] ]

    mailboxLimit [ ^self ask: [self mailboxLimit] ifEnded: [nil] ]

    mailboxLimit: anIntegerOrNil [ self tell: [self mailboxLimit: anIntegerOrNil] ]

    links [ ^self ask: [self links] ifEnded: [#()] ]

    trapExits: aBoolean [ self tell: [self trapExits: aBoolean] ]

    trapsExits [ ^self ask: [self trapsExits] ifEnded: [false] ]

    registerAs: aSymbol [ self tell: [self registerAs: aSymbol] ]

    registeredName [ ^self ask: [self registeredName] ifEnded: [nil] ]

    unregister [ self tell: [self unregister] ]

    stackReport [ ^self ask: [self stackReport] ifEnded: [''] ]

    "Private"

    isolateId [ ^pid // Process pidsInIsolate ]

    peer [ ^IsolatePost current peerAt: self isolateId ]

    ask: aBlock ifEnded: otherBlock [
        "In the block, self is the process itself. The postman never asks, since it may not wait."
        <hidden>
        (outcome notNil or: [Processor activeProcess == IsolatePost current postman]) ifTrue: [^otherBlock value].
        ^[(self peer promise: aBlock at: Processor highestPriority - 1) value] on: IsolateEnded do: [otherBlock value]
    ]

    tell: aBlock [
        <hidden>
        self ask: [aBlock value. nil] ifEnded: [nil]
    ]

    watch [
        <atomic>
        | home |
        home := Smalltalk isolateId.
        (outcome isNil and: [self peer watch: self])
            ifTrue: [self peer post: [self addExitWatcher: (IsolatePost current peerAt: home)]]
    ]

    noteWatched [
        "Its isolate will report its end unasked."
        <atomic>
        outcome ifNil: [self peer watch: self]
    ]

    tieTo: aLocalProcess [
        <atomic>
        outcome ifNotNil: [^aLocalProcess takeExit: self asExit].
        aLocalProcess isAlive ifFalse: [^self].
        self ties addLink: aLocalProcess.
        aLocalProcess ties addLink: self
    ]

    takeExit: anExit [ "Its isolate watches the process that has ended, and so knows." ]

    asExit [ ^ProcessExit process: self reason: outcome ]

    endWith: reason [
        <atomic>
        outcome ifNotNil: [^self].
        outcome := reason.
        self peer forget: self.
        ties ifNotNil: [ties announce: self asExit].
        ties := nil
    ]

    primPost: anObject [ <primitive: 'isolatePostMail'> ^self primitiveFailed ]
]
