String extend [
    "Bytes"

    utf8Encoded [
        "'é' utf8Encoded >>> #[195 169]"
        <primitive: 'stringEncodeUtf8'>
        | starts bytes |
        starts := 1 to: self size by: Pieces size.
        bytes := self isStoredWide ifFalse: [ ByteArray new: self size ].
        (starts allSatisfy: [ :each | self copyAsciiPieceAt: each into: bytes ]) ifTrue: [ ^bytes ].
        ^ByteArray joinTextPieces: (starts collect: [ :each | self utf8OfPieceAt: each ])
    ]

    encodeWith: encoding [
        "('é' encodeWith: #latin1) >>> #[233]"
        ^encoding asZnCharacterEncoder encodeString: self
    ]

    asZnCharacterEncoder [ ^ZnCharacterEncoder newForEncoding: self ]

    asByteArray [
        "Answer my storage: a byte for each character, or four if I am wide. See utf8Encoded."
        <primitive: 'stringNarrowBytes'>
        self isStoredWide ifTrue: [ ^self encodeWith: 'utf-32be' ].
        ^(ByteArray new: self size) placeText: self from: 1 to: self size at: 1
    ]

    byteSize [ ^self isWideString ifTrue: [ self size * 4 ] ifFalse: [ self size ] ]

    byteAt: index [
        self isWideString ifFalse: [ ^(self at: index) codePoint ].
        ^((self at: index + 3 // 4) codePoint bitShift: (index negated \\ 4) * -8) bitAnd: 255
    ]

    byteAt: index put: byte [
        "((String new: 1) byteAt: 1 put: 65; yourself) >>> 'A'"
        | place shift others |
        (byte isInteger and: [ byte between: 0 and: 255 ]) ifFalse: [ ^self errorImproperStore ].
        place := self isWideString ifTrue: [ index + 3 // 4 ] ifFalse: [ index ].
        shift := self isWideString ifTrue: [ (index negated \\ 4) * 8 ] ifFalse: [ 0 ].
        others := (self at: place) codePoint bitClear: 255 << shift.
        self at: place put: (Character value: (others bitOr: byte << shift)).
        ^byte
    ]

    "Transport encodings, over UTF-8"

    base64Encoded [ ^self utf8Encoded base64Encoded ]

    base64Decoded [
        "'c3B5' base64Decoded utf8Decoded >>> 'spy'"
        ^ZnBase64Encoder new decode: self
    ]

    urlEncoded [
        "'a b/é' urlEncoded >>> 'a%20b%2F%C3%A9'"
        ^ZnPercentEncoder new encode: self
    ]

    urlDecoded [ ^ZnPercentEncoder new decode: self ]
    percentEncoded [ ^self urlEncoded ]
    percentDecoded [ ^self urlDecoded ]

    "Unicode's normal forms"

    asNFC [
        "Compose letters with their accents.

         ('e' , (String value: 16r301)) asNFC >>> 'é'"
        ^self composed: true compatible: false folded: false
    ]

    asNFD [
        "Take accents apart from their letters."
        ^self composed: false compatible: false folded: false
    ]

    asNFKC [
        "As asNFC, and replace variant forms by plain ones.

         'x²' asNFKC >>> 'x2'"
        ^self composed: true compatible: true folded: false
    ]

    asNFKD [
        ^self composed: false compatible: true folded: false
    ]

    asCaseFolded [
        "Answer a form in which strings that differ only by case are equal, even in length.

         'Straße' asCaseFolded >>> 'STRASSE' asCaseFolded"
        ^self composed: true compatible: false folded: true
    ]

    withoutDiacritics [
        "'crème brûlée' withoutDiacritics >>> 'creme brulee'"
        ^(self asNFD reject: [ :each | each isNonspacingMark ]) asNFC
    ]

    displayWidth [
        "Answer how many columns of a terminal I fill."
        ^self inject: 0 into: [ :sum :each | sum + each displayWidth ]
    ]

    "Private"

    composed: composes compatible: isCompatible folded: foldsCase [
        "A worker thread reads a long string where it lies, so it gets one that nothing can change."
        | text |
        text := self size > 1024 ifTrue: [ self copy ] ifFalse: [ self ].
        ^(text primComposed: composes compatible: isCompatible folded: foldsCase)
            ifNil: [ text errorSurrogate ]
    ]

    primComposed: composes compatible: isCompatible folded: foldsCase [
        <primitive: 'stringNormalize'>
        ^self primitiveFailed
    ]

    copyAsciiPieceAt: start into: bytes [
        <primitive: 'stringCopyAsciiPiece'>
        ^false
    ]

    utf8OfPieceAt: start [
        <primitive: 'stringEncodeUtf8OfPiece'>
        ^self errorSurrogate
    ]

    errorSurrogate [
        ^ZnCharacterEncodingError signal:
            (self detect: #isSurrogate) unicodeNotation , ' is a UTF-16 surrogate, not a character'
    ]
]
