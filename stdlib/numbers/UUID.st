ByteArray subclass: UUID [
    "A universally unique identifier of 16 bytes. A new one is of version 4: 122 bits come from the
     operating system's random source, whatever seed any Random has.

     UUID new asString size >>> 36"

    UUID class >> new [
        | uuid |
        uuid := Random fillWithEntropy: self nilUUID.
        uuid at: 7 put: (uuid at: 7) \\ 16r10 + 16r40.
        uuid at: 9 put: (uuid at: 9) \\ 16r40 + 16r80.
        ^uuid
    ]

    UUID class >> nilUUID [ ^self basicNew: 16 ]

    UUID class >> fromString: aString [
        "(UUID fromString: '00000000-0000-0000-0000-0000000000FF') last >>> 255"
        | digits |
        digits := aString copyWithout: $-.
        (digits size = 32 and: [digits allSatisfy: [:each | each digitValue between: 0 and: 15]])
            ifFalse: [^self error: aString printString , ' is not a UUID, which has 32 hex digits'].
        ^self fromInteger: (Integer readHexFrom: digits)
    ]

    UUID class >> fromString36: aString [
        ^(self fromInteger: (Integer readFrom: aString base: 36)) reversed
    ]

    UUID class >> fromInteger: anInteger [
        ^self nilUUID replaceFrom: 1 to: 16 with: (anInteger asByteArrayOfSize: 16) startingAt: 1
    ]

    "Comparing"

    isNilUUID [ ^self allSatisfy: [:each | each = 0] ]
    < aUUID [ ^self asInteger < aUUID asInteger ]
    > aUUID [ ^aUUID < self ]
    <= aUUID [ ^(aUUID < self) not ]
    >= aUUID [ ^(self < aUUID) not ]

    "Printing"

    asString [
        | digits |
        digits := self hex.
        ^$- join: ({1 to: 8. 9 to: 12. 13 to: 16. 17 to: 20. 21 to: 32}
            collect: [:range | digits copyFrom: range first to: range last])
    ]

    asString36 [ ^(self reversed asInteger printStringBase: 36) asLowercase ]
    printOn: aStream [ aStream nextPutAll: self asString ]
    storeOn: aStream [ aStream nextPutAll: '(UUID fromString: '; print: self asString; nextPut: $) ]
    isLiteral [ ^false ]
    isSelfEvaluating [ ^false ]
]
