StreamWrapper subclass: ZnBufferedWriteStream [
    "Gathers what is written, and passes it to another stream when there is a bufferful, or on
     flush or close."
    | buffer bufferSize |

    initialize [ bufferSize := 65536 ]

    on: aStream [
        super on: aStream.
        buffer := self newBuffer
    ]

    bufferSize [ ^bufferSize ]
    sizeBuffer: size [ bufferSize := size ]

    "Writing"

    nextPut: anObject [
        buffer position >= bufferSize ifTrue: [ self flushBuffer ].
        ^buffer nextPut: anObject
    ]

    nextPutAll: aCollection [
        buffer nextPutAll: aCollection.
        buffer position > bufferSize ifTrue: [ self flushBuffer ].
        ^aCollection
    ]

    flushBuffer [
        "What the other stream refuses stays for the next flush. What it takes must not."
        <atomic>
        buffer position > 0 ifTrue: [ stream nextPutAll: buffer contents ].
        buffer resetContents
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
]
