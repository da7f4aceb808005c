Object subclass: RxSubject [
    "A string made ready for matching, once, so that finding all its matches takes linear time."
    | string encoded marks |

    RxSubject class >> on: aString for: anRxPattern [
        aString isString ifFalse: [
            ^RegexMatchingError signal: 'A pattern matches a String, not ', aString printString].
        ^self new setString: aString marks: (anRxPattern marksFor: aString)
    ]

    setString: aString marks: count [
        string := aString.
        marks := count.
        encoded := self encode: aString marks: count
    ]

    string [ ^string ]
    encoded [ ^encoded ]
    isMarked [ ^marks > 0 ]

    "Private"

    encode: aString marks: count [
        <primitive: 'regexEncode'>
        | offsets step pieces size |
        aString size + 1 * (count max: 1) >= (1 << 31) ifTrue: [^self errorTooLong].
        (count = 0 and: [aString isAsciiString]) ifTrue: [^{aString utf8Encoded. WordArray new}].
        offsets := WordArray new: aString size + 1.
        step := Pieces size // 4 // (count + 1) max: 1.
        pieces := OrderedCollection new.
        size := 0.
        0 to: aString size - 1 by: step do: [:start |
            pieces add: (self
                encode: aString from: start count: step marks: count offsets: offsets after: size).
            size := size + pieces last size].
        ^{ByteArray joinTextPieces: pieces. offsets}
    ]

    encode: aString from: start count: step marks: count offsets: offsets after: size [
        <primitive: 'regexEncodePiece'>
        ^self errorTooLong
    ]

    errorTooLong [
        ^RegexMatchingError signal: 'The text is too long to match: the limit is 2 GB of UTF-8'
    ]
]
