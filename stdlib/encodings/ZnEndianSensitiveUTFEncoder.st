ZnUTFEncoder subclass: ZnEndianSensitiveUTFEncoder [
    "An encoding whose units have several bytes. It is big-endian unless it is told otherwise.

     A byte-order mark that is the other way round wins. For a whole text or a character stream
     that holds only at the start, and only for that text, so processes may share an encoder."
    | littleEndian isSettled |

    identifier: aString [ littleEndian := aString endsWith: 'le' ]
    beBigEndian [ littleEndian := false ]
    beLittleEndian [ littleEndian := true ]
    isLittleEndian [ ^littleEndian == true ]
    isBigEndian [ ^self isLittleEndian not ]
    endianness [ ^self isLittleEndian ifTrue: [ #little ] ifFalse: [ #big ] ]
    unitSize [ ^self subclassResponsibility ]

    = anObject [ ^super = anObject and: [ self endianness = anObject endianness ] ]
    hash [ ^super hash bitXor: self endianness hash ]

    decodeBytes: bytes [
        | own |
        own := self forOneText.
        own nextUnitFrom: bytes readStream.
        ^self withoutByteOrderMark: (own settle; decodeRest: bytes)
    ]

    ensureAtBeginOfCodePointOnStream: bytes [
        bytes position: bytes position - (bytes position \\ self unitSize)
    ]

    "Private"

    forOneText [ ^self copy unsettle ]
    settle [ isSettled := true ]
    unsettle [ isSettled := false ]

    decodeRest: bytes [
        isSettled == true ifTrue: [ ^super decodeRest: bytes ].
        ^self copy settle; decodeRest: bytes
    ]

    nextUnitFrom: bytes [
        "Answer nil if the bytes run out."
        | unit |
        unit := 0.
        0 to: self unitSize - 1 do: [ :index |
            unit := unit + ((bytes next ifNil: [ ^nil ]) bitShift: (self shiftOfByte: index)) ].
        (isSettled ~~ true and: [ unit = (16rFFFE bitShift: self unitSize * 8 - 16) ])
            ifFalse: [ ^unit ].
        littleEndian := self isBigEndian.
        ^self byteOrderMark
    ]

    nextPutUnit: unit to: bytes [
        0 to: self unitSize - 1 do: [ :index |
            bytes nextPut: ((unit bitShift: (self shiftOfByte: index) negated) bitAnd: 255) ]
    ]

    shiftOfByte: index [
        ^(self isLittleEndian ifTrue: [ index ] ifFalse: [ self unitSize - 1 - index ]) * 8
    ]

    invalid: reason [ ^self badInput: ZnCharacterEncodingError because: reason ]
]
