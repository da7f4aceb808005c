Fraction subclass: ScaledDecimal [
    "An exact fraction that prints as a decimal, rounded to `scale` places. Only printing rounds.

     (0.1s2 + 0.2s2) printString >>> '0.30s2'
     1 / 3s2 * 3 >>> 1"
    | scale |

    ScaledDecimal class >> newFromNumber: aNumber scale: places [
        | exact |
        (places isInteger and: [places >= 0])
            ifFalse: [^self error: 'A scale is a count of digits, not ' , places printString].
        exact := aNumber asFraction.
        ^self basicNew setNumerator: exact numerator denominator: exact denominator scale: places
    ]

    ScaledDecimal class >> readFrom: aStringOrStream [
        "(ScaledDecimal readFrom: '1.50') printString >>> '1.50s2'"
        ^(NumberParser on: aStringOrStream) nextScaledDecimal
    ]

    scale [ ^scale ]

    "Arithmetic"

    + aNumber [ ^self combine: #+ with: aNumber ]
    - aNumber [ ^self combine: #- with: aNumber ]
    / aNumber [ ^self combine: #/ with: aNumber ]

    * aNumber [
        "(1.5s1 * 1.25s2) printString >>> '1.875s3'"
        aNumber class == self class ifFalse: [^self combine: #* with: aNumber].
        ^self asFraction * aNumber asFraction asScaledDecimal: scale + aNumber scale
    ]

    negated [ ^self withMyScale: self asFraction negated ]
    squared [ ^self withMyScale: self asFraction squared ]
    raisedToInteger: exponent [ ^self withMyScale: (super raisedToInteger: exponent) ]
    nthRoot: degree [ ^self withMyScale: (super nthRoot: degree) ]
    round: decimalPlaces [ ^self withMyScale: (self asFraction round: decimalPlaces) ]

    "Testing"

    isFraction [
        "Fraction's own arithmetic would drop the scale, so it must hand over to me."
        ^false
    ]

    isLiteral [ ^(10 raisedTo: scale) \\ denominator = 0 ]
    isSelfEvaluating [ ^self isLiteral ]
    literalEqual: anObject [
        ^self class == anObject class and: [self = anObject and: [scale = anObject scale]]
    ]

    "Converting"

    asFraction [
        denominator = 1 ifTrue: [^numerator].
        ^Fraction numerator: numerator denominator: denominator
    ]

    asScaledDecimal [ ^self ]

    adaptToInteger: anInteger andSend: selector [
        ^self adaptToFraction: anInteger andSend: selector
    ]

    adaptToFraction: aFraction andSend: selector [
        ^self withMyScale: (aFraction perform: selector with: self asFraction)
    ]

    "Printing"

    printOn: aStream base: base [
        base = 10 ifFalse: [^self error: 'A ScaledDecimal prints only in base 10'].
        self printOn: aStream showingDecimalPlaces: scale.
        aStream nextPut: $s; print: scale
    ]

    storeOn: aStream [
        "(1 / 3s2) storeString >>> '(1/3s2)'"
        self isLiteral ifTrue: [^self printOn: aStream].
        aStream nextPut: $(; print: numerator; nextPut: $/; print: denominator.
        aStream nextPut: $s; print: scale; nextPut: $)
    ]

    "Private"

    setNumerator: top denominator: bottom scale: places [
        self setNumerator: top denominator: bottom.
        scale := places
    ]

    combine: selector with: aNumber [
        aNumber class == self class
            ifFalse: [^self withMyScale: (self asFraction perform: selector with: aNumber)].
        ^(self asFraction perform: selector with: aNumber asFraction)
            asScaledDecimal: (scale max: aNumber scale)
    ]

    withMyScale: result [
        ^result isFraction ifTrue: [result asScaledDecimal: scale] ifFalse: [result]
    ]
]
