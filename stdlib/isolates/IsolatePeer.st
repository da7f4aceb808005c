Object subclass: IsolatePeer [
    "Another isolate as this one knows it: the answers that it owes, and those of its processes whose
     end it is to report. It is also the watcher by which that isolate hears of a local process's end.
     A call's promise is held weakly, since a caller that has given up never says so."
    | id promises calls lastTicket watched ended |

    IsolatePeer class >> withId: anInteger [ ^self basicNew setId: anInteger ]

    setId: anInteger [
        id := anInteger.
        promises := Dictionary new.
        calls := WeakValueDictionary new.
        lastTicket := 0.
        watched := IdentitySet new.
        ended := Promise new
    ]

    id [ ^id ]

    hasEnded [ ^ended isPending not ]

    joinUntil: deadline [ ended waitUntilSettledOr: deadline ]

    "Asking"

    post: aBlock [
        "Have its postman evaluate the block."
        <hidden>
        (self tryToPost: aBlock) ifNotNil: [:complaint | CopyError signal: complaint]
    ]

    tryToPost: aBlock [
        "Answer nil, or else why the block cannot be copied."
        | outcome |
        outcome := self primPost: id note: aBlock.
        ^outcome isString ifTrue: [outcome]
    ]

    ask: aBlock [
        "Answer a Promise of what its postman makes of the block."
        <hidden>
        ^self expect: [:answer | [answer settleBy: aBlock]]
    ]

    promise: aBlock [
        <hidden>
        ^self promise: aBlock at: self class usualPriority
    ]

    promise: aBlock at: priority [
        <hidden>
        ^self expect: [:answer | [answer work: aBlock at: priority]]
    ]

    spawn: aBlock linkedTo: aProcessOrNil named: aSymbolOrNil [
        "Each side watches its own process before the other can ask, so no reason for an end is lost."
        <hidden>
        | home priority process |
        home := Smalltalk isolateId.
        priority := self class usualPriority.
        aProcessOrNil ifNotNil: [aProcessOrNil addExitWatcher: self].
        process := (self ask: [
            | made |
            made := (Process for: aBlock priority: priority) beSliced.
            aSymbolOrNil ifNotNil: [made registerAs: aSymbolOrNil].
            aProcessOrNil ifNotNil: [aProcessOrNil noteWatched; tieTo: made].
            made addExitWatcher: (IsolatePost current peerAt: home); resume; yourself]) value.
        process noteWatched.
        aProcessOrNil ifNotNil: [process tieTo: aProcessOrNil].
        ^process
    ]

    answerForCall: aPromise [
        <atomic>
        calls at: (lastTicket := lastTicket + 1) put: aPromise.
        self hasEnded ifTrue: [aPromise rejectWith: self endError noting: nil].
        ^RemoteAnswer ticket: lastTicket in: id
    ]

    watch: aRemoteProcess [
        "Answer whether that is new."
        <atomic>
        (watched includes: aRemoteProcess) ifTrue: [^false].
        self hasEnded ifTrue: [aRemoteProcess endWith: #isolateEnded] ifFalse: [watched add: aRemoteProcess].
        ^true
    ]

    "Sent by the postman"

    takePromise: ticket [
        "One that nobody waits for stands in for any that has gone."
        ^(promises removeKey: ticket ifAbsent: [calls removeKey: ticket ifAbsent: [nil]]) ifNil: [Promise new]
    ]

    forget: aRemoteProcess [ watched remove: aRemoteProcess ifAbsent: [nil] ]

    noteEnd [
        <atomic>
        ended resolveWith: nil.
        watched asArray do: [:each | each endWith: #isolateEnded].
        promises values , calls values do: [:each | each ifNotNil: [each rejectWith: self endError noting: nil]].
        promises removeAll.
        calls removeAll
    ]

    "Sent by a local process that ends"

    noteExit: anExit [
        | process |
        process := anExit process.
        self post: [:reason | [process endWith: reason]] with: anExit reason
    ]

    post: noteMaker with: anObject [
        "For what must arrive: if the object cannot be copied, a likeness of it goes."
        (self tryToPost: (noteMaker value: anObject))
            ifNotNil: [self post: (noteMaker value: (self class likenessOf: anObject))]
    ]

    "Private"

    IsolatePeer class >> usualPriority [ ^Processor activePriority min: Processor highestPriority - 1 ]

    IsolatePeer class >> likenessOf: anObject [
        "An exception keeps its text, and its class if that has no need of more."
        | text |
        (anObject isKindOf: Exception) ifFalse: [^anObject briefDescription].
        text := [anObject messageText] on: Error do: [nil].
        ^([| bare |
           bare := anObject class basicNew messageText: text; yourself.
           ((self canCopy: bare) and: [bare description notNil and: [bare messageText = text]]) ifTrue: [bare]]
                on: Error do: [nil]) ifNil: [Error new messageText: anObject safeDescription; yourself]
    ]

    IsolatePeer class >> canCopy: anObject [ ^((self withId: -1) tryToPost: anObject) isNil ]

    IsolatePeer class >> checkCanCopy: anObject [
        <hidden>
        (self withId: -1) post: anObject
    ]

    expect: noteMaker [
        <atomic>
        <hidden>
        | promise ticket complaint |
        promise := Promise new.
        ticket := lastTicket := lastTicket + 1.
        complaint := self tryToPost: (noteMaker value: (RemoteAnswer ticket: ticket in: id)).
        complaint ifNotNil: [^CopyError signal: complaint].
        self hasEnded
            ifTrue: [promise rejectWith: self endError]
            ifFalse: [promises at: ticket put: promise].
        ^promise
    ]

    endError [ ^IsolateEnded new messageText: 'Isolate ' , id printString , ' has ended'; yourself ]

    primPost: anInteger note: aBlock [ <primitive: 'isolatePostNote'> ^self primitiveFailed ]
]
