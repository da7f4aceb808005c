Error subclass: NotFound [
    "A collection does not hold the object that was asked for.

     ([#(1) asSet remove: 2] on: NotFound do: [:error | error object]) >>> 2"
    | object collection |

    NotFound class >> signalFor: anObject [ ^self new object: anObject; signal ]

    NotFound class >> signalFor: anObject in: aCollection [
        ^self new object: anObject; collection: aCollection; signal
    ]

    object [ ^object ]
    object: anObject [ object := anObject ]
    collection [ ^collection ]
    collection: aCollection [ collection := aCollection ]
    messageText [ ^messageText ifNil: [self standardMessageText] ]

    standardMessageText [
        ^(object printStringLimitedTo: 1000) , ' not found'
            , (collection ifNil: [''] ifNotNil: [' in ' , collection class name])
    ]
]
