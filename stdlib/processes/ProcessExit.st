Object subclass: ProcessExit [
    "The message that says that a process has ended, and why. It comes from a monitor, or from a
     link to a process that traps exits.

     ([1] spawn monitor class receive) reason >>> #normal"
    | process reason |

    ProcessExit class >> process: aProcess reason: anObject [
        ^self new setProcess: aProcess reason: anObject
    ]

    setProcess: aProcess reason: anObject [
        process := aProcess.
        reason := anObject
    ]

    process [ ^process ]

    reason [ ^reason ]

    isNormal [ ^reason == #normal ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPut: $(; print: process; nextPutAll: ', '; print: reason; nextPut: $)
    ]
]
