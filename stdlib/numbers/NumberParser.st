Object subclass: NumberParser [
    "Reads a number in Smalltalk's syntax, and leaves the stream just after it:

         [-] [base r [-]] digits [. digits] [e [+|-] digits | s [digits]]    or NaN, or [-]Infinity

     The instance variables and the steps have Pharo's names, since parsers for other syntaxes
     subclass this one. After each run of digits, nDigits is their count and lastNonZero the
     position of the last that is not 0.

     (NumberParser parse: '-1.5e2 and more') >>> -150.0"
    | sourceStream base neg integerPart fractionPart exponent scale nDigits lastNonZero failBlock
      maxExponent |

    NumberParser class >> on: aStringOrStream [ ^self new on: aStringOrStream ]
    NumberParser class >> parse: aStringOrStream [ ^(self on: aStringOrStream) nextNumber ]

    NumberParser class >> parse: aStringOrStream onError: aBlock [
        "aBlock may take the message and the position."
        ^(self on: aStringOrStream) failBlock: aBlock; nextNumber
    ]

    NumberParser class >> isNumber: aStringOrStream [
        "(NumberParser isNumber: '12 apples') >>> false"
        ^(self on: aStringOrStream) failBlock: [^false]; nextNumber; atEnd
    ]

    NumberParser class >> squeezeNumberOutOfString: aString [
        "(NumberParser squeezeNumberOutOfString: 'about 2.5 metres') >>> 2.5"
        ^self
            squeezeNumberOutOfString: aString
            onError: [self error: 'There is no number in ' , aString printString]
    ]

    NumberParser class >> squeezeNumberOutOfString: aString onError: aBlock [
        | stream |
        stream := aString readStream.
        0 to: aString size - 1 do: [:start |
            stream position: start.
            (self parse: stream onError: [nil]) ifNotNil: [:number |
                NumberTextReader check: aString at: start + 1.
                ^number]].
        ^aBlock value
    ]

    "Configuring"

    on: aStringOrStream [
        sourceStream := aStringOrStream isString
            ifTrue: [aStringOrStream readStream]
            ifFalse: [aStringOrStream].
        self beginNumberInBase: 10
    ]

    failBlock: aBlock [ failBlock := aBlock ]
    maxExponent [ ^maxExponent ifNil: [10000] ]
    maxExponent: anInteger [ maxExponent := anInteger ]
    allowPlusSign [ ^false ]
    allowPlusSignInExponent [ ^true ]
    exponentLetters [ ^'eEdq' ]
    atEnd [ ^sourceStream atEnd ]

    "Reading numbers"

    nextNumber [
        (self readSignAndDigitsInBase: 10) ifFalse: [^self readNamedFloatOrFail].
        ^self afterRadixDo: [self readRestOfNumber]
    ]

    nextNumberBase: radix [
        (self readSignAndDigitsInBase: radix) ifFalse: [^self readNamedFloatOrFail].
        ^self readRestOfNumber
    ]

    nextInteger [
        (self readSignAndDigitsInBase: 10) ifFalse: [^self expectedDigitInBase: 10].
        ^self afterRadixDo: [
            self readExponent.
            self signed: integerPart * (base raisedTo: exponent)]
    ]

    nextFraction [
        "(Fraction readFrom: '0.75') >>> (3/4)"
        | isBracketed value |
        isBracketed := sourceStream peekFor: $(.
        value := self nextExactNumber.
        (sourceStream peekFor: $/) ifTrue: [value := value / self nextExactNumber].
        (isBracketed and: [(sourceStream peekFor: $)) not]) ifTrue: [^self expected: 'a )'].
        ^value
    ]

    nextScaledDecimal [
        | places |
        (self readSignAndDigitsInBase: 10) ifFalse: [^self expectedDigitInBase: 10].
        places := self readPlacesAndExponent.
        (self readScaleWithDefaultNumberOfDigits: (places max: 0))
            ifFalse: [scale := places max: 0].
        ^(self exactValueWithPlaces: places) asScaledDecimal: scale
    ]

    "Reading digits"

    nextIntegerBase: radix [
        ^self nextIntegerBase: radix ifFail: [self expectedDigitInBase: radix]
    ]

    nextIntegerBase: radix ifFail: aBlock [
        ^(self readSignAndDigitsInBase: radix) ifTrue: [self signed: integerPart] ifFalse: aBlock
    ]

    nextUnsignedIntegerBase: radix [
        ^self nextUnsignedIntegerBase: radix ifFail: [self expectedDigitInBase: radix]
    ]

    nextUnsignedIntegerBase: radix ifFail: aBlock [
        ^(self nextUnsignedIntegerOrNilBase: radix) ifNil: [aBlock value]
    ]

    nextUnsignedIntegerOrNilBase: radix [
        | total digit |
        total := nDigits := lastNonZero := 0.
        [(digit := self nextDigitOrNilBase: radix) notNil] whileTrue: [
            total := total * radix + digit.
            nDigits = 40 ifTrue: [^self appendRemainingDigitsTo: total base: radix]].
        ^nDigits = 0 ifTrue: [nil] ifFalse: [total]
    ]

    "Steps"

    peekSignIsMinus [ ^self readSignAllowingPlus: self allowPlusSign ]

    readExponent [
        "Answer whether there is one. A letter with no digits after it is left unread."
        | start isNegative size |
        exponent := 0.
        (self atEnd not and: [self exponentLetters includes: sourceStream peek]) ifFalse: [^false].
        start := sourceStream position.
        sourceStream next.
        isNegative := self readSignAllowingPlus: self allowPlusSignInExponent.
        size := self nextUnsignedIntegerBase: 10 ifFail: [sourceStream position: start. ^false].
        size > self maxExponent ifTrue: [
            self expected: 'an exponent of at most ' , self maxExponent printString.
            ^false].
        exponent := isNegative ifTrue: [size negated] ifFalse: [size].
        ^true
    ]

    readScale [ ^self readScaleWithDefaultNumberOfDigits: 0 ]

    readScaleWithDefaultNumberOfDigits: places [
        "Answer whether there is one. An s that begins a word is left unread."
        scale := 0.
        (sourceStream peekFor: $s) ifFalse: [^false].
        (self atEnd not and: [sourceStream peek isLetter]) ifTrue: [sourceStream skip: -1. ^false].
        scale := self nextUnsignedIntegerBase: 10 ifFail: [places].
        ^true
    ]

    readNamedFloatOrFail [
        (neg not and: [self skipWord: 'Float nan']) ifTrue: [^Float nan].
        (neg not and: [self skipWord: 'Float infinity']) ifTrue: [
            neg := self skipWord: ' negated'.
            ^self signed: Float infinity].
        (self skipWord: 'Infinity') ifTrue: [^self signed: Float infinity].
        (neg not and: [self skipWord: 'NaN']) ifTrue: [^Float nan].
        ^self expectedDigitInBase: base
    ]

    readNumberWithFractionPartNumberOfTrailingZeroInIntegerPart: zeros [
        "The point has been read."
        | places |
        places := self readFractionDigits.
        places = 0 ifTrue: [^self signed: integerPart].
        (self readExponent not and: [self readScaleWithDefaultNumberOfDigits: places])
            ifTrue: [^self makeScaledDecimalWithPlaces: places].
        ^self signed: (self
            makeFloatFromMantissa: (self mantissaWithPlaces: places)
            exponent: exponent - places
            base: base)
    ]

    makeIntegerOrScaledInteger [
        self readExponent ifTrue: [^self signed: integerPart * (base raisedTo: exponent)].
        ^self readScale
            ifTrue: [(self signed: integerPart) asScaledDecimal: scale]
            ifFalse: [self signed: integerPart]
    ]

    makeIntegerOrScaledIntegerOrFloat [
        | number |
        number := self makeIntegerOrScaledInteger.
        ^number class == Fraction ifTrue: [number asFloat] ifFalse: [number]
    ]

    makeFloatFromMantissa: mantissa exponent: power base: radix [
        power >= 0 ifTrue: [^(mantissa * (radix raisedTo: power)) asFloat].
        ^mantissa asFloatDividedBy: (radix raisedTo: power negated)
    ]

    makeScaledDecimalWithNumberOfNonZeroFractionDigits: significant
            andNumberOfTrailingZeroInFractionPart: zeros [
        ^self makeScaledDecimalWithPlaces: significant + zeros
    ]

    expected: aString [
        | message |
        message := aString , ' expected'.
        failBlock ifNil: [^self error: 'Reading a number failed: ' , message].
        ^failBlock cull: message cull: sourceStream position + 1
    ]

    "Private"

    beginNumberInBase: radix [
        base := radix.
        neg := false.
        integerPart := fractionPart := exponent := scale := 0
    ]

    nextDigitOrNilBase: radix [
        | digit |
        digit := (sourceStream peek ifNil: [^nil]) digitValue.
        (digit < 0 or: [digit >= radix]) ifTrue: [^nil].
        sourceStream next.
        nDigits := nDigits + 1.
        digit > 0 ifTrue: [lastNonZero := nDigits].
        ^digit
    ]

    appendRemainingDigitsTo: anInteger base: radix [
        "Multiplying once for each digit of a long number would take quadratic time."
        | digits digit |
        digits := WriteStream on: String new.
        digits nextPutAll: (anInteger printStringBase: radix).
        [(digit := self nextDigitOrNilBase: radix) notNil]
            whileTrue: [digits nextPut: digit asCharacterDigit].
        ^Integer fromDigits: digits contents base: radix
    ]

    readSignAndDigitsInBase: radix [
        "Answer whether there were digits."
        self beginNumberInBase: radix.
        neg := self peekSignIsMinus.
        integerPart := self nextUnsignedIntegerOrNilBase: radix.
        ^integerPart notNil
    ]

    readSignAllowingPlus: allowsPlus [
        (allowsPlus and: [sourceStream peekFor: $+]) ifTrue: [^false].
        ^sourceStream peekFor: $-
    ]

    afterRadixDo: aBlock [
        "If an r follows, the digits so far were the base, and the number begins again."
        | wasNegative |
        (sourceStream peekFor: $r) ifFalse: [^aBlock value].
        (integerPart between: 2 and: 36) ifFalse: [^self expected: 'a radix from 2 to 36'].
        wasNegative := neg.
        (self readSignAndDigitsInBase: integerPart) ifFalse: [^self expectedDigitInBase: base].
        neg := neg ~= wasNegative.
        ^aBlock value
    ]

    readRestOfNumber [
        (sourceStream peekFor: $.) ifFalse: [^self makeIntegerOrScaledIntegerOrFloat].
        ^self readNumberWithFractionPartNumberOfTrailingZeroInIntegerPart: nDigits - lastNonZero
    ]

    readFractionDigits [
        "Answer how many there are. A point with none after it ends a sentence, so give it back."
        fractionPart := self nextUnsignedIntegerBase: base ifFail: [sourceStream skip: -1. 0].
        ^nDigits
    ]

    skipWord: aString [
        | start |
        start := sourceStream position.
        (aString allSatisfy: [:each | sourceStream peekFor: each]) ifTrue: [^true].
        sourceStream position: start.
        ^false
    ]

    mantissaWithPlaces: places [ ^integerPart * (base raisedTo: places) + fractionPart ]

    nextExactNumber [
        (self readSignAndDigitsInBase: 10) ifFalse: [^self expectedDigitInBase: 10].
        ^self afterRadixDo: [self exactValueWithPlaces: self readPlacesAndExponent]
    ]

    readPlacesAndExponent [
        "Answer how many places the number has, once the exponent has moved the point."
        | places |
        places := (sourceStream peekFor: $.) ifTrue: [self readFractionDigits] ifFalse: [0].
        self readExponent.
        ^places - exponent
    ]

    exactValueWithPlaces: places [
        ^self signed: (self mantissaWithPlaces: places + exponent) / (base raisedTo: places)
    ]

    makeScaledDecimalWithPlaces: places [
        ^(self exactValueWithPlaces: places) asScaledDecimal: scale
    ]

    signed: magnitude [ ^neg ifTrue: [magnitude negated] ifFalse: [magnitude] ]

    expectedDigitInBase: radix [
        ^self expected: 'a digit between 0 and ' , ((radix min: 36) - 1 printStringBase: 36)
    ]
]
