Object subclass: GzipCoder [
    "zlib's state for one stream, which it works on in steps of under a millisecond."
    | handle offset isAtEndOfMember hasMore |

    GzipCoder class >> packing: aBoolean [ ^self basicNew setHandle: (self primCoder: aBoolean) ]

    offset [ ^offset ]
    isAtEndOfMember [ ^isAtEndOfMember ]
    rewind [ offset := 0 ]

    isDoneWith: input [ ^offset >= input size and: [hasMore not] ]

    next: input flush: mode [
        "Answer the output for some more of the input. The mode is zlib's: 0 for none, 2 to flush, 4 to finish."
        | result |
        result := self step: handle input: input after: offset flush: mode.
        offset := offset + (result at: 2).
        isAtEndOfMember := result at: 3.
        hasMore := result at: 4.
        ^result at: 1
    ]

    "Private"

    setHandle: aNativeHandle [
        handle := aNativeHandle.
        offset := 0.
        isAtEndOfMember := hasMore := false
    ]

    GzipCoder class >> primCoder: packs [ <primitive: 'gzipCoder'> ^self primitiveFailed ]
    step: aHandle input: bytes after: count flush: mode [ <primitive: 'gzipStep'> ^self primitiveFailed ]
]
