Number subclass: Integer [
    "A whole number of up to 2^28 bits. Results move between SmallInteger and the large integers
     as their size demands.

     (2 raisedTo: 100) / (2 raisedTo: 98) >>> 4"

    Integer class >> new [ ^self error: 'Integers come from literals and arithmetic, not from new' ]

    "Reading"

    Integer class >> readFrom: aStringOrStream [ ^self readFrom: aStringOrStream base: 10 ]

    Integer class >> readFrom: aStringOrStream ifFail: aBlock [
        ^self readFrom: aStringOrStream base: 10 ifFail: aBlock
    ]

    Integer class >> readFrom: aStringOrStream base: base [
        "(Integer readFrom: '-ff' base: 16) >>> -255"
        ^(NumberParser on: aStringOrStream) nextIntegerBase: base
    ]

    Integer class >> readFrom: aStringOrStream base: base ifFail: aBlock [
        ^(NumberParser on: aStringOrStream) nextIntegerBase: base ifFail: aBlock
    ]

    Integer class >> readFrom: aStringOrStream radix: base [
        ^self readFrom: aStringOrStream base: base
    ]

    Integer class >> readHexFrom: aStringOrStream [ ^self readFrom: aStringOrStream base: 16 ]

    Integer class >> fromDigits: aString base: base [
        "aString holds digits and nothing else. This takes less than quadratic time."
        <primitive: 'numeralParseDigits'>
        0 checkBase: base.
        aString size * base log2 > (1 << 28) ifTrue: [^IntegerTooLarge signal].
        aString size > 64 ifTrue: [^self fromManyDigits: aString base: base].
        ^aString inject: 0 into: [:total :each |
            (each digitValue between: 0 and: base - 1)
                ifFalse: [^self error: each printString , ' is not a digit in that base'].
            total * base + each digitValue]
    ]

    Integer class >> byte1: highest byte2: high byte3: low byte4: lowest [
        ^((highest * 256 + high) * 256 + low) * 256 + lowest
    ]

    "Arithmetic"

    + aNumber [ <primitive: 'numberAdd'> ^self retry: #+ with: aNumber ]
    - aNumber [ <primitive: 'numberSubtract'> ^self retry: #- with: aNumber ]
    * aNumber [ <primitive: 'numberMultiply'> ^self retry: #* with: aNumber ]

    / aNumber [
        <primitive: 'numberDivide'>
        aNumber isInteger ifTrue: [^Fraction reducedNumerator: self denominator: aNumber].
        ^aNumber adaptToInteger: self andSend: #/
    ]

    // aNumber [
        <primitive: 'integerFloorDivide'>
        ^self divide: #// by: aNumber ifNotInteger: [super // aNumber]
    ]

    \\ aNumber [
        <primitive: 'integerModulo'>
        ^self divide: #\\ by: aNumber ifNotInteger: [super \\ aNumber]
    ]

    quo: aNumber [
        <primitive: 'integerQuotient'>
        ^self divide: #quo: by: aNumber ifNotInteger: [super quo: aNumber]
    ]

    rem: aNumber [
        <primitive: 'integerRemainder'>
        ^self divide: #rem: by: aNumber ifNotInteger: [super rem: aNumber]
    ]

    alignedTo: anInteger [ ^self roundUpTo: anInteger ]

    "Comparing"

    < aNumber [ <primitive: 'numberLess'> ^aNumber adaptToInteger: self andCompare: #< ]
    > aNumber [ <primitive: 'numberGreater'> ^aNumber adaptToInteger: self andCompare: #> ]
    <= aNumber [ <primitive: 'numberLessOrEqual'> ^aNumber adaptToInteger: self andCompare: #<= ]
    >= aNumber [ <primitive: 'numberGreaterOrEqual'> ^aNumber adaptToInteger: self andCompare: #>= ]

    = anObject [
        <primitive: 'numberEqual'>
        ^anObject isNumber and: [anObject adaptToInteger: self andCompare: #=]
    ]

    hash [
        <primitive: 'numberHash'>
        ^self calculate: #hash with: 0 ifRefused: [self primitiveFailed]
    ]

    hashMultiply [
        "Scatter my low 28 bits, to the same value as Pharo does."
        <primitive: 'integerHashMultiply'>
        ^self primitiveFailed
    ]

    mixedWithHash: anInteger [
        "Answer a hash for a pair, given the hashes of its parts. Unlike bitXor:, this keeps pairs
         of small numbers apart.

         (1 mixedWithHash: 2) = (2 mixedWithHash: 1) >>> false"
        <primitive: 'numberMixHashes'>
        ^self hash mixedWithHash: anInteger hash
    ]

    "Testing"

    isInteger [ ^true ]
    isFraction [ ^true ]
    isLiteral [ ^true ]
    isLarge [ ^self subclassResponsibility ]
    even [ ^(self bitAnd: 1) = 0 ]
    odd [ ^(self bitAnd: 1) = 1 ]
    isPowerOfTwo [ ^self > 0 and: [(self bitAnd: self - 1) = 0] ]
    isAnExactFloat [ ^self asFloat = self ]

    "Rounding"

    truncated [ ^self ]
    floor [ ^self ]
    ceiling [ ^self ]
    rounded [ ^self ]
    round: decimalPlaces [ ^decimalPlaces < 0 ifTrue: [super round: decimalPlaces] ifFalse: [self] ]
    normalize [ ^self + 0 ]

    asLargerPowerOfTwo [
        "5 asLargerPowerOfTwo >>> 8"
        ^self isPowerOfTwo ifTrue: [self] ifFalse: [self asSmallerPowerOfTwo * 2]
    ]

    asSmallerPowerOfTwo [
        self > 0 ifFalse: [^self errorUndefined: 'A near power of two' from: 1 to: Float infinity].
        ^1 << (self highBit - 1)
    ]

    asPowerOfTwo [ ^self asSmallerPowerOfTwo ]

    "Converting"

    asInteger [ ^self ]
    asFloat [ <primitive: 'integerAsFloat'> ^self primitiveFailed ]
    asBoolean [ ^self ~= 0 ]
    asFraction [ ^self ]
    asExactFraction [ ^self ]
    asTrueFraction [ ^self ]
    asScaledDecimal [ ^self asScaledDecimal: 0 ]
    numerator [ ^self ]
    denominator [ ^1 ]

    adaptToInteger: anInteger andSend: selector [ ^anInteger perform: selector with: self ]

    adaptToInteger: anInteger andCompare: selector [
        "The primitives leave it to me to compare two long integers that start alike."
        ^anInteger - self perform: selector with: 0
    ]

    adaptToFraction: aFraction andSend: selector [ ^aFraction perform: selector with: self ]

    "Repeating"

    timesRepeat: aBlock [ 1 to: self do: [:each | aBlock value] ]

    "Private"

    asFloatDividedBy: aPositiveInteger [
        "Round once, where converting both first would round three times."
        <primitive: 'integerRatioAsFloat'>
        (aPositiveInteger isInteger and: [aPositiveInteger > 0])
            ifTrue: [^self asFloatDividedByLong: aPositiveInteger].
        ^self asFloat / aPositiveInteger
    ]

    retry: selector with: aNumber [
        aNumber isInteger ifTrue: [
            ^self calculate: selector with: aNumber ifRefused: [IntegerTooLarge signal]].
        ^aNumber adaptToInteger: self andSend: selector
    ]

    errorNeedsInteger: anObject for: selector [
        ^self error: 'The argument of ' , selector , ' must be an integer, not '
            , (anObject printString contractTo: 40)
    ]
]
