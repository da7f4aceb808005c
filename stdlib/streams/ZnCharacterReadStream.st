ZnEncodedStream subclass: ZnCharacterReadStream [
    "Decodes characters from a stream of bytes. It drops a byte-order mark at the start.

     (ZnCharacterReadStream on: #[195 169 10 97] readStream) nextLine >>> 'é'"
    | peeked started canWait |

    on: aStream [
        super on: aStream.
        canWait := (aStream isKindOf: ZnBufferedReadStream) and: [ aStream canWait ]
    ]

    "Reading"

    atEnd [ ^self peek isNil ]

    peek [
        "It takes its turn, or it could take a character from the middle of another reader's line."
        peeked ifNotNil: [ ^peeked ].
        canWait ifFalse: [ ^self peekNow ].
        ^self peekAscii ifNil: [
            self inOneRead: [ peeked ifNil: [ stream atEnd ifFalse: [ self peekNow ] ] ] ]
    ]

    next [
        | character |
        character := peeked ifNil: [ ^self decodeNext ].
        peeked := nil.
        ^character
    ]

    upToEnd [
        ^self inOneRead: [ self atEnd ifTrue: [ String new ] ifFalse: [ self withRest: stream upToEnd ] ]
    ]

    nextLine [
        (canWait and: [ encoder extendsAscii ]) ifFalse: [ ^super nextLine ].
        self atEnd ifFalse: [ self bufferedLine ifNotNil: [ :line | ^line ] ].
        ^self inOneRead: [ super nextLine ]
    ]

    upToLineEnd [
        "Decode the whole line at once, where a line end cannot be part of another character."
        encoder extendsAscii ifFalse: [ ^super upToLineEnd ].
        ^self inOneRead: [
            (self atEnd or: [ peeked isLineEnd ])
                ifTrue: [ String new ]
                ifFalse: [ self withRest: stream upToLineEnd ] ]
    ]

    contents [ ^self upToEnd ]

    "Positioning"

    position [
        peeked ifNil: [ ^stream position ].
        ^stream position - (encoder encodedByteCountFor: peeked)
    ]

    position: anInteger [
        "A position inside a character means the start of it."
        (started == true or: [ encoder extendsAscii ]) ifFalse: [ self learnByteOrder ].
        stream position: anInteger.
        encoder ensureAtBeginOfCodePointOnStream: stream.
        peeked := nil.
        started := stream position > 0
    ]

    back [
        "Step back over the latest character, and answer it."
        self position: self position.
        encoder backOnStream: stream.
        started := stream position > 0.
        ^self peek
    ]

    skip: count [
        count >= 0 ifTrue: [ ^super skip: count ].
        count negated timesRepeat: [ self position > 0 ifTrue: [ self back ] ]
    ]

    "Private"

    learnByteOrder [
        stream position: 0.
        self decodeNext
    ]

    peekNow [
        "An interrupt must not come between decoding and keeping."
        <atomic>
        ^peeked ifNil: [ peeked := self decodeNext ]
    ]

    peekAscii [
        <atomic>
        ^peeked ifNil: [
            (started == true and: [ encoder extendsAscii and: [ stream isOursToRead ] ])
                ifTrue: [ peeked := stream nextAscii ] ]
    ]

    bufferedLine [
        <atomic>
        (peeked isNil or: [ peeked isLineEnd ]) ifTrue: [ ^nil ].
        ^stream bufferedLine ifNotNil: [ :bytes | self withRest: bytes ]
    ]

    takePeeked [ ^peeked ifNotNil: [ self next ] ]
    withRest: bytes [ ^self next asString , (encoder decodeRest: bytes) ]

    inOneRead: aBlock [
        <hidden>
        canWait ifFalse: [ ^aBlock value ].
        ^stream inOneRead: [ | held wasStarted |
            held := peeked.
            wasStarted := started.
            stream ifReadIsUndone: [ peeked := held. started := wasStarted ].
            aBlock value ]
    ]

    awaitCodePoint [
        "Answer nil if another reader has taken the last one meanwhile."
        ^self inOneRead: [ stream atEnd ifFalse: [ encoder nextCodePointFromStream: stream ] ]
    ]

    decodeNext [
        | codePoint |
        (canWait and: [ started == true and: [ encoder extendsAscii ] ]) ifTrue: [
            stream nextAscii ifNotNil: [ :character | ^character ] ].
        stream atEnd ifTrue: [ ^nil ].
        codePoint := canWait
            ifTrue: [ self awaitCodePoint ifNil: [ ^nil ] ]
            ifFalse: [ encoder nextCodePointFromStream: stream ].
        started == true ifFalse: [
            started := true.
            encoder settle.
            codePoint = 16rFEFF ifTrue: [ ^self decodeNext ] ].
        ^Character value: codePoint
    ]
]
