ByteArray extend [
    asString [
        "Take each byte as a code point. See utf8Decoded."
        <primitive: 'stringFromBytes'>
        ^(String new: self size) placeText: self from: 1 to: self size at: 1
    ]

    utf8Decoded [
        "#[195 169] utf8Decoded >>> 'é'"
        ^ZnCharacterEncoder utf8 decodeBytes: self
    ]

    decodeWith: encoding [ ^encoding asZnCharacterEncoder decodeBytes: self ]

    base64Encoded [
        "#[1 2 3 4] base64Encoded >>> 'AQIDBA=='"
        ^ZnBase64Encoder new encode: self
    ]

    putOn: aStream [ aStream nextPutAll: self ]

    "Private"

    lineEndFrom: start [
        "Answer the index of the next CR or LF, or one past my end."
        <primitive: 'stringLineEndInBytes'>
        ^self searchPiecesAfter: start by: [ :index | self lineEndInPieceAt: index ]
    ]

    lineEndInPieceAt: start [ <primitive: 'stringLineEndInBytes'> ^nil ]
    errorBadIndex: index [ ^self errorSubscriptBounds: index ]

    convertedToUtf8From: charset [
        "Answer nil if the C library lacks the charset, or if the receiver is not in it."
        ^self copy primConvertedToUtf8From: charset
    ]

    primConvertedToUtf8From: charset [
        <primitive: 'bytesConvertToUtf8'>
        ^nil
    ]

    utf8DecodedOrNil [
        <primitive: 'stringDecodeUtf8'>
        ^self size > Pieces size ifTrue: [ self utf8DecodedInPieces ]
    ]

    utf8DecodedInPieces [
        | pieces start stop |
        pieces := OrderedCollection new.
        start := 1.
        [ start <= self size ] whileTrue: [
            stop := self endOfUtf8PieceAt: start.
            pieces add: ((self copyFrom: start to: stop) utf8DecodedOrNil ifNil: [ ^nil ]).
            start := stop + 1 ].
        ^String joinTextPieces: pieces
    ]

    endOfUtf8PieceAt: start [
        "A piece ends between characters, and at most three bytes continue one."
        | stop |
        stop := start + Pieces size - 1.
        stop >= self size ifTrue: [ ^self size ].
        3 timesRepeat: [ ((self at: stop + 1) bitAnd: 16rC0) = 16r80 ifTrue: [ stop := stop - 1 ] ].
        ^stop
    ]
]
