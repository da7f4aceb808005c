Object subclass: DebugRetry [
    "Stands for the exception in a resignalAs:, to send again a message that was not understood."
    | failure |

    DebugRetry class >> ifPossibleAfter: anException [
        "It does not return, if the message would be understood now."
        | message |
        anException class == MessageNotUnderstood ifFalse: [^self].
        message := anException message ifNil: [^self].
        ((message lookupClass ifNil: [DebugMirror classOf: anException receiver]) canUnderstand: message selector)
            ifTrue: [anException resignalAs: (self new setFailure: anException)]
    ]

    setFailure: aMessageNotUnderstood [ failure := aMessageNotUnderstood ]

    signal [
        <hidden>
        ^failure message sentTo: failure receiver
    ]
]
