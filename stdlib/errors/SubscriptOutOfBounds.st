Error subclass: SubscriptOutOfBounds [
    "An index was outside the range that an object has elements for.

     ([#(1 2) at: 3] on: SubscriptOutOfBounds do: [:error | error subscript]) >>> 3"
    | subscript lowerBound upperBound object |

    SubscriptOutOfBounds class >> signalFor: index [
        <hidden>
        ^self signalFor: index lowerBound: nil upperBound: nil
    ]

    SubscriptOutOfBounds class >> signalFor: index lowerBound: lower upperBound: upper [
        <hidden>
        ^self signalFor: index lowerBound: lower upperBound: upper in: nil
    ]

    SubscriptOutOfBounds class >> signalFor: index lowerBound: lower upperBound: upper in: array [
        <hidden>
        ^self new subscript: index; lowerBound: lower; upperBound: upper; object: array; signal
    ]

    "Accessing"

    subscript [ ^subscript ]

    subscript: index [ subscript := index ]

    lowerBound [ ^lowerBound ]

    lowerBound: index [ lowerBound := index ]

    upperBound [ ^upperBound ]

    upperBound: index [ upperBound := index ]

    object [ ^object ]

    object: anObject [ object := anObject ]

    "Describing"

    messageText [
        (messageText notNil or: [subscript isNil]) ifTrue: [^super messageText].
        ^String streamContents: [:stream |
            stream nextPutAll: 'Index '; print: subscript.
            self describeBoundsOn: stream.
            object ifNotNil: [stream nextPutAll: ' in '; nextPutAll: object briefDescription]]
    ]

    "Private"

    describeBoundsOn: aStream [
        (lowerBound isNil or: [upperBound isNil or: [upperBound < lowerBound]])
            ifTrue: [^aStream nextPutAll: ' is out of bounds'].
        aStream nextPutAll: ' is not between '; print: lowerBound.
        aStream nextPutAll: ' and '; print: upperBound
    ]
]
