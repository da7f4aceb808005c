StreamWrapper subclass: ZnBufferedWriteStream [
    "Gathers what is written, and passes it to another stream when there is a bufferful, or on
     flush or close. UnflushedStreams sees to one that gets neither."
    | buffer bufferSize unflushedEntry turn |

    initialize [
        bufferSize := 65536.
        turn := Mutex new
    ]

    on: aStream [
        super on: aStream.
        buffer := self newBuffer
    ]

    bufferSize [ ^bufferSize ]
    sizeBuffer: size [ bufferSize := size ]

    "Writing"

    nextPut: anObject [
        buffer position >= bufferSize ifTrue: [ self flushBuffer ].
        buffer nextPut: anObject.
        unflushedEntry ifNil: [ self beUnflushed ].
        ^anObject
    ]

    nextPutAll: aCollection [
        (aCollection size > bufferSize and: [ aCollection class == self collectionSpecies ]) ifTrue: [
            self flushBuffer; passOn: aCollection.
            ^aCollection ].
        buffer nextPutAll: aCollection.
        buffer position > bufferSize
            ifTrue: [ self flushBuffer ]
            ifFalse: [ (unflushedEntry isNil and: [ buffer position > 0 ]) ifTrue: [ self beUnflushed ] ].
        ^aCollection
    ]

    flushBuffer [
        "What the other stream refuses stays for the next flush. What it takes must not."
        buffer position = 0 ifTrue: [ ^self beFlushed ].
        turn critical: [ self handOver ]
    ]

    finish [ self flushBuffer ]
    flush [ self flushBuffer. stream flush ]
    close [ [ self flushBuffer ] ensure: [ stream close ] ]

    "Positioning"

    position [ ^stream position + buffer position ]
    position: anInteger [ self flushBuffer. stream position: anInteger ]
    size [ self flushBuffer. ^stream size ]
    truncate [ self flushBuffer. stream truncate ]
    truncate: size [ self flushBuffer. stream truncate: size ]

    "Private"

    passOn: aCollection [ stream nextPutAll: aCollection ]

    handOver [
        "The other stream may make this process wait, while others add to the buffer."
        <atomic>
        | taken rest |
        self beFlushed.
        (taken := buffer contents) isEmpty ifTrue: [ ^self ].
        stream nextPutAll: taken.
        buffer position > taken size ifTrue: [ rest := buffer contents allButFirst: taken size ].
        buffer resetContents.
        rest ifNotNil: [ buffer nextPutAll: rest ]
    ]

    beUnflushed [
        "A collection in memory ends with the program, so it loses nothing."
        <atomic>
        unflushedEntry ifNotNil: [ ^self ].
        unflushedEntry := (self destination isKindOf: PositionableStream)
            ifTrue: [ #inMemory ]
            ifFalse: [ UnflushedStreams current add: self ]
    ]

    beFlushed [
        "A flush that fails signals an error, so to have tried is enough."
        (unflushedEntry isNil or: [ unflushedEntry == #inMemory ]) ifTrue: [ ^self ].
        UnflushedStreams current remove: unflushedEntry.
        unflushedEntry := nil
    ]

    destination [
        | inner |
        inner := stream.
        [ inner isKindOf: StreamWrapper ] whileTrue: [ inner := inner wrappedStream ].
        ^inner
    ]
]
