Number extend [
    "Powers"

    ** exponent [ ^self raisedTo: exponent ]

    raisedTo: exponent [
        "The answer is exact where it can be.

         (2 raisedTo: -2) >>> (1/4)
         (8 raisedTo: 2/3) >>> 4"
        exponent isInteger ifTrue: [^self raisedToInteger: exponent].
        exponent isFraction ifTrue: [^self raisedToFraction: exponent].
        exponent isNumber ifFalse: [^exponent adaptToNumber: self andSend: #raisedTo:].
        (exponent isFloat or: [exponent isKindOf: ScaledDecimal]) ifFalse: [^(exponent * self ln) exp].
        ^self raisedToFloat: exponent asFloat
    ]

    raisedToInteger: exponent [
        | power |
        exponent = 0 ifTrue: [^self class one].
        exponent < 0 ifTrue: [^(self raisedToInteger: exponent negated) reciprocal].
        power := self.
        exponent highBit - 1 to: 1 by: -1 do: [:bit |
            power := power * power.
            (exponent bitAt: bit) = 1 ifTrue: [power := power * self]].
        ^power
    ]

    raisedToFraction: exponent [
        | root |
        root := self nthRoot: exponent denominator.
        root isFloat ifFalse: [^root raisedToInteger: exponent numerator].
        exponent numerator = 1 ifTrue: [^root].
        root := self abs raisedToFloat: exponent asFloat.
        ^(self < 0 and: [exponent numerator odd]) ifTrue: [root negated] ifFalse: [root]
    ]

    raisedToFloat: exponent [ ^(self ln * exponent) exp ]

    timesTwoPower: anInteger [ ^self * (2 raisedTo: anInteger) ]
    exp [ ^self asFloat exp ]

    "Roots"

    sqrt [ ^self asFloat sqrt ]

    nthRoot: degree [
        self isWithinFloatRange ifTrue: [^self asFloat nthRoot: degree].
        self checkRoot: degree.
        ^(self abs beyondFloatRangeRaisedTo: 1 / degree) * self sign
    ]

    "Logarithms"

    ln [
        self isWithinFloatRange ifTrue: [^self asFloat ln].
        ^self beyondFloatRangeLog: #ln ofTwo: 0.693147180559945309417232121458s
    ]

    log [
        "(10 raisedTo: 400) log >>> 400.0"
        self isWithinFloatRange ifTrue: [^self asFloat log].
        ^self beyondFloatRangeLog: #log ofTwo: 0.301029995663981195213738894724s
    ]

    log2 [
        self isWithinFloatRange ifTrue: [^self asFloat log2].
        ^self beyondFloatRangeLog: #log2 ofTwo: 1
    ]

    log: base [
        "The logarithm of a whole power of the base is whole.

         (243 log: 3) >>> 5.0"
        | quotient |
        base = 10 ifTrue: [^self log].
        base = 2 ifTrue: [^self log2].
        quotient := self ln / base ln.
        (quotient abs < 10000 and: [(quotient closeTo: quotient rounded precision: 1.0e-9)
            and: [(base raisedTo: quotient rounded) = self]]) ifTrue: [^quotient rounded asFloat].
        ^quotient
    ]

    floorLog: base [
        "(999 floorLog: 10) >>> 2"
        | estimate |
        self > 0 ifFalse: [^self errorUndefinedBelowZero: 'floorLog:'].
        base > 1 ifFalse: [^DomainError signal: 'The base of floorLog: must be above 1' from: 1].
        estimate := (self log: base) rounded.
        ^(base asFraction raisedTo: estimate) > self ifTrue: [estimate - 1] ifFalse: [estimate]
    ]

    reciprocalFloorLog: base [ ^self floorLog: base ]
    reciprocalLogBase2 [ ^1.0 / self log2 ]

    "Trigonometry"

    sin [ ^self asFloat sin ]
    cos [ ^self asFloat cos ]
    tan [ ^self asFloat tan ]
    arcSin [ ^self asFloat arcSin ]
    arcCos [ ^self asFloat arcCos ]
    arcTan [ ^self asFloat arcTan ]

    arcTan: x [
        "The angle is the same for any scale, so find one at which both are floats."
        | size |
        ((x isKindOf: Number) and: [(self isWithinFloatRange & x isWithinFloatRange) not
            and: [self isFinite & x isFinite]]) ifFalse: [^self asFloat arcTan: x].
        size := (self abs max: x abs) asFraction.
        ^(self / size) asFloat arcTan: (x / size) asFloat
    ]

    sinh [ ^self asFloat sinh ]
    cosh [ ^self asFloat cosh ]
    tanh [ ^self asFloat tanh ]

    arSinh [
        self asFloat isInfinite ifTrue: [^(self abs * 2) ln * self sign].
        ^self asFloat arSinh
    ]

    arCosh [ ^self asFloat isInfinite ifTrue: [(self * 2) ln] ifFalse: [self asFloat arCosh] ]
    arTanh [ ^self asFloat arTanh ]

    "Degrees"

    degreesToRadians [ ^self asFloat * (Float pi / 180) ]
    radiansToDegrees [ ^self asFloat / (Float pi / 180) ]

    degreeSin [
        "Exact at every multiple of 90, since only angles from 0 to 90 are ever made radians.

         180 degreeSin >>> 0.0"
        | angle |
        self isFinite ifFalse: [^Float nan].
        angle := self \\ 360.
        angle > 180 ifTrue: [^(angle - 180) degreeSin negated].
        ^(angle min: 180 - angle) degreesToRadians sin
    ]

    degreeCos [ ^self isFinite ifTrue: [(90 - (self abs \\ 360)) degreeSin] ifFalse: [Float nan] ]
    degreeTan [ ^self degreeSin / self degreeCos ]
    asSmallPositiveDegrees [ ^self \\ 360 ]

    asSmallAngleDegrees [
        "270 asSmallAngleDegrees >>> -90"
        ^180 - (180 - self \\ 360)
    ]

    "Interpolating"

    interpolateTo: aNumber at: proportion [
        "(10 interpolateTo: 20 at: 1/4) >>> (25/2)"
        ^self + (aNumber - self * proportion)
    ]

    "Private"

    errorUndefined: functionName from: low to: high [
        ^DomainError
            signal: functionName , ' is not defined for ' , (self printString contractTo: 40)
            from: low
            to: high
    ]

    errorUndefinedBelowZero: functionName [
        ^self errorUndefined: functionName from: 0 to: Float infinity
    ]

    checkRoot: degree [
        (degree isInteger and: [degree > 0]) ifFalse: [
            DomainError
                signal: 'The degree of a root is a positive integer, not ' , degree printString
                from: 1].
        (degree even and: [self < 0]) ifTrue: [self errorUndefinedBelowZero: 'An even root']
    ]
]
