Object subclass: ChannelRead [
    "One read of a ChannelReadStream that may have to wait more than once, such as for a line. It
     keeps the buffers that the stream has moved on from, so that it can be undone."
    | stream start buffers undoAction escape isOver |

    ChannelRead class >> of: aStream [ ^self new setStream: aStream ]

    setStream: aStream [
        stream := aStream.
        start := aStream position.
        buffers := #().
        isOver := false
    ]

    run: aBlock [
        <hidden>
        ^(self attempt: aBlock) value
    ]

    keep: bytes [
        buffers isEmpty ifTrue: [buffers := OrderedCollection new].
        buffers add: bytes
    ]

    ifUndone: aBlock [
        "Only the first counts, which knows the state from before the read."
        undoAction ifNil: [undoAction := aBlock]
    ]

    fail: aBlock [
        "Undo the read, and then have the block signal why."
        escape value: aBlock
    ]

    "Private"

    attempt: aBlock [
        "Answer a block for the outcome. Bytes that are no text stay read, or they would stop every
         later read too."
        <hidden>
        | result |
        escape := [:failure | ^failure].
        [stream read: self.
         result := aBlock on: ZnCharacterEncodingError do: [:error | isOver := true. error pass].
         isOver := true]
            ensure: [self finish].
        ^[result]
    ]

    finish [
        stream read: nil.
        isOver ifTrue: [^self].
        stream goBackTo: start earlier: buffers.
        undoAction value
    ]
]
