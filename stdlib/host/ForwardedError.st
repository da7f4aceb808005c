UnhandledError subclass: ForwardedError [
    "An unhandled error that a host function was given and did not catch. Every handler has had its
     chance already, so it goes on as unhandled, with the report of the place where it began."
    | outcome |

    ForwardedError class >> forward: anOutcome [
        <hidden>
        ^self new outcome: anOutcome; signal
    ]

    outcome: anOutcome [
        outcome := anOutcome.
        exception := anOutcome first
    ]

    asOutcome [ ^outcome ]

    isResumable [ ^false ]

    defaultAction [
        <hidden>
        Smalltalk writeError: outcome last.
        self abortProcessWith: exception
    ]
]
