ByteArray extend [
    "Integers of any width. An index is that of the first byte."

    unsignedAt: index size: size bigEndian: bigEndian [
        "(#[1 2] unsignedAt: 1 size: 2 bigEndian: false) >>> 513"
        | bytes |
        bytes := self copyFrom: index to: index + size - 1.
        ^(bigEndian ifTrue: [bytes] ifFalse: [bytes reversed]) asInteger
    ]

    unsignedAt: index put: value size: size bigEndian: bigEndian [
        | bytes |
        (value between: 0 and: (1 << (8 * size)) - 1) ifFalse: [^self errorImproperStore].
        bytes := (ByteArray new: size) fillByIndex: [:place | value >> (place - 1 * 8) bitAnd: 255].
        bigEndian ifTrue: [bytes reverseInPlace].
        self replaceFrom: index to: index + size - 1 with: bytes.
        ^value
    ]

    signedAt: index size: size bigEndian: bigEndian [
        | half |
        half := 1 << (8 * size - 1).
        ^((self unsignedAt: index size: size bigEndian: bigEndian) bitXor: half) - half
    ]

    signedAt: index put: value size: size bigEndian: bigEndian [
        | half |
        half := 1 << (8 * size - 1).
        (value between: half negated and: half - 1) ifFalse: [^self errorImproperStore].
        self unsignedAt: index put: value \\ (half * 2) size: size bigEndian: bigEndian.
        ^value
    ]

    "Integers of the usual widths"

    signedByteAt: index [ ^self signedAt: index size: 1 bigEndian: true ]
    signedByteAt: index put: value [ ^self signedAt: index put: value size: 1 bigEndian: true ]

    shortAt: index bigEndian: big [ ^self signedAt: index size: 2 bigEndian: big ]

    shortAt: index put: value bigEndian: big [
        ^self signedAt: index put: value size: 2 bigEndian: big
    ]

    unsignedShortAt: index bigEndian: big [ ^self unsignedAt: index size: 2 bigEndian: big ]

    unsignedShortAt: index put: value bigEndian: big [
        ^self unsignedAt: index put: value size: 2 bigEndian: big
    ]

    longAt: index bigEndian: big [ ^self signedAt: index size: 4 bigEndian: big ]

    longAt: index put: value bigEndian: big [
        ^self signedAt: index put: value size: 4 bigEndian: big
    ]

    unsignedLongAt: index bigEndian: big [ ^self unsignedAt: index size: 4 bigEndian: big ]

    unsignedLongAt: index put: value bigEndian: big [
        ^self unsignedAt: index put: value size: 4 bigEndian: big
    ]

    "Floats"

    doubleAt: index bigEndian: big [
        ^Float fromIEEE64Bit: (self unsignedAt: index size: 8 bigEndian: big)
    ]

    doubleAt: index put: aNumber bigEndian: big [
        self unsignedAt: index put: aNumber asFloat asIEEE64BitWord size: 8 bigEndian: big.
        ^aNumber
    ]

    floatAt: index bigEndian: big [
        ^Float fromIEEE32Bit: (self unsignedLongAt: index bigEndian: big)
    ]

    floatAt: index put: aNumber bigEndian: big [
        self unsignedLongAt: index put: aNumber asFloat asIEEE32BitWord bigEndian: big.
        ^aNumber
    ]

    "In the order of the host, which is little-endian"

    unsignedByteAt: index [ ^self at: index ]
    unsignedByteAt: index put: value [ ^self at: index put: value ]
    signedShortAt: index [ ^self shortAt: index bigEndian: false ]
    signedShortAt: index put: value [ ^self shortAt: index put: value bigEndian: false ]
    unsignedShortAt: index [ ^self unsignedShortAt: index bigEndian: false ]
    unsignedShortAt: index put: value [ ^self unsignedShortAt: index put: value bigEndian: false ]
    signedLongAt: index [ ^self longAt: index bigEndian: false ]
    signedLongAt: index put: value [ ^self longAt: index put: value bigEndian: false ]
    unsignedLongAt: index [ ^self unsignedLongAt: index bigEndian: false ]
    unsignedLongAt: index put: value [ ^self unsignedLongAt: index put: value bigEndian: false ]
    signedLongLongAt: index [ ^self signedAt: index size: 8 bigEndian: false ]
    signedLongLongAt: index put: value [ ^self signedAt: index put: value size: 8 bigEndian: false ]
    unsignedLongLongAt: index [ ^self unsignedAt: index size: 8 bigEndian: false ]

    unsignedLongLongAt: index put: value [
        ^self unsignedAt: index put: value size: 8 bigEndian: false
    ]

    floatAt: index [ ^self floatAt: index bigEndian: false ]
    floatAt: index put: aNumber [ ^self floatAt: index put: aNumber bigEndian: false ]
    doubleAt: index [ ^self doubleAt: index bigEndian: false ]
    doubleAt: index put: aNumber [ ^self doubleAt: index put: aNumber bigEndian: false ]
]
