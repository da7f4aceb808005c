Error subclass: BrokenPromise [
    "A promise was rejected for a reason that is no Exception, such as #terminated.

     ([(Promise rejectedWith: #busy) value] on: BrokenPromise do: #reason) >>> #busy"
    | reason |

    BrokenPromise class >> for: aReason [ ^self new setReason: aReason ]

    setReason: anObject [
        reason := anObject.
        self messageText: 'The promise was rejected: ' , anObject briefDescription
    ]

    reason [ ^reason ]
]
