Object subclass: CallValues [
    "The receivers and arguments of the calls that led to an exception, for its report. They may be
     secrets, so they go only to a terminal, and never to a file or a pipe."
    | rows |
    Watched := nil.

    CallValues class >> showIn: aProcess [
        "What this process writes goes to the terminal of an attached shell."
        <atomic>
        (Watched ifNil: [Watched := WeakIdentitySet new]) add: aProcess
    ]

    CallValues class >> of: anException for: descriptor [
        "Answer nil unless that standard stream is a terminal. Ask while the exception is under way."
        <hidden>
        ((DebugMirror isTerminal: descriptor) or: [Watched notNil and: [Watched includes: thisProcess]])
            ifFalse: [^nil].
        ^self new setRows: (self rowsFor: anException)
    ]

    CallValues class >> reportOf: anException [
        <hidden>
        | report |
        report := anException stackReport.
        ^(self of: anException for: 2) ifNil: [report] ifNotNil: [:values | values addTo: report]
    ]

    addTo: report [
        "Put each call's values under its line."
        | next |
        next := 1.
        ^String streamContents: [:out |
            report linesDo: [:line |
                out << line; lf.
                (next to: rows size) detect: [:each | line trimBoth = (rows at: each) first trimBoth] ifFound: [:place |
                    next := place + 1.
                    (rows at: place) last ifNotEmpty: [:text | out space: 8; << text; lf]]]]
    ]

    "Private"

    setRows: anArray [ rows := anArray ]

    CallValues class >> rowsFor: anException [ <primitive: 'debugValuesOfCalls'> <hidden> ^#() ]
]
