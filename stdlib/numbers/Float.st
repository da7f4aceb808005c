Number subclass: Float [
    "An IEEE 754 double. It prints with the fewest digits that read back as the same float. Division
     by zero signals ZeroDivide, and a function outside its domain signals DomainError.

     (0.1 + 0.2) printString >>> '0.30000000000000004'"

    DefaultComparisonPrecision := nil.

    Float class >> new [ ^self error: 'Floats come from literals and arithmetic, not from new' ]
    Float class >> readFrom: aStringOrStream [ ^(super readFrom: aStringOrStream) asFloat ]

    Float class >> readFrom: aStringOrStream ifFail: aBlock [
        ^(super readFrom: aStringOrStream ifFail: [^aBlock value]) asFloat
    ]

    "Constants"

    Float class >> zero [ ^0.0 ]
    Float class >> one [ ^1.0 ]
    Float class >> e [ ^2.718281828459045 ]
    Float class >> pi [ ^3.141592653589793 ]
    Float class >> halfPi [ ^self pi / 2 ]
    Float class >> twoPi [ ^self pi * 2 ]
    Float class >> threePi [ ^self pi * 3 ]
    Float class >> ln2 [ ^0.6931471805599453 ]
    Float class >> ln10 [ ^2.302585092994046 ]
    Float class >> infinity [ ^self fmax * 2.0 ]
    Float class >> negativeInfinity [ ^self fmax * -2.0 ]
    Float class >> nan [ ^self fromIEEE32Bit: 16r7FC00000 ]
    Float class >> negativeZero [ ^0.0 negated ]

    Float class >> defaultComparisonPrecision [
        "The margin of closeTo:. Code written for Pharo 11 or earlier may expect 0.0001."
        ^DefaultComparisonPrecision ifNil: [self epsilon sqrt]
    ]

    Float class >> defaultComparisonPrecision: aNumber [ DefaultComparisonPrecision := aNumber ]

    "Arithmetic"

    + aNumber [ <primitive: 'numberAdd'> ^aNumber adaptToFloat: self andSend: #+ ]
    - aNumber [ <primitive: 'numberSubtract'> ^aNumber adaptToFloat: self andSend: #- ]
    * aNumber [ <primitive: 'numberMultiply'> ^aNumber adaptToFloat: self andSend: #* ]

    / aNumber [
        <primitive: 'numberDivide'>
        (aNumber isFloat or: [aNumber == 0]) ifTrue: [^ZeroDivide signalWithDividend: self].
        ^aNumber adaptToFloat: self andSend: #/
    ]

    abs [ <primitive: 'floatAbs'> ^self primitiveFailed ]
    negated [ ^self * -1.0 ]
    signBit [ ^(1.0 withSignOf: self) < 0.0 ifTrue: [1] ifFalse: [0] ]

    "Comparing"

    < aNumber [ <primitive: 'numberLess'> ^aNumber adaptToFloat: self andCompare: #< ]
    > aNumber [ <primitive: 'numberGreater'> ^aNumber adaptToFloat: self andCompare: #> ]
    <= aNumber [ <primitive: 'numberLessOrEqual'> ^aNumber adaptToFloat: self andCompare: #<= ]
    >= aNumber [ <primitive: 'numberGreaterOrEqual'> ^aNumber adaptToFloat: self andCompare: #>= ]

    = anObject [
        <primitive: 'numberEqual'>
        ^anObject isNumber and: [anObject adaptToFloat: self andCompare: #=]
    ]

    max: aNumber [
        "NaN wins on either side, or the greatest of many would be that of the ones after it."
        ^(self > aNumber or: [self ~= self]) ifTrue: [self] ifFalse: [aNumber]
    ]

    min: aNumber [ ^(self < aNumber or: [self ~= self]) ifTrue: [self] ifFalse: [aNumber] ]

    hash [ <primitive: 'numberHash'> ^self primitiveFailed ]

    literalEqual: anObject [
        ^anObject isFloat and: [self asIEEE64BitWord = anObject asIEEE64BitWord]
    ]

    "Testing"

    isFloat [ ^true ]
    isNaN [ ^(self = self) not ]
    isFinite [ ^self - self = 0.0 ]
    isInfinite [ ^self abs = Float infinity ]
    isLiteral [ ^self isFinite ]
    isSelfEvaluating [ ^true ]
    isAnExactFloat [ ^true ]
    isPowerOfTwo [ ^self significand = 1.0 ]

    "Rounding"

    truncated [ <primitive: 'floatTruncated'> ^self errorNotFinite ]
    asInteger [ <primitive: 'floatTruncated'> ^self errorNotFinite ]
    floor [ <primitive: 'floatFloor'> ^self errorNotFinite ]
    ceiling [ <primitive: 'floatCeiling'> ^self errorNotFinite ]
    rounded [ <primitive: 'floatRounded'> ^self errorNotFinite ]
    integerPart [ ^self - self fractionPart ]
    fractionPart [ <primitive: 'floatFractionPart'> ^self primitiveFailed ]

    round: decimalPlaces [
        self isFinite ifFalse: [^self].
        (self roundedToPlaces: decimalPlaces) ifNotNil: [:scaled |
            ^scaled asFloat / (10 raisedTo: decimalPlaces) withSignOf: self].
        ^(self asExactFraction round: decimalPlaces) asFloat withSignOf: self
    ]

    roundedToPlaces: count [
        "Answer the nearest whole number of tenths, or hundredths and so on, or else nil. Below 2^40
         the product is off by less than 2^-13, which can matter only near a half."
        | scaled nearest |
        (count class == SmallInteger and: [count between: 0 and: 15]) ifFalse: [^nil].
        (scaled := self * (10 raisedTo: count)) abs < 1e12 ifFalse: [^nil].
        nearest := (scaled + 0.5) floor.
        ^(scaled - nearest) abs < 0.499 ifTrue: [nearest]
    ]

    reduce [
        "Answer the integer that I am close to, if there is one.

         2.000000001 reduce printString >>> '2'"
        ^(self closeTo: self rounded) ifTrue: [self rounded] ifFalse: [self]
    ]

    "Functions"

    sqrt [ <primitive: 'floatSqrt'> ^self errorUndefinedBelowZero: 'sqrt' ]
    ln [ <primitive: 'floatLn'> ^self errorUndefinedBelowZero: 'ln' ]
    log [ <primitive: 'floatLog10'> ^self errorUndefinedBelowZero: 'log' ]
    log2 [ <primitive: 'floatLog2'> ^self errorUndefinedBelowZero: 'log2' ]
    exp [ <primitive: 'floatExp'> ^self primitiveFailed ]
    sin [ <primitive: 'floatSin'> ^self primitiveFailed ]
    cos [ <primitive: 'floatCos'> ^self primitiveFailed ]
    tan [ <primitive: 'floatTan'> ^self primitiveFailed ]
    arcSin [ <primitive: 'floatArcSin'> ^self errorUndefined: 'arcSin' from: -1 to: 1 ]
    arcCos [ <primitive: 'floatArcCos'> ^self errorUndefined: 'arcCos' from: -1 to: 1 ]
    safeArcCos [ ^(self min: 1.0 max: -1.0) arcCos ]
    arcTan [ <primitive: 'floatArcTan'> ^self primitiveFailed ]
    sinh [ <primitive: 'floatSinh'> ^self primitiveFailed ]
    cosh [ <primitive: 'floatCosh'> ^self primitiveFailed ]
    tanh [ <primitive: 'floatTanh'> ^self primitiveFailed ]
    arSinh [ <primitive: 'floatArSinh'> ^self primitiveFailed ]
    arCosh [ <primitive: 'floatArCosh'> ^self errorUndefined: 'arCosh' from: 1 to: Float infinity ]
    arTanh [ <primitive: 'floatArTanh'> ^self errorUndefined: 'arTanh' from: -1 to: 1 ]

    arcTan: x [
        "The angle of the point x @ self, from -pi to pi.

         (0.0 arcTan: -1) >>> Float pi"
        <primitive: 'floatArcTan2'>
        "On the axis only the side matters, which even a number with no float value can tell."
        self = 0.0 ifTrue: [^self arcTan: (x signBit = 0 ifTrue: [1.0] ifFalse: [-1.0])].
        ^self arcTan: x asFloat
    ]

    nthRoot: degree [
        "(-27.0 nthRoot: 3) >>> -3.0"
        | root power |
        self checkRoot: degree.
        degree = 2 ifTrue: [^self sqrt].
        root := (self abs basicRaisedTo: 1.0 / degree) withSignOf: self.
        power := root basicRaisedTo: degree asFloat.
        (power isFinite and: [power abs >= Float fminNormalized]) ifFalse: [^root].
        "The exponent was itself rounded. One step of Newton's method makes up for that."
        ^root + (self - power / power * root / degree)
    ]

    raisedToInteger: exponent [
        "Squaring again and again would add up rounding errors, and could overflow on the way."
        | power |
        power := self abs raisedToFloat: exponent asFloat.
        ^exponent odd ifTrue: [power withSignOf: self] ifFalse: [power]
    ]

    raisedToFloat: exponent [
        (self < 0.0 and: [exponent fractionPart abs > 0.0])
            ifTrue: [^self errorUndefinedBelowZero: 'A fractional power'].
        (self = 0.0 and: [exponent < 0.0]) ifTrue: [^ZeroDivide signalWithDividend: 1].
        ^self basicRaisedTo: exponent
    ]

    floorLog: base [
        "Go by the decimal that I print as, so that 1.0e-7 counts as a power of ten."
        ^(base = 10 ifTrue: [self asMinimalDecimalFraction] ifFalse: [self asExactFraction])
            floorLog: base
    ]

    "Converting"

    asFloat [ ^self ]
    asFraction [ ^self asExactFraction ]
    asTrueFraction [ ^self asExactFraction ]

    asExactFraction [
        "0.375 asExactFraction >>> (3/8)"
        | shift |
        self isFinite ifFalse: [^self errorNotFinite].
        shift := Float precision - 1 - self exponent.
        shift <= 0 ifTrue: [^self truncated].
        ^(self timesTwoPower: shift) truncated / (1 << shift)
    ]

    asMinimalDecimalFraction [
        "0.1 asMinimalDecimalFraction >>> (1/10)"
        ^self shortestFractionInBase: 10
    ]

    asApproximateFraction [
        "Answer the first convergent of my continued fraction that agrees with me to ten digits.

         0.3333333333333333 asApproximateFraction >>> (1/3)"
        ^self asApproximateFractionAtOrder: 0
    ]

    asApproximateFractionAtOrder: order [
        "As asApproximateFraction, but with at most `order` terms after the integer part, unless
         that is 0.

         (Float pi asApproximateFractionAtOrder: 1) >>> (22/7)"
        | rest previous current terms |
        "A convergent is kept as numerator @ denominator."
        rest := self abs asExactFraction.
        previous := 1 @ 0.
        current := rest floor @ 1.
        terms := 0.
        [(current x / current y - self abs) abs <= (self abs * 1.0e-10)
            or: [order > 0 and: [terms = order]]] whileFalse: [
                | next |
                rest := rest fractionPart reciprocal.
                next := current * rest floor + previous.
                previous := current.
                current := next.
                terms := terms + 1].
        ^current x / current y * self sign
    ]

    adaptToInteger: anInteger andSend: selector [
        ^self adaptToFraction: anInteger andSend: selector
    ]

    adaptToFraction: aFraction andSend: selector [
        aFraction isWithinFloatRange ifTrue: [^aFraction asFloat perform: selector with: self].
        ^aFraction beyondFloatRangeWith: self do: [:left :mine | left perform: selector with: mine]
    ]

    adaptToInteger: anInteger andCompare: selector [ ^anInteger perform: selector with: self ]

    adaptToFraction: aFraction andCompare: selector [
        self isFinite ifFalse: [^0 perform: selector with: self].
        ^aFraction perform: selector with: self asExactFraction
    ]

    "Printing"

    printString [
        <primitive: 'numeralPrintFloat'>
        self isNaN ifTrue: [^'Float nan' copy].
        ^(self > 0.0 ifTrue: ['Float infinity'] ifFalse: ['Float infinity negated']) copy
    ]

    printOn: aStream [ aStream nextPutAll: self printString ]

    printOn: aStream base: base [
        "(2.5 printStringBase: 2) >>> '10.1'"
        | exact unit places |
        self checkBase: base.
        (base = 10 or: [self = 0.0 or: [self isFinite not]]) ifTrue: [^self printOn: aStream].
        self < 0.0 ifTrue: [aStream nextPut: $-].
        exact := self abs shortestFractionInBase: base.
        places := 1.
        [(exact * (unit := base raisedTo: places)) isInteger] whileFalse: [places := places + 1].
        exact floor printOn: aStream base: base.
        aStream nextPut: $..
        exact fractionPart * unit printOn: aStream base: base nDigits: places
    ]

    absPrintExactlyOn: aStream base: base [ self abs printOn: aStream base: base ]

    printOn: aStream showingDecimalPlaces: places [
        self isFinite ifFalse: [^self printOn: aStream].
        super printOn: aStream showingDecimalPlaces: places
    ]

    storeOn: aStream base: base [
        self isFinite ifFalse: [^self printOn: aStream].
        self storeOn: aStream withRadix: base
    ]

    "Copying"

    shallowCopy [ ^self ]
    deepCopy [ ^self ]

    "Private"

    basicRaisedTo: aFloat [ <primitive: 'floatPower'> ^self primitiveFailed ]
    withSignOf: aFloat [ <primitive: 'floatCopySign'> ^self primitiveFailed ]

    shortestFractionInBase: base [
        "Answer the number with the fewest digits in that base whose nearest float I am."
        | exact unit |
        self = 0.0 ifTrue: [^0].
        exact := self asExactFraction.
        unit := base raisedTo: (exact abs floorLog: base).
        [(exact roundTo: unit) asFloat = self] whileFalse: [unit := unit / base].
        ^exact roundTo: unit
    ]

    errorNotFinite [ ^ArithmeticError signal: self printString , ' has no exact value' ]
]
