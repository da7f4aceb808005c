PositionableStream subclass: ReadStream [
    "Reads the elements of a collection, in order.

     (#(1 2 3) readStream next; upToEnd) >>> #(2 3)"

    ReadStream class >> on: aCollection from: start to: stop [
        ^self basicNew on: aCollection from: start to: stop
    ]

    on: aCollection from: start to: stop [
        collection := aCollection.
        readLimit := stop min: aCollection size.
        position := start - 1 max: 0
    ]

    "Reading"

    next [ ^position < readLimit ifTrue: [ collection at: (position := position + 1) ] ]
    peek [ ^position < readLimit ifTrue: [ collection at: position + 1 ] ]

    peekFor: anObject [
        position < readLimit ifFalse: [ ^false ].
        (collection at: position + 1) = anObject ifFalse: [ ^false ].
        self next.
        ^true
    ]

    next: count [
        | start |
        start := position + 1.
        position := (position + count min: readLimit) max: position.
        ^collection copyFrom: start to: position
    ]

    upToEnd [ ^self next: readLimit - position ]

    upTo: anObject [
        ^self upToIndex: (collection indexOf: anObject startingAt: position + 1) skipping: 1
    ]

    upToAll: aCollection [
        aCollection isEmpty ifTrue: [ ^self next: 0 ].
        ^self
            upToIndex: (collection indexOfSubCollection: aCollection startingAt: position + 1)
            skipping: aCollection size
    ]

    upToLineEnd [
        (collection isString or: [ self isBinary ]) ifFalse: [ ^super upToLineEnd ].
        ^self next: (collection lineEndFrom: position + 1) - position - 1
    ]

    nextPut: anObject [ ^self shouldNotImplement ]

    "Private"

    upToIndex: index skipping: count [
        "Answer what precedes a delimiter of count elements found at index, which is 0 for none."
        | result |
        (index = 0 or: [ index + count - 1 > readLimit ]) ifTrue: [ ^self upToEnd ].
        result := collection copyFrom: position + 1 to: index - 1.
        position := index + count - 1.
        ^result
    ]
]
