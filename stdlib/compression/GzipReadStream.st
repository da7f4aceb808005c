StreamWrapper subclass: GzipReadStream [
    "Unpacks a binary stream as it is read, so its size does not matter. Members that follow one
     another are read as one, and data that is damaged or cut short signals a CompressionError.

     (GzipReadStream on: 'tea' gzipped readStream) upToEnd >>> #[116 101 97]"
    | coder input output index position |

    initialize [
        coder := GzipCoder packing: false.
        input := output := #[].
        index := position := 0
    ]

    isBinary [ ^true ]
    atEnd [ ^index >= output size and: [self refill not] ]
    peek [ ^self atEnd ifFalse: [output at: index + 1] ]
    next [ ^self atEnd ifFalse: [output at: (index := index + 1)] ]

    next: count [
        ^ByteArray streamContents: [:out |
            [out position < count and: [self atEnd not]] whileTrue: [ | size |
                size := count - out position min: output size - index.
                out next: size putAll: output startingAt: index + 1.
                index := index + size]]
    ]

    upToEnd [ ^self next: SmallInteger maxVal ]
    contents [ ^self upToEnd ]

    position [ ^position + index ]
    position: anInteger [ ^IllegalOperation signal: 'A gzip stream can only be read from start to end' ]
    size [ ^self position: 0 ]

    "Private"

    refill [
        "Answer whether there is more. As for gzip itself, zeros may pad the end."
        position := position + output size.
        output := #[].
        index := 0.
        [(coder isDoneWith: input) ifTrue: [
            stream atEnd ifTrue: [^self checkEnd].
            input := (stream next: 32768) asByteArray.
            coder rewind].
         (coder isAtEndOfMember and: [(input at: coder offset + 1) = 0]) ifTrue: [^self skipPadding].
         (output := coder next: input flush: 0) isEmpty] whileTrue.
        ^true
    ]

    skipPadding [
        input := input allButFirst: coder offset.
        coder rewind.
        [input isEmpty] whileFalse: [
            (input allSatisfy: [:each | each = 0]) ifFalse: [^CompressionError signal: 'Other data follows the gzip data'].
            input := (stream next: 32768) asByteArray].
        ^false
    ]

    checkEnd [
        coder isAtEndOfMember ifFalse: [CompressionError signal: 'This gzip data is cut short'].
        ^false
    ]

    GzipReadStream class >> unpack: bytes upTo: limit ifLonger: aBlock [
        "A byte unpacks to 1,032 at most. What may be too long is measured first, so a bomb takes no memory."
        (bytes size * 1032 > limit and: [(self on: bytes readStream) isLongerThan: limit]) ifTrue: [^aBlock value].
        ^(self on: bytes readStream) upToEnd
    ]

    isLongerThan: count [
        [position + output size <= count] whileTrue: [self refill ifFalse: [^false]].
        ^true
    ]
]
