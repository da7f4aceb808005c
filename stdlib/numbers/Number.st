Magnitude subclass: Number [
    "What all numbers share. Integers and fractions are exact, and a calculation stays exact until
     a Float enters it. Comparison is exact even then.

     A new kind of number defines the four operations, <, = and hash, and answers the adaptTo…
     messages, by which the kinds that do not know it hand an operation over.

     (1/2) + (1/3) >>> (5/6)
     (1/2) + 0.25 >>> 0.75"

    Number class >> new [
        self == Number ifTrue: [^self error: 'Number is abstract: make one of its subclasses'].
        ^super new
    ]

    Number class >> zero [ ^0 ]
    Number class >> one [ ^1 ]

    "Reading"

    Number class >> readFrom: aStringOrStream [
        "(Number readFrom: '2r101') >>> 5"
        ^NumberParser parse: aStringOrStream
    ]

    Number class >> readFrom: aStringOrStream base: base [
        ^(NumberParser on: aStringOrStream) nextNumberBase: base
    ]

    Number class >> readFrom: aStringOrStream ifFail: aBlock [
        ^NumberParser parse: aStringOrStream onError: aBlock
    ]

    Number class >> readFromString: aString [ ^self readFrom: aString ]

    Number class >> squeezeNumberOutOfString: aString [
        ^NumberParser squeezeNumberOutOfString: aString
    ]

    Number class >> squeezeNumberOutOfString: aString ifFail: aBlock [
        ^NumberParser squeezeNumberOutOfString: aString onError: aBlock
    ]

    "Arithmetic"

    + aNumber [ ^self subclassResponsibility ]
    - aNumber [ ^self subclassResponsibility ]
    * aNumber [ ^self subclassResponsibility ]
    / aNumber [ ^self subclassResponsibility ]

    // aNumber [
        "The quotient, rounded down.

         -7 // 2 >>> -4"
        (self needsExactDivisionBy: aNumber) ifTrue: [^self asFraction // aNumber asFraction].
        ^(self / aNumber) floor
    ]

    \\ aNumber [
        "What // leaves over, which has the sign of the divisor.

         -7 \\ 2 >>> 1"
        (self needsExactDivisionBy: aNumber)
            ifTrue: [^(self asFraction \\ aNumber asFraction) asFloat].
        ^self remainder: self - (self // aNumber * aNumber) of: aNumber signedAs: aNumber
    ]

    % aNumber [ ^self \\ aNumber ]

    quo: aNumber [
        "The quotient, rounded toward zero.

         (-7 quo: 2) >>> -3"
        (self needsExactDivisionBy: aNumber) ifTrue: [^self asFraction quo: aNumber asFraction].
        ^(self / aNumber) truncated
    ]

    rem: aNumber [
        "What quo: leaves over, which has my sign.

         (-7 rem: 2) >>> -1"
        (self needsExactDivisionBy: aNumber)
            ifTrue: [^(self asFraction rem: aNumber asFraction) asFloat].
        ^self remainder: self - ((self quo: aNumber) * aNumber) of: aNumber signedAs: self
    ]

    abs [ ^self < 0 ifTrue: [self negated] ifFalse: [self] ]
    negated [ ^0 - self ]
    reciprocal [ ^1 / self ]
    squared [ ^self * self ]
    cubed [ ^self * self * self ]
    percent [ ^self / 100 ]

    "Signs"

    sign [
        self > 0 ifTrue: [^1].
        ^self < 0 ifTrue: [-1] ifFalse: [0]
    ]

    signBit [ ^self < 0 ifTrue: [1] ifFalse: [0] ]
    sign: aNumber [ ^aNumber copySignTo: self ]

    copySignTo: aNumber [
        "(-1 copySignTo: 5) >>> -5"
        ^self signBit = 1 ifTrue: [aNumber abs negated] ifFalse: [aNumber abs]
    ]

    "Testing"

    isNumber [ ^true ]
    isZero [ ^self = 0 ]
    isNotZero [ ^self isZero not ]
    isNaN [ ^false ]
    isInfinite [ ^false ]
    isFinite [ ^true ]
    negative [ ^self < 0 ]
    positive [ ^self >= 0 ]
    strictlyPositive [ ^self > 0 ]
    even [ ^self \\ 2 = 0 ]
    odd [ ^self even not ]

    isDivisibleBy: aNumber [
        "(12 isDivisibleBy: 4) >>> true"
        ^aNumber isInteger and: [aNumber ~= 0 and: [self \\ aNumber = 0]]
    ]

    closeTo: aNumber [
        "(0.1 + 0.2 closeTo: 0.3) >>> true"
        ^self closeTo: aNumber precision: Float defaultComparisonPrecision
    ]

    closeTo: aNumber precision: tolerance [
        aNumber isNumber ifFalse: [^false].
        ^self = aNumber or: [(self - aNumber) abs <= tolerance]
    ]

    "Rounding"

    truncated [ ^self quo: 1 ]

    floor [
        | whole |
        whole := self truncated.
        ^self < whole ifTrue: [whole - 1] ifFalse: [whole]
    ]

    ceiling [
        | whole |
        whole := self truncated.
        ^self > whole ifTrue: [whole + 1] ifFalse: [whole]
    ]

    rounded [
        "A half goes away from zero.

         (-5/2) rounded >>> -3"
        ^(self + (self sign / 2)) truncated
    ]

    round: decimalPlaces [
        "(3.14159 round: 2) >>> 3.14"
        ^self roundTo: (10 raisedTo: decimalPlaces negated)
    ]

    roundTo: quantum [
        "(17 roundTo: 5) >>> 15"
        ^(self / quantum) rounded * quantum
    ]

    roundUpTo: quantum [ ^(self / quantum) ceiling * quantum ]
    roundDownTo: quantum [ ^(self / quantum) floor * quantum ]
    truncateTo: quantum [ ^(self quo: quantum) * quantum ]
    integerPart [ ^self truncated ]
    fractionPart [ ^self - self integerPart ]
    reduce [ ^self ]

    "Converting"

    asNumber [ ^self ]
    asInteger [ ^self truncated ]
    asFloat [ ^self subclassResponsibility ]
    asFraction [ ^self subclassResponsibility ]
    asScaledDecimal [ ^self asScaledDecimal: 8 ]
    asScaledDecimal: scale [ ^ScaledDecimal newFromNumber: self scale: scale ]

    adaptToInteger: anInteger andSend: selector [ ^self subclassResponsibility ]
    adaptToFraction: aFraction andSend: selector [ ^self subclassResponsibility ]

    adaptToFloat: aFloat andSend: selector [
        self isWithinFloatRange ifTrue: [^aFloat perform: selector with: self asFloat].
        ^self beyondFloatRangeWith: aFloat do: [:mine :other | other perform: selector with: mine]
    ]

    adaptToCollection: aCollection andSend: selector [
        ^aCollection collect: [:each | each perform: selector with: self]
    ]

    adaptToFloat: aFloat andCompare: selector [
        "An infinity or NaN compares with every finite number as it does with zero."
        aFloat isFinite ifFalse: [^aFloat perform: selector with: 0].
        ^aFloat asExactFraction perform: selector with: self
    ]

    "Intervals"

    to: stop [ ^Interval from: self to: stop by: 1 ]
    to: stop by: step [ ^Interval from: self to: stop by: step ]

    to: stop do: aBlock [
        | each |
        each := self.
        [each <= stop] whileTrue: [
            aBlock value: each.
            each := each + 1]
    ]

    to: stop by: step do: aBlock [
        | each |
        step = 0 ifTrue: [^self error: 'The step of to:by:do: must not be zero'].
        "Adding a float again and again would add up its rounding errors."
        (step isFloat and: [stop isFinite]) ifTrue: [(self to: stop by: step) do: aBlock. ^self].
        each := self.
        [step > 0 ifTrue: [each <= stop] ifFalse: [each >= stop]] whileTrue: [
            aBlock value: each.
            each := each + step]
    ]

    "Printing"

    printOn: aStream [ self printOn: aStream base: 10 ]
    printOn: aStream base: base [ self subclassResponsibility ]
    printString: base [ ^self printStringBase: base ]

    printStringBase: base [
        "(255 printStringBase: 16) >>> 'FF'"
        ^String streamContents: [:stream | self printOn: stream base: base]
    ]

    printOn: aStream showingDecimalPlaces: places [
        | unit scaled |
        places <= 0 ifTrue: [^self rounded printOn: aStream].
        unit := 10 raisedTo: places.
        scaled := (self isFloat ifTrue: [self roundedToPlaces: places]) ifNil: [(self asFraction * unit) rounded].
        scaled < 0 ifTrue: [aStream nextPut: $-].
        aStream print: scaled abs // unit; nextPut: $..
        scaled abs \\ unit printOn: aStream base: 10 nDigits: places
    ]

    printShowingDecimalPlaces: places [
        "((2/3) printShowingDecimalPlaces: 3) >>> '0.667'"
        ^String streamContents: [:stream | self printOn: stream showingDecimalPlaces: places]
    ]

    storeOn: aStream [ self printOn: aStream ]
    storeOn: aStream base: base [ self printOn: aStream base: base ]

    storeStringBase: base [
        "(255 storeStringBase: 16) >>> '16rFF'"
        ^String streamContents: [:stream | self storeOn: stream base: base]
    ]

    "Private"

    needsExactDivisionBy: aNumber [
        "Past 2^53 a quotient times the divisor is rounded by more than the remainder."
        ^(self isFloat or: [aNumber isFloat])
            and: [self abs >= 9007199254740992
            and: [self isFinite and: [aNumber isNumber and: [aNumber isFinite]]]]
    ]

    remainder: rest of: divisor signedAs: aNumber [
        "A float quotient may have been rounded to a whole number, and then nothing is left over."
        (rest isFloat and: [divisor isNumber]) ifFalse: [^rest].
        divisor isInfinite ifTrue: [^self asFloat].
        ^(rest sign * aNumber sign < 0 or: [rest abs > divisor abs]) ifTrue: [0.0] ifFalse: [rest]
    ]

    checkBase: base [
        (base isInteger and: [base between: 2 and: 36]) ifTrue: [^self].
        DomainError signal: 'A base is from 2 to 36, not ' , base printString from: 2 to: 36
    ]

    storeOn: aStream withRadix: base [
        self signBit = 1 ifTrue: [aStream nextPut: $-].
        base = 10 ifFalse: [aStream print: base; nextPut: $r].
        self abs printOn: aStream base: base
    ]
]
