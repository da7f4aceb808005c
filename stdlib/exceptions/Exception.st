Object subclass: Exception [
    "Something out of the ordinary. Signalling one runs the nearest handler that wants it, on top of
     the stack, and the handler then chooses to return, retry, resume or pass.

     ([Warning signal. #resumed] on: Warning do: [:warning | warning resume]) >>> #resumed"
    | messageText tag signaler activeHandler resumption signalerContext handlersAtSignal
      processAtSignal |

    Exception class >> signal [
        <hidden>
        ^self new signal
    ]

    Exception class >> signal: aString [
        <hidden>
        ^self new signal: aString
    ]

    Exception class >> signal: aString withTag: anObject [
        <hidden>
        ^self new signal: aString withTag: anObject
    ]

    Exception class >> handles: anException [ ^anException isKindOf: self ]

    Exception class >> , anotherException [ ^ExceptionSet new , self , anotherException ]

    Exception class >> - anotherException [ ^ExceptionSet new , self - anotherException ]

    "Describing"

    messageText [ ^messageText ifNil: [''] ]

    messageText: aString [
        "A text that starts with the name of a class arrives as a Symbol."
        messageText := aString isSymbol ifTrue: [aString asString] ifFalse: [aString]
    ]

    description [
        "(Error new messageText: 'no') description >>> 'Error: no'"
        ^self defaultDescription
    ]

    defaultDescription [
        | text |
        text := (self messageText ifNil: ['']) asString.
        ^text isEmpty
            ifTrue: [self class name asString]
            ifFalse: [self class name asString , ': ' , text]
    ]

    printOn: aStream [ aStream nextPutAll: self description ]

    tag [ ^tag ifNil: [self messageText] ]

    tag: anObject [ tag := anObject ]

    signaler [
        "Answer the receiver of the method that signalled this, unless it named another object."
        ^signaler
    ]

    signaler: anObject [ signaler := anObject ]

    receiver [ ^self signaler ]

    signalerContext [
        "Answer the call that signalled this. It is nil unless first asked for by a handler."
        ^signalerContext ifNil: [
            signalerContext := (Context on: self signalerCalls at: 1) ifNotNil: [:innermost |
                innermost findContextSuchThat: [:each |
                    each receiver ~~ self and: [each receiver ~~ self class]]]]
    ]

    signalContext [ ^self signalerContext ]

    freeze [ self signalerContext ]

    stackReport [
        "Answer the description at its file and line, and the stack. Ask from inside a handler."
        <hidden>
        ^self stackReportHeaded: self safeDescription
    ]

    "Signalling"

    signal [
        "No switch of processes can come between the test of processAtSignal and the store."
        <hidden>
        | process |
        process := thisProcess.
        processAtSignal ifNotNil: [^self signalOnceMoreIn: process].
        processAtSignal := process.
        signaler ifNil: [signaler := self outsideReceiver].
        Probe signalsAreOn ifTrue: [Probe signalled: self].
        ^self signalFrom: (handlersAtSignal := ExceptionHandler current)
    ]

    signal: aString [
        <hidden>
        self messageText: aString.
        ^self signal
    ]

    signal: aString withTag: anObject [
        <hidden>
        self tag: anObject.
        ^self signal: aString
    ]

    isResumable [ ^true ]

    isNested [ ^(self handlerOutside: self handler outer) notNil ]

    defaultAction [
        "What happens when no handler wants this. The answer is that of #signal."
        <hidden>
        ^self raiseUnhandledError
    ]

    raiseUnhandledError [
        <hidden>
        ^UnhandledError signalForException: self
    ]

    "Handling"

    return [
        <hidden>
        self return: self defaultReturnValue
    ]

    return: aValue [
        "Make the on:do: answer the value."
        <hidden>
        self handler return: aValue
    ]

    retry [
        <hidden>
        self handler retry
    ]

    retryUsing: aBlock [
        <hidden>
        self handler retryUsing: aBlock
    ]

    resume [
        <hidden>
        self resume: self defaultResumeValue
    ]

    resume: aValue [
        "Make the #signal answer the value."
        <hidden>
        self isResumable ifFalse: [IllegalResumeAttempt signal: self description].
        self resumeUnchecked: aValue
    ]

    resumeUnchecked: aValue [
        <hidden>
        self isUnderWay ifFalse: [^self errorNotUnderWay].
        resumption value: aValue
    ]

    defaultResumeValue [ ^nil ]

    defaultReturnValue [ ^nil ]

    pass [
        "Leave the exception to the handlers outside this one."
        <hidden>
        self offerTo: self handler outer
    ]

    outer [
        "As #pass, but if an outer handler resumes, come back here with its value."
        <hidden>
        ^self signalAgainFrom: self handler outer
    ]

    resignalAs: anException [
        "Signal another exception from where this one was."
        <hidden>
        self resumeUnchecked: (Resignal basicNew exception: anException)
    ]

    "Private"

    signalOnceMoreIn: aProcess [
        "While another process is signalling the receiver, a copy is signalled in its place."
        <hidden>
        (self moveToProcess: aProcess) ifFalse: [^self copy forgetProcessAtSignal signal].
        Probe signalsAreOn ifTrue: [Probe signalled: self].
        self isUnderWay ifTrue: [^self signalAgainFrom: ExceptionHandler current].
        ^self signalFrom: (handlersAtSignal := ExceptionHandler current)
    ]

    moveToProcess: aProcess [
        "An exception knows one handler and one place to resume, so it serves a process at a time."
        <atomic>
        (processAtSignal ~~ aProcess and: [self isCalledIn: processAtSignal]) ifTrue: [^false].
        processAtSignal := aProcess.
        ^true
    ]

    forgetProcessAtSignal [ processAtSignal := nil ]

    signalFrom: firstHandler [
        <hidden>
        | result |
        result := self resumableOfferTo: firstHandler.
        ^result class == Resignal ifTrue: [result exception signal] ifFalse: [result]
    ]

    resumableOfferTo: firstHandler [
        <hidden>
        resumption := [:value | ^value].
        self offerTo: firstHandler
    ]

    signalAgainFrom: firstHandler [
        <hidden>
        | handler resume |
        handler := activeHandler.
        resume := resumption.
        ^[self signalFrom: firstHandler] ensure: [activeHandler := handler. resumption := resume]
    ]

    offerTo: firstHandler [
        <hidden>
        activeHandler := self handlerOutside: firstHandler.
        activeHandler ifNil: [self resumeUnchecked: self defaultActionAtSignal].
        activeHandler handle: self
    ]

    defaultActionAtSignal [
        "After a pass, the handlers in force are fewer than those around the signal."
        <hidden>
        ^[self defaultAction] valueUnder: handlersAtSignal restoring: ExceptionHandler current
    ]

    isDeclined [
        "Answer whether every handler that wanted this has passed it on."
        ^activeHandler isNil and: [self isUnderWay]
    ]

    handlerOutside: aHandler [ ^aHandler ifNotNil: [aHandler nearestFor: self] ]

    handler [
        <hidden>
        (activeHandler notNil and: [self isHandledBy: activeHandler])
            ifFalse: [^self errorNotUnderWay].
        ^activeHandler
    ]

    errorNotUnderWay [
        <hidden>
        ^self error: 'This ' , self class name , ' can be returned from, retried, passed or resumed'
            , ' only while its handler runs'
    ]

    isUnderWay [
        <primitive: 'exceptionIsUnderWay'>
        ^self primitiveFailed
    ]

    isCalledIn: aProcess [
        <primitive: 'isCalledIn'>
        ^self primitiveFailed
    ]

    isHandledBy: aHandler [
        <primitive: 'exceptionIsHandledBy'>
        ^self primitiveFailed
    ]

    outsideReceiver [
        <primitive: 'exceptionOutsideReceiver'>
        ^self primitiveFailed
    ]

    safeDescription [
        "A fault in a subclass's description must not hide the fault that it describes."
        ^[self description asString] on: Exception do: [self class name asString]
    ]

    signalerCalls [
        <primitive: 'signalerCalls'>
        ^#()
    ]

    stackReportHeaded: aString [
        <primitive: 'stackReport'>
        <hidden>
        ^self primitiveFailed
    ]
]
