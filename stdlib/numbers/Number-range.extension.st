Number extend [
    "Private: integers and fractions that are too large or too small to be floats, though a result
     need not be. Each is taken as a float near 1, times a power of two."

    isWithinFloatRange [ ^true ]

    binaryExponent [ ^self numerator highBitOfMagnitude - self denominator highBit ]

    binaryMantissa [
        | shift |
        shift := self binaryExponent.
        ^self numerator << (0 - shift max: 0) asFloatDividedBy: self denominator << (shift max: 0)
    ]

    beyondFloatRangeLog: selector ofTwo: exactLogOfTwo [
        self < 0 ifTrue: [^self errorUndefinedBelowZero: selector].
        ^(self binaryExponent * exactLogOfTwo + (self binaryMantissa perform: selector) asFraction)
            asFloat
    ]

    rationalRaisedToFloat: exponent [
        self isWithinFloatRange ifTrue: [^self asFloat raisedToFloat: exponent].
        "The power of my sign is 1 or -1, or else signals that there is no such power."
        ^(self sign raisedToFloat: exponent) * (self abs beyondFloatRangeRaisedTo: exponent)
    ]

    beyondFloatRangeRaisedTo: exponent [
        "I am positive. Any power of me past the fourth is infinite or zero, as that one is."
        | power twos |
        exponent isNaN ifTrue: [^exponent].
        power := (exponent min: 4 max: -4) asFraction.
        twos := self binaryExponent * power.
        ^(self binaryMantissa raisedToFloat: power asFloat)
            * (2.0 raisedToFloat: (twos - twos rounded) asFloat) timesTwoPower: twos rounded
    ]

    beyondFloatRangeWith: aFloat do: operation [
        "Beside an infinity or NaN only my sign matters."
        aFloat isFinite ifFalse: [^operation value: self sign asFloat value: aFloat].
        ^(operation value: self asFraction value: aFloat asFraction) asFloat
    ]
]
