Error subclass: NonBooleanReceiver [
    "The condition of a branch or of a loop was neither true nor false.

     ([3 ifTrue: [4]] on: NonBooleanReceiver do: [:error | error object]) >>> 3"
    | object |

    object [ ^object ]

    object: anObject [ object := anObject ]

    messageText [
        ^messageText ifNil: ['A condition must be true or false, not ' , object briefDescription]
    ]
]
