Integer extend [
    "Combining bits"

    bitAnd: mask [
        "A negative integer behaves as two's complement, with ones going on for ever.

         (-1 bitAnd: 255) >>> 255"
        <primitive: 'integerBitAnd'>
        ^self calculate: #bitAnd: withInteger: mask
    ]

    bitOr: mask [ <primitive: 'integerBitOr'> ^self calculate: #bitOr: withInteger: mask ]
    bitXor: mask [ <primitive: 'integerBitXor'> ^self calculate: #bitXor: withInteger: mask ]
    & mask [ ^self bitAnd: mask ]
    | mask [ ^self bitOr: mask ]
    bitClear: mask [ ^self bitAnd: mask bitInvert ]
    bitInvert [ ^-1 - self ]
    bitInvert16 [ ^self bitXor: 16rFFFF ]
    bitInvert32 [ ^self bitXor: 16rFFFFFFFF ]
    bitInvert64 [ ^self bitXor: 16rFFFFFFFFFFFFFFFF ]

    "Shifting"

    bitShift: count [
        "Shift left, or right if count is negative.

         (-5 bitShift: -1) >>> -3"
        <primitive: 'integerShift'>
        count isInteger ifFalse: [^self errorNeedsInteger: count for: #bitShift:].
        ^self calculate: #bitShift: with: count ifRefused: [
            (count > 0 and: [self ~= 0])
                ifTrue: [IntegerTooLarge signal]
                ifFalse: [self signBit negated]]
    ]

    << count [
        count < 0 ifTrue: [^count errorUndefinedBelowZero: '<<'].
        ^self bitShift: count
    ]

    >> count [
        count < 0 ifTrue: [^count errorUndefinedBelowZero: '>>'].
        ^self bitShift: 0 - count
    ]

    bitShiftMagnitude: count [ ^(self abs bitShift: count) * self sign ]

    bitReverse: width [
        "(2r0011 bitReverse: 4) >>> 2r1100"
        | reversed |
        self highBit > width
            ifTrue: [^self error: self briefDescription , ' has too many bits'].
        reversed := 0.
        1 to: width do: [:index | reversed := reversed * 2 + (self bitAt: index)].
        ^reversed
    ]

    "Single bits"

    bitAt: index [
        "The lowest bit has the index 1.

         (2r100 bitAt: 3) >>> 1"
        ^(self bitShift: 1 - index) bitAnd: 1
    ]

    bitAt: index put: bit [
        | mask |
        mask := 1 << (index - 1).
        bit = 1 ifTrue: [^self bitOr: mask].
        bit = 0 ifTrue: [^self bitClear: mask].
        ^self error: 'A bit is 0 or 1, not ' , bit printString
    ]

    highBit [
        "2r10100 highBit >>> 5"
        self < 0 ifTrue: [^self errorUndefinedBelowZero: 'highBit'].
        ^self highBitOfMagnitude
    ]

    highBitOfMagnitude [ <primitive: 'integerHighBit'> ^self primitiveFailed ]

    lowBit [
        "2r10100 lowBit >>> 3"
        <primitive: 'integerLowBit'>
        ^self calculate: #lowBit with: 0 ifRefused: [self primitiveFailed]
    ]

    bitCount [
        <primitive: 'integerBitCount'>
        ^self calculate: #bitCount with: 0 ifRefused: [self errorUndefinedBelowZero: 'bitCount']
    ]

    "Testing bits"

    allMask: mask [ ^(self bitAnd: mask) = mask ]
    anyMask: mask [ ^(self bitAnd: mask) ~= 0 ]
    noMask: mask [ ^(self bitAnd: mask) = 0 ]

    anyBitOfMagnitudeFrom: start to: stop [
        | rest |
        rest := self abs >> (start - 1).
        ^rest > 0 and: [rest lowBit + start - 1 <= stop]
    ]

    "Bytes"

    byteAt: index [
        "A byte of my magnitude, the lowest first.

         (16r1234 byteAt: 2) >>> 16r12"
        ^self abs >> (index - 1 * 8) bitAnd: 255
    ]

    bytesCount [ ^self highBitOfMagnitude + 7 // 8 max: 1 ]
    digitAt: index [ ^self byteAt: index ]
    digitLength [ ^self bytesCount ]
    lastDigit [ ^self byteAt: self bytesCount ]

    asByteArray [
        "My magnitude, the highest byte first.

         258 asByteArray >>> #[1 2]"
        ^self asByteArrayOfSize: self bytesCount
    ]

    asByteArrayOfSize: size [
        | bytes |
        size < self bytesCount
            ifTrue: [^self error: self briefDescription , ' has too many bytes'].
        bytes := ByteArray new: size.
        1 to: self bytesCount do: [:index | bytes at: size + 1 - index put: (self byteAt: index)].
        ^bytes
    ]
]
