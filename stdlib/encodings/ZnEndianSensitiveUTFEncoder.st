ZnUTFEncoder subclass: ZnEndianSensitiveUTFEncoder [
    "An encoding whose units have several bytes. It is big-endian until it is told otherwise, or
     reads a byte-order mark that is the other way round."
    | littleEndian |

    identifier: aString [ littleEndian := aString endsWith: 'le' ]
    beBigEndian [ littleEndian := false ]
    beLittleEndian [ littleEndian := true ]
    isLittleEndian [ ^littleEndian == true ]
    isBigEndian [ ^self isLittleEndian not ]
    endianness [ ^self isLittleEndian ifTrue: [ #little ] ifFalse: [ #big ] ]
    unitSize [ ^self subclassResponsibility ]

    = anObject [ ^super = anObject and: [ self endianness = anObject endianness ] ]
    hash [ ^super hash bitXor: self endianness hash ]

    "Private"

    nextUnitFrom: bytes [
        "Answer nil if the bytes run out."
        | unit |
        unit := 0.
        0 to: self unitSize - 1 do: [ :index |
            unit := unit + ((bytes next ifNil: [ ^nil ]) bitShift: (self shiftOfByte: index)) ].
        unit = (16rFFFE bitShift: self unitSize * 8 - 16) ifFalse: [ ^unit ].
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
