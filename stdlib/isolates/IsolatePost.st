Object subclass: IsolatePost [
    "This isolate's dealings with the others. Its postman takes in their letters, at the highest
     priority. The VM delivers plain mail by itself. All else comes as a note: a block that the
     postman evaluates, and that must be brief and must not wait."
    | postman peers idler turn endsWhenIdle |

    IsolatePost class >> current [
        <atomic>
        ^Smalltalk isolatePost ifNil: [self new open]
    ]

    IsolatePost class >> serve [
        "The VM starts an isolate's main process here. The isolate ends with it."
        | postman |
        Processor activeProcess name: 'isolate'.
        postman := self current postman.
        postman join.
        Shutdown isUnderWay ifTrue: [Semaphore new wait]
    ]

    IsolatePost class >> livingIds [ <primitive: 'isolateAll'> ^self primitiveFailed ]

    IsolatePost class >> kill: id [ <primitive: 'isolateKill'> ^self primitiveFailed ]

    postman [ ^postman ]

    peerAt: id [
        "The news of its end is on its way if it is still listed."
        <atomic>
        ^peers at: id ifAbsent: [
            (self class livingIds includes: id)
                ifTrue: [peers at: id put: (IsolatePeer withId: id)]
                ifFalse: [(IsolatePeer withId: id) noteEnd]]
    ]

    otherPeers [ ^(self class livingIds copyWithout: Smalltalk isolateId) collect: [:each | self peerAt: each] ]

    startIsolate: bytes [
        <hidden>
        | id format level |
        id := self primStart: bytes.
        id isString ifTrue: [^IllegalOperation signal: 'Cannot start an isolate: ' , id].
        format := Log format.
        level := Log level.
        (format == #text and: [level == #info]) ifFalse: [(self peerAt: id) post: [Log format: format; level: level]].
        Debugger shareWith: (self peerAt: id).
        ^id
    ]

    endWhenIdle [ endsWhenIdle := true ]

    ask: aBlock within: aDuration [
        "Answer what the postman of each other isolate makes of the block, if it does in time."
        | deadline promises |
        deadline := aDuration asDelay deadline.
        promises := self otherPeers collect: [:each | each ask: aBlock].
        promises do: [:each | each noteAsked; waitUntilSettledOr: deadline].
        ^promises select: [:each | each isResolved] thenCollect: [:each | each value]
    ]

    "Code"

    confirmCode [
        "Return once every isolate has this one's classes."
        <hidden>
        self shareCode.
        (self ask: [IsolatePost current codeProblem -> Smalltalk isolateId] within: 1 minute) do: [:each |
            each key ifNotEmpty: [:problem |
                LoadError signal: 'Isolate ' , each value printString , ' cannot take the new code: ' , problem]]
    ]

    loadInMain: path [
        <hidden>
        | asker whole |
        asker := (DebugFrame allFor: nil limit: 100) detect: [:each | each isLibrary not] ifNone: [nil].
        whole := (asker isNil or: [path beginsWith: '/'])
            ifTrue: [path]
            ifFalse: [(asker path asFileReference parent / path) fullName].
        ^(Isolate main promise: [Smalltalk load: whole]) value
    ]

    shareCode [ <primitive: 'isolateShareCode'> ^self primitiveFailed ]

    shareStateWith: ids [ <primitive: 'isolateShareState'> ^self primitiveFailed ]

    codeProblem [ <primitive: 'isolateCodeProblem'> ^self primitiveFailed ]

    "Sent by ProcessNames"

    publish: aSymbol of: aProcess isHeld: aBoolean [ <primitive: 'isolatePublishName'> ^self primitiveFailed ]

    processNamed: aSymbol [ <primitive: 'isolateProcessNamed'> ^nil ]

    names [ <primitive: 'isolateNames'> ^self primitiveFailed ]

    "Sent by ProgramEnd and by Shutdown"

    finish [
        "The others get their last word too, such as on a cast that they have yet to serve."
        | deadline |
        deadline := (Delay forSeconds: 6) deadline.
        (self otherPeers collect: [:each | each promise: [ProgramEnd finish] at: Processor highestPriority - 1])
            do: [:each | each noteAsked; waitUntilSettledOr: deadline]
    ]

    reportLosses [ ^false ]

    stopOthers [
        | others deadline |
        Smalltalk isolateId = 0 ifFalse: [^self].
        others := Isolate all allButFirst.
        deadline := (Delay forSeconds: 70) deadline.
        others do: [:each | each beginStop]; do: [:each | each joinUntil: deadline]
    ]

    "Private"

    open [
        | names |
        peers := Dictionary new.
        endsWhenIdle := false.
        names := ProcessNames all.
        Smalltalk isolatePost: self.
        names do: [:each | (ProcessNames localAt: each) ifNotNil: [:it | self publish: each of: it isHeld: true]].
        Smalltalk isolateId = 0 ifTrue: [ProgramEnd add: self].
        postman := (Process new name: 'isolate post')
            create: [Debugger unwatched: [self run]] priority: Processor highestPriority; resume; yourself
    ]

    run [
        "The main isolate must outlast a letter that is too much for its heap, so there the sender goes."
        Smalltalk isolateId = 0 ifFalse: [^self receiveAll].
        [[self receiveAll] on: OutOfMemory do: [:error | self dropLetter]] repeat
    ]

    dropLetter [
        (self primSkip ifNil: [^10 milliSeconds wait]) in: [:sender |
            self class kill: sender.
            Log error: 'Isolate ' , sender printString , ' was killed: the main heap has no room for what it sent']
    ]

    receiveAll [
        "While anything may happen it wakes twice a second, to see if the program is in a deadlock."
        | deadline letter |
        RequestLedger helpRequests.
        deadline := self nextLook.
        [letter := self receiveUntil: deadline.
         letter == false
            ifTrue: [deadline := self idle]
            ifFalse: [
                deadline ifNil: [deadline := self nextLook].
                letter isArray ifTrue: [self open: letter] ifFalse: [self letOthersRun].
                letter == true ifTrue: [(Delay forMilliseconds: 0.1) wait]]] repeat
    ]

    letOthersRun [
        "Or a fast sender would fill a mailbox whose process never got a turn to empty it."
        idler ifNil: [
            turn := Semaphore new.
            idler := [[[turn signal. Processor activeProcess suspend] valueUnpreemptively] repeat] newProcess.
            idler name: 'isolate idler'; priority: Processor lowestPriority].
        idler resume.
        turn initSignals; waitUntil: Time nanosecondClock + 1000000
    ]

    nextLook [ ^Time nanosecondClock + 500000000 ]

    idle [
        "Answer when to look again."
        | doze |
        self shareCode.
        (self isStuck: (doze := Semaphore new)) ifFalse: [^self nextLook].
        Smalltalk isolateId = 0 ifTrue: [
            doze wait.
            ^self nextLook].
        endsWhenIdle ifTrue: [Shutdown withStatus: 0].
        ^nil
    ]

    open: letter [
        | kind |
        kind := letter at: 2.
        [letter first do: [:table | table rehash].
         kind == #note ifTrue: [(letter at: 3) value].
         kind == #mail ifTrue: [self deliverHeld: (letter at: 3)].
         kind == #ended ifTrue: [self noteEndOf: (letter at: 3) status: letter last].
         kind == #lost ifTrue: [Log error: 'A message from another isolate was dropped. ' , (letter at: 3)]]
            on: Error
            do: [:error |
                Smalltalk writeError: (error stackReportHeaded:
                    error safeDescription , ' (in a message from another isolate)')]
    ]

    noteEndOf: id status: status [
        (status >= 0 and: [Smalltalk isolateId = 0]) ifTrue: [Smalltalk exit: status].
        (peers removeKey: id ifAbsent: [^self]) noteEnd
    ]

    primStart: bytes [
        <primitive: 'isolateStart'>
        <hidden>
        ^InvalidArgument signal: 'An isolate''s heap is a number of bytes from 1048576 up, not ' , bytes briefDescription
    ]

    receiveUntil: deadline [ <primitive: 'isolateReceive'> ^self primitiveFailed ]

    deliverHeld: message [ <primitive: 'isolateDeliverHeld'> ^self primitiveFailed ]

    primSkip [ <primitive: 'isolateSkip'> ^self primitiveFailed ]

    isStuck: aSemaphore [ <primitive: 'isolateIsStuck'> ^self primitiveFailed ]
]
