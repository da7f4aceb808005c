Object subclass: Probe [
    "How the library fires the events that happen in its own code. A program uses DTrace."

    Probe class [ | isAskingForText | ]

    "Exceptions"

    Probe class >> signalsAreOn [ <primitive: 'probeSignalsAreOn'> ^false ]

    Probe class >> signalled: anException [
        <hidden>
        self signalled: anException text: (self textOf: anException).
        Debugger signalled: anException
    ]

    Probe class >> handling: anException with: action [ <primitive: 'probeExceptionHandle'> <hidden> ]

    Probe class >> unhandled: anException [
        <hidden>
        self unhandledIsOn ifTrue: [self unhandled: anException text: (self textOf: anException)]
    ]

    "Processes"

    Probe class >> link: aProcess kind: aSymbol [ <primitive: 'probeProcessLink'> <hidden> ]

    Probe class >> signal: aProcess reason: anObject [ <primitive: 'probeProcessSignal'> <hidden> ]

    "Private"

    Probe class >> textOf: anException [
        "A messageText that fails, or that signals, must not make a traced program go wrong."
        <atomic>
        <hidden>
        isAskingForText == true ifTrue: [^''].
        isAskingForText := true.
        ^[[anException messageText asString] on: Exception do: ['']]
            ensure: [isAskingForText := false]
    ]

    Probe class >> unhandledIsOn [ <primitive: 'probeUnhandledIsOn'> ^false ]

    Probe class >> signalled: anException text: aString [ <primitive: 'probeExceptionSignal'> <hidden> ]

    Probe class >> unhandled: anException text: aString [ <primitive: 'probeExceptionUnhandled'> <hidden> ]
]
