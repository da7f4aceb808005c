Float extend [
    "Limits"

    Float class >> precision [ ^53 ]
    Float class >> radix [ ^2 ]
    Float class >> emax [ ^1023 ]
    Float class >> emin [ ^-1022 ]
    Float class >> denormalized [ ^true ]
    Float class >> fmax [ ^1.7976931348623157e308 ]
    Float class >> fmin [ ^self fminDenormalized ]
    Float class >> fminNormalized [ ^1.0 timesTwoPower: self emin ]
    Float class >> fminDenormalized [ ^0.0 successor ]
    Float class >> epsilon [ ^1.0 ulp ]
    Float class >> machineEpsilon [ ^self epsilon ]
    Float class >> maxExactInteger [ ^1 << self precision ]

    "Parts"

    exponent [
        "10.0 exponent >>> 3"
        <primitive: 'floatExponent'>
        ^self primitiveFailed
    ]

    significand [
        "10.0 significand >>> 1.25"
        ^self timesTwoPower: self exponent negated
    ]

    significandAsInteger [
        ^(self abs timesTwoPower: Float precision - 1 - (self exponent max: Float emin)) truncated
    ]

    timesTwoPower: anInteger [
        <primitive: 'floatTimesTwoPower'>
        anInteger isInteger ifFalse: [^super timesTwoPower: anInteger].
        ^self timesTwoPower: (anInteger min: SmallInteger maxVal max: SmallInteger minVal)
    ]

    "Neighbours"

    successor [ ^self nextToward: Float infinity ]
    predecessor [ ^self nextToward: Float negativeInfinity ]
    nextToward: aNumber [ <primitive: 'floatNextToward'> ^self nextToward: aNumber asFloat ]

    ulp [
        "The worth of my last bit.

         1.0 ulp >>> (1.0 successor - 1.0)"
        self isFinite ifFalse: [^self abs].
        self = 0.0 ifTrue: [^Float fmin].
        ^(Float fmin max: (1.0 timesTwoPower: self exponent - Float precision + 1))
    ]

    "Bit patterns"

    Float class >> fromIEEE64BitWord: word [
        <primitive: 'floatFromDoubleBits'>
        ^self error: word printString , ' is not an unsigned integer of 64 bits'
    ]

    Float class >> new: wordCount [ ^self basicNew: wordCount ]

    Float class >> basicNew: wordCount [
        wordCount = 2 ifFalse: [^self error: 'A Float has 2 words, not ' , wordCount printString].
        ^FloatWords new
    ]

    Float class >> fromIEEE64Bit: word [ ^self fromIEEE64BitWord: word ]

    Float class >> fromIEEE32Bit: word [
        <primitive: 'floatFromSingleBits'>
        ^self error: word printString , ' is not an unsigned integer of 32 bits'
    ]

    asIEEE64BitWord [
        "1.0 asIEEE64BitWord >>> 16r3FF0000000000000"
        <primitive: 'floatToDoubleBits'>
        ^self primitiveFailed
    ]

    asIEEE32BitWord [ <primitive: 'floatToSingleBits'> ^self primitiveFailed ]

    basicAt: index [
        "My high 32 bits are at 1, and my low ones at 2."
        index = 1 ifTrue: [^self asIEEE64BitWord >> 32].
        index = 2 ifTrue: [^self asIEEE64BitWord bitAnd: 16rFFFFFFFF].
        ^self errorSubscriptBounds: index
    ]

    at: index [ ^self basicAt: index ]
    hex [ ^self asIEEE64BitWord printStringBase: 16 nDigits: 16 ]
]
