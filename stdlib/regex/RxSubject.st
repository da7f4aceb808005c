Object subclass: RxSubject [
    "A string made ready for matching, once, so that finding all its matches takes linear time."
    | string pattern walk encoded marks |
    RxSubject class >> on: aString for: anRxPattern [
        aString isString ifFalse: [
            ^RegexMatchingError signal: 'A pattern matches a String, not ', aString printString].
        ^self new setString: aString pattern: anRxPattern
    ]

    setString: aString pattern: anRxPattern [
        string := aString.
        pattern := anRxPattern.
        walk := RxWalk through: aString
    ]

    string [ ^string ]

    walk [
        "Answer nil if the string is for re2."
        ^(string class == ByteString and: [walk hasGivenUp not]) ifTrue: [walk]
    ]

    encoded [ ^encoded ifNil: [encoded := self encode: string marks: self marks] ]
    isMarked [ ^self marks > 0 ]

    "Private"

    marks [ ^marks ifNil: [marks := pattern marksFor: string] ]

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
