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
        Probe unhandled: (exception ifNil: [self]).
        Smalltalk writeError: (exception ifNil: [self]) stackReport.
        self abortProcessWith: (exception ifNil: [self])
    ]

    abortProcessWith: reason [
        "This asks nothing of the process, which may be the very object that is broken."
        <primitive: 'processAbort'>
        <hidden>
        ^self primitiveFailed
    ]
]
