ZnEndianSensitiveUTFEncoder subclass: ZnUTF16Encoder [
    "UTF-16: two bytes up to U+FFFF, and beyond it a pair of surrogates with ten bits in each.

     (ZnUTF16Encoder new decodeBytes: #[255 254 104 0 105 0]) >>> 'hi'"

    ZnUTF16Encoder class >> identifiers [ ^#('utf16' 'utf16be' 'utf16le') ]

    unitSize [ ^2 ]

    nextCodePointFromStream: bytes [
        | high low |
        high := (self nextUnitFrom: bytes) ifNil: [ ^self errorIncomplete ].
        (self canEncode: high) ifTrue: [ ^high ].
        (self isLowSurrogate: high) ifTrue: [ ^self invalid: 'a low surrogate comes first' ].
        low := (self nextUnitFrom: bytes) ifNil: [ ^self errorIncomplete ].
        (self isLowSurrogate: low) ifFalse: [ ^self invalid: 'a high surrogate stands alone' ].
        ^16r10000 + (high - 16rD800 * 1024) + (low - 16rDC00)
    ]

    nextPutCodePoint: codePoint toStream: bytes [
        (self canEncode: codePoint) ifFalse: [ ^self errorCannotEncode: codePoint ].
        codePoint < 16r10000 ifTrue: [ ^self nextPutUnit: codePoint to: bytes ].
        self nextPutUnit: 16rD800 + (codePoint - 16r10000 // 1024) to: bytes.
        self nextPutUnit: 16rDC00 + (codePoint \\ 1024) to: bytes
    ]

    backOnStream: bytes [
        | unit |
        unit := self nextUnitFrom: (bytes back; back; yourself).
        bytes skip: ((self isLowSurrogate: unit) ifTrue: [ -4 ] ifFalse: [ -2 ])
    ]

    ensureAtBeginOfCodePointOnStream: bytes [
        | start unit |
        super ensureAtBeginOfCodePointOnStream: bytes.
        start := bytes position.
        unit := self nextUnitFrom: bytes.
        (start > 0 and: [ unit notNil and: [ self isLowSurrogate: unit ] ])
            ifTrue: [ start := start - 2 ].
        bytes position: start
    ]

    "Private"

    isLowSurrogate: unit [ ^unit between: 16rDC00 and: 16rDFFF ]
]
