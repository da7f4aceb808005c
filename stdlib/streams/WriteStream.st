PositionableStream subclass: WriteStream [
    "Writes into a collection, which it replaces by one twice as large whenever it is full.
     The read limit marks the furthest that writing had come when the position last went back.

     ((WriteStream on: String new) nextPutAll: 'no. '; print: 5; contents) >>> 'no. 5'"
    | writeLimit |

    WriteStream class >> with: aCollection [
        "Answer a stream that writes after the elements of aCollection."
        ^self basicNew with: aCollection
    ]

    WriteStream class >> with: aCollection from: start to: stop [
        ^self with: (aCollection copyFrom: start to: stop)
    ]

    WriteStream class >> on: aCollection from: start to: stop [
        ^self basicNew on: aCollection from: start to: stop
    ]

    on: aCollection [
        collection := aCollection.
        position := readLimit := 0.
        writeLimit := aCollection size
    ]

    on: aCollection from: start to: stop [
        self on: aCollection.
        readLimit := stop min: aCollection size.
        position := start - 1 max: 0
    ]

    with: aCollection [
        self on: aCollection.
        position := readLimit := aCollection size
    ]

    "Accessing"

    contents [ ^collection copyFrom: 1 to: position ]
    size [ ^readLimit := readLimit max: position ]
    peekLast [ ^self peekBack ]
    next [ ^self shouldNotImplement ]

    endsWith: aCollection [
        | offset |
        offset := position - aCollection size.
        offset < 0 ifTrue: [ ^false ].
        aCollection size to: 1 by: -1 do: [ :index |
            (collection at: offset + index) = (aCollection at: index) ifFalse: [ ^false ] ].
        ^true
    ]

    "Writing"

    nextPut: anObject [
        position < writeLimit ifFalse: [ ^self pastEndPut: anObject ].
        collection at: position + 1 put: anObject.
        position := position + 1.
        ^anObject
    ]

    nextPutAll: aCollection [
        <primitive: 'streamPutString'>
        (self canCopyFrom: aCollection) ifFalse: [ ^super nextPutAll: aCollection ].
        ^self copy: aCollection size from: aCollection startingAt: 1
    ]

    next: count putAll: aCollection startingAt: start [
        ^self copy: count from: aCollection startingAt: start
    ]

    ensureEndsWith: anObject [
        (position > 0 and: [ self last ~= anObject ]) ifTrue: [ self nextPut: anObject ]
    ]

    ensureASpace [ self peekLast == Character space ifFalse: [ self space ] ]
    ensureACr [ self ensureEndsWith: Character cr ]
    ensureNoSpace [ self peekLast == Character space ifTrue: [ readLimit := position := position - 1 ] ]

    "Positioning"

    position: anInteger [
        readLimit := readLimit max: position.
        super position: anInteger
    ]

    reset [ self position: 0 ]
    resetToStart [ self resetContents ]
    setToEnd [ position := self size ]

    "Private"

    canCopyFrom: aCollection [ ^aCollection class == collection class or: [ aCollection isString and: [ collection notNil ] ] ]

    copy: count from: aCollection startingAt: start [
        | end |
        end := position + (count max: 0).
        end > writeLimit ifTrue: [ self growTo: end ].
        collection replaceFrom: position + 1 to: end with: aCollection startingAt: start.
        position := end.
        ^aCollection
    ]

    pastEndPut: anObject [
        self growTo: position + 1.
        collection at: position + 1 put: anObject.
        position := position + 1.
        ^anObject
    ]

    growTo: size [
        | larger |
        larger := collection newOfSize: ((size max: collection size * 2) max: 16).
        larger replaceFrom: 1 to: collection size with: collection startingAt: 1.
        collection := larger.
        writeLimit := larger size
    ]
]
