Stream subclass: StreamWrapper [
    "A stream that adds one thing, such as a buffer or an encoding, to another stream."
    | stream |

    StreamWrapper class >> on: aStream [ ^self new on: aStream ]

    StreamWrapper class >> on: aStream do: aBlock [
        "Answer the value of aBlock, which is given the new stream. Flush that afterwards."
        | wrapper |
        wrapper := self on: aStream.
        ^[ aBlock value: wrapper ] ensure: [ wrapper flush ]
    ]

    on: aStream [ stream := aStream ]
    wrappedStream [ ^stream ]

    isBinary [ ^stream isBinary ]
    collectionSpecies [ ^self isBinary ifTrue: [ ByteArray ] ifFalse: [ String ] ]
    atEnd [ ^stream atEnd ]
    closed [ ^stream closed ]
    close [ stream close ]

    "Positioning, which counts the elements of the wrapped stream"

    position [ ^stream position ]
    position: anInteger [ stream position: anInteger ]
    size [ ^stream size ]
    reset [ self position: 0 ]
    setToEnd [ self position: self size ]

    savingPositionDo: aBlock [
        | saved |
        saved := self position.
        ^aBlock ensure: [ self position: saved ]
    ]
]
