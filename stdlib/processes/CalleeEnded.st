Error subclass: CalleeEnded [
    "The process that was sent call: ended without a reply, or had ended before."
    | exit |

    CalleeEnded class >> for: aProcessExit [ ^self new setExit: aProcessExit ]

    setExit: aProcessExit [ exit := aProcessExit ]

    process [ ^exit process ]

    reason [ ^exit reason ]

    messageText [
        exit ifNil: [^super messageText].
        ^self process printString , ' ended without a reply: ' , self reason briefDescription
    ]
]
