Exception subclass: UnhandledError [
    "The last chance to deal with an exception that no handler wanted."
    | exception |

    UnhandledError class >> signalForException: anException [
        <hidden>
        ^self new exception: anException; signal
    ]

    exception [ ^exception ]

    exception: anException [ exception := anException ]

    messageText [ ^exception ifNil: [super messageText] ifNotNil: [exception description] ]

    isResumable [ ^exception notNil and: [exception isResumable] ]

    defaultAction [
        <hidden>
        | cause |
        cause := exception ifNil: [self].
        Debugger failed: cause.
        Probe unhandled: cause.
        (Smalltalk noteFailure: cause in: Processor activeProcess report: nil) ifFalse: [
            ((Processor activeProcess isKindOf: Process) and: [Processor activeProcess isMain])
                ifTrue: [StandardWriter error insistOn: (CallValues reportOf: cause)]
                ifFalse: [Smalltalk writeError: (CallValues reportOf: cause)]].
        Debugger reported: cause.
        self abortProcessWith: cause
    ]

    "Private"

    handlerOutside: aHandler [
        "A handler for any Exception that has passed the fault on is not asked about it twice."
        | found |
        found := super handlerOutside: aHandler.
        (found notNil and: [(exception isKindOf: Exception) and: [exception isDeclined]])
            ifFalse: [^found].
        ^(found wants: exception) ifTrue: [self handlerOutside: found outer] ifFalse: [found]
    ]

    abortProcessWith: reason [
        "This asks nothing of the process, which may be the very object that is broken."
        <primitive: 'processAbort'>
        <hidden>
        ^self primitiveFailed
    ]
]
