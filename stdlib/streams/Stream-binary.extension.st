Stream extend [
    "Integers as bytes, the most significant first unless the name says otherwise"

    nextNumber: size [
        "(#[1 2] readStream nextNumber: 2) >>> 258"
        ^(self nextExactly: size) inject: 0 into: [ :sum :each | sum * 256 + each asInteger ]
    ]

    nextNumber: size put: anInteger [
        (anInteger >= 0 and: [ anInteger highBit <= (size * 8) ]) ifFalse: [
            ^self errorCannotFit: anInteger in: size ].
        size - 1 to: 0 by: -1 do: [ :index |
            self nextPut: ((anInteger bitShift: index * -8) bitAnd: 255) ].
        ^anInteger
    ]

    nextLittleEndianNumber: size [ ^(self nextExactly: size) reversed readStream nextNumber: size ]

    nextLittleEndianNumber: size put: anInteger [
        | bytes |
        bytes := ByteArray streamContents: [ :out | out nextNumber: size put: anInteger ].
        self nextPutAll: bytes reversed.
        ^anInteger
    ]

    nextSignedNumber: size [
        "(#[255 254] readStream nextSignedNumber: 2) >>> -2"
        | bits |
        bits := self nextNumber: size.
        ^bits highBit = (size * 8) ifTrue: [ bits - (1 bitShift: size * 8) ] ifFalse: [ bits ]
    ]

    nextSignedNumber: size put: anInteger [
        | half |
        half := 1 bitShift: size * 8 - 1.
        (anInteger between: half negated and: half - 1) ifFalse: [
            ^self errorCannotFit: anInteger in: size ].
        self nextNumber: size put: anInteger \\ (half * 2).
        ^anInteger
    ]

    uint8 [ ^self nextNumber: 1 ]
    uint8: anInteger [ self nextNumber: 1 put: anInteger ]
    uint16 [ ^self nextNumber: 2 ]
    uint16: anInteger [ self nextNumber: 2 put: anInteger ]
    uint24 [ ^self nextNumber: 3 ]
    uint24: anInteger [ self nextNumber: 3 put: anInteger ]
    uint32 [ ^self nextNumber: 4 ]
    uint32: anInteger [ self nextNumber: 4 put: anInteger ]
    int8 [ ^self nextSignedNumber: 1 ]
    int8: anInteger [ self nextSignedNumber: 1 put: anInteger ]
    int16 [ ^self nextSignedNumber: 2 ]
    int16: anInteger [ self nextSignedNumber: 2 put: anInteger ]
    int32 [ ^self nextSignedNumber: 4 ]
    int32: anInteger [ self nextSignedNumber: 4 put: anInteger ]
    nextWord [ ^self uint16 ]
    nextWordPut: anInteger [ self uint16: anInteger ]
    nextInt32 [ ^self int32 ]
    nextInt32Put: anInteger [ self int32: anInteger ]

    "Other values as bytes"

    boolean [ ^self uint8 > 0 ]
    boolean: aBoolean [ self uint8: aBoolean asBit ]
    string [ ^self inOneRead: [ (self nextExactly: self uint16) asString ] ]

    string: aString [
        "Write the length in two bytes, then the characters in Latin-1."
        | bytes |
        bytes := aString encodeWith: #latin1.
        self uint16: bytes size; nextPutAll: bytes
    ]

    nextString [
        ^self inOneRead: [ | first |
            first := self uint8.
            (self nextExactly: (first < 192 ifTrue: [ first ] ifFalse: [
                first - 192 << 24 + self uint24 ])) asString ]
    ]

    nextStringPut: aString [
        "As string:, but the length takes one byte below 192, and else four with two bits set."
        | bytes |
        bytes := aString encodeWith: #latin1.
        bytes size < 192
            ifTrue: [ self uint8: bytes size ]
            ifFalse: [ self uint32: 16rC0000000 + bytes size ].
        self nextPutAll: bytes.
        ^aString
    ]

    "Private"

    nextExactly: size [
        | bytes |
        bytes := self next: size.
        bytes size = size ifTrue: [ ^bytes ].
        ^self error: ('The stream ended after {1} of {2} bytes' format: {bytes size. size})
    ]

    errorCannotFit: anInteger in: size [
        ^self error: ('{1} does not fit in {2} bytes' format: {anInteger. size})
    ]
]
