Number subclass: Fraction [
    "An exact quotient of two integers. Arithmetic answers it in lowest terms, with a positive
     denominator, and answers an integer where it can.

     (2/4) printString >>> '(1/2)'
     (1/3) * 3 >>> 1"
    | numerator denominator |

    Fraction class >> numerator: top denominator: bottom [
        "Unlike /, this leaves the common factors of two integers in. A subclass may hold what it likes.

         (Fraction numerator: 1.5 denominator: 2) >>> (3/4)"
        (self ~~ Fraction or: [top isInteger and: [bottom isInteger]]) ifFalse: [^top asFraction / bottom asFraction].
        bottom = 0 ifTrue: [^ZeroDivide signalWithDividend: top].
        ^self basicNew setNumerator: top denominator: bottom
    ]

    Fraction class >> reducedNumerator: top denominator: bottom [
        | factor |
        bottom = 0 ifTrue: [^ZeroDivide signalWithDividend: top].
        factor := top gcd: bottom.
        factor = bottom abs ifTrue: [^top // bottom].
        ^self basicNew setNumerator: top // factor denominator: bottom // factor
    ]

    Fraction class >> readFrom: aStringOrStream [
        "(Fraction readFrom: '6/8') >>> (3/4)"
        ^(NumberParser on: aStringOrStream) nextFraction
    ]

    "Accessing"

    numerator [ ^numerator ]
    denominator [ ^denominator ]

    "Arithmetic"

    + aNumber [
        aNumber isFraction ifFalse: [^aNumber adaptToFraction: self andSend: #+].
        ^Fraction
            reducedNumerator: numerator * aNumber denominator + (aNumber numerator * denominator)
            denominator: denominator * aNumber denominator
    ]

    - aNumber [
        aNumber isFraction ifFalse: [^aNumber adaptToFraction: self andSend: #-].
        ^Fraction
            reducedNumerator: numerator * aNumber denominator - (aNumber numerator * denominator)
            denominator: denominator * aNumber denominator
    ]

    * aNumber [
        aNumber isFraction ifFalse: [^aNumber adaptToFraction: self andSend: #*].
        ^Fraction
            reducedNumerator: numerator * aNumber numerator
            denominator: denominator * aNumber denominator
    ]

    / aNumber [
        aNumber isFraction ifFalse: [^aNumber adaptToFraction: self andSend: #/].
        aNumber numerator = 0 ifTrue: [^ZeroDivide signalWithDividend: self].
        ^Fraction
            reducedNumerator: numerator * aNumber denominator
            denominator: denominator * aNumber numerator
    ]

    negated [ ^Fraction numerator: numerator negated denominator: denominator ]
    reduced [ ^numerator / denominator ]

    "Comparing"

    < aNumber [
        aNumber isFraction ifFalse: [^aNumber adaptToFraction: self andCompare: #<].
        ^numerator * aNumber denominator < (aNumber numerator * denominator)
    ]

    > aNumber [
        aNumber isFraction ifFalse: [^aNumber adaptToFraction: self andCompare: #>].
        ^numerator * aNumber denominator > (aNumber numerator * denominator)
    ]

    <= aNumber [
        aNumber isFraction ifFalse: [^aNumber adaptToFraction: self andCompare: #<=].
        ^numerator * aNumber denominator <= (aNumber numerator * denominator)
    ]

    >= aNumber [
        aNumber isFraction ifFalse: [^aNumber adaptToFraction: self andCompare: #>=].
        ^numerator * aNumber denominator >= (aNumber numerator * denominator)
    ]

    = anObject [
        anObject isNumber ifFalse: [^false].
        anObject isFraction ifFalse: [^anObject adaptToFraction: self andCompare: #=].
        ^numerator * anObject denominator = (anObject numerator * denominator)
    ]

    hash [
        "Hash as the integer or float that I may equal."
        | lowest |
        lowest := numerator / denominator.
        lowest isInteger ifTrue: [^lowest hash].
        lowest isAnExactFloat ifTrue: [^lowest asFloat hash].
        ^lowest numerator mixedWithHash: lowest denominator
    ]

    "Testing"

    isFraction [ ^true ]
    isSelfEvaluating [ ^true ]
    isAnExactFloat [ ^denominator isPowerOfTwo and: [self asFloat = self] ]
    isPowerOfTwo [ ^numerator > 0 and: [self = (2 raisedTo: self binaryExponent)] ]

    "Rounding"

    truncated [ ^numerator quo: denominator ]
    floor [
        | whole |
        whole := self truncated.
        ^(self negative and: [self ~= whole]) ifTrue: [whole - 1] ifFalse: [whole]
    ]
    rounded [ ^2 * numerator + (denominator * numerator sign) quo: 2 * denominator ]

    "Functions"

    raisedToInteger: exponent [
        ^(numerator raisedToInteger: exponent) / (denominator raisedToInteger: exponent)
    ]

    raisedToFloat: exponent [ ^self rationalRaisedToFloat: exponent ]

    sqrt [
        "(4/9) sqrt >>> (2/3)"
        ^self nthRoot: 2
    ]

    nthRoot: degree [
        | top bottom |
        self checkRoot: degree.
        top := numerator nthRoot: degree.
        bottom := denominator nthRoot: degree.
        (top isInteger and: [bottom isInteger]) ifTrue: [^top / bottom].
        ^super nthRoot: degree
    ]

    "Converting"

    asFloat [ ^numerator asFloatDividedBy: denominator ]
    asFraction [ ^self ]
    asExactFraction [ ^self asFraction ]
    asTrueFraction [ ^self asFraction ]

    adaptToInteger: anInteger andSend: selector [
        ^(Fraction numerator: anInteger denominator: 1) perform: selector with: self
    ]

    adaptToFraction: aFraction andSend: selector [ ^aFraction perform: selector with: self ]

    "Printing"

    printOn: aStream base: base [
        aStream nextPut: $(.
        numerator printOn: aStream base: base.
        aStream nextPut: $/.
        denominator printOn: aStream base: base.
        aStream nextPut: $)
    ]

    storeOn: aStream base: base [
        aStream nextPut: $(.
        numerator storeOn: aStream base: base.
        aStream nextPut: $/.
        denominator storeOn: aStream base: base.
        aStream nextPut: $)
    ]

    "Private"

    setNumerator: top denominator: bottom [
        bottom < 0
            ifTrue: [numerator := 0 - top. denominator := 0 - bottom]
            ifFalse: [numerator := top. denominator := bottom]
    ]

    isWithinFloatRange [ ^self binaryExponent abs < 1000 or: [numerator = 0] ]
]
