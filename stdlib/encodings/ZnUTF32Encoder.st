ZnEndianSensitiveUTFEncoder subclass: ZnUTF32Encoder [
    "UTF-32: four bytes for every character.

     (ZnUTF32Encoder new encodeString: '€') >>> #[0 0 32 172]"

    ZnUTF32Encoder class >> identifiers [ ^#('utf32' 'utf32be' 'utf32le' 'ucs4') ]

    unitSize [ ^4 ]

    nextCodePointFromStream: bytes [
        | unit |
        unit := (self nextUnitFrom: bytes) ifNil: [ ^self errorIncomplete ].
        (self canEncode: unit) ifTrue: [ ^unit ].
        ^self invalid: unit printString , ' is not the code point of a character'
    ]

    nextPutCodePoint: codePoint toStream: bytes [
        (self canEncode: codePoint) ifFalse: [ ^self errorCannotEncode: codePoint ].
        self nextPutUnit: codePoint to: bytes
    ]

    backOnStream: bytes [ 4 timesRepeat: [ bytes back ] ]
]
