Integer extend [
    "Printing in a base"

    printOn: aStream base: base [ aStream nextPutAll: (self printStringBase: base) ]

    printStringBase: base [
        <primitive: 'numeralPrintInBase'>
        (base isInteger and: [base between: 2 and: 36]) ifFalse: [^self checkBase: base].
        ^self manyDigitsInBase: base
    ]

    radix: base [ ^self printStringBase: base ]
    printStringHex [ ^self printStringBase: 16 ]

    printStringRadix: base [
        "(10 printStringRadix: 10) >>> '10r10'"
        ^(self < 0 ifTrue: ['-'] ifFalse: ['']) , base printString , 'r' , (self abs radix: base)
    ]

    storeOn: aStream base: base [ self storeOn: aStream withRadix: base ]
    storeStringHex [ ^self storeStringBase: 16 ]

    hex [
        "255 hex >>> '16rFF'"
        ^self storeStringHex
    ]

    asHexString [ ^self printStringHex ]
    asHexDigit [ ^'0123456789ABCDEF' at: self + 1 ]

    "Padding"

    printPaddedWith: aCharacter to: width [
        "(-7 printPaddedWith: $0 to: 4) >>> '-007'"
        ^self printPaddedWith: aCharacter to: width base: 10
    ]

    printPaddedWith: aCharacter to: width base: base [
        | digits padding |
        digits := self printStringBase: base.
        digits size >= width ifTrue: [^digits].
        padding := String new: width - digits size withAll: aCharacter.
        (self < 0 and: [aCharacter = $0]) ifTrue: [^'-' , padding , digits allButFirst].
        ^padding , digits
    ]

    printStringBase: base length: width padded: withZeros [
        ^self printPaddedWith: (withZeros ifTrue: [$0] ifFalse: [$ ]) to: width base: base
    ]

    printOn: aStream base: base length: width padded: withZeros [
        aStream nextPutAll: (self printStringBase: base length: width padded: withZeros)
    ]

    printOn: aStream base: base nDigits: width [
        self printOn: aStream base: base length: width padded: true
    ]

    printOn: aStream paddedWith: aCharacter to: width base: base [
        aStream nextPutAll: (self printPaddedWith: aCharacter to: width base: base)
    ]

    printStringBase: base nDigits: width [ ^self printPaddedWith: $0 to: width base: base ]
    printStringLength: width [ ^self printStringLength: width padded: false ]
    printStringPadded: width [ ^self printStringLength: width padded: true ]

    printStringLength: width padded: withZeros [
        ^self printStringBase: 10 length: width padded: withZeros
    ]

    storeStringBase: base length: width padded: withZeros [
        | prefix |
        withZeros ifFalse: [^(self storeStringBase: base) padLeftTo: width].
        prefix := (self sign storeStringBase: base) allButLast.
        ^prefix , (self abs printStringBase: base nDigits: width - prefix size)
    ]

    storeOn: aStream base: base length: width padded: withZeros [
        aStream nextPutAll: (self storeStringBase: base length: width padded: withZeros)
    ]

    asTwoCharacterString [ ^(self printStringPadded: 2) first: 2 ]

    "Digits"

    numberOfDigits [ ^self numberOfDigitsInBase: 10 ]
    numberOfDigitsInBase: base [ ^(self abs printStringBase: base) size ]
    decimalDigitLength [ ^self numberOfDigits ]
    decimalDigitAt: index [ ^self digitAt: index base: 10 ]

    digitAt: index base: base [
        "The lowest digit has the index 1.

         (1987 digitAt: 3 base: 10) >>> 9"
        ^self abs // (base raisedTo: index - 1) \\ base
    ]

    "Grouping digits"

    asStringWithCommas [
        "-1234567 asStringWithCommas >>> '-1,234,567'"
        ^String streamContents: [:stream | self printWithCommasOn: stream]
    ]

    asStringWithCommasSigned [
        ^String streamContents: [:stream | self printWithCommasSignedOn: stream]
    ]

    printWithCommasOn: aStream [
        self printSeparatedBy: $, every: 3 signed: false base: 10 on: aStream
    ]

    printWithCommasSignedOn: aStream [
        self printSeparatedBy: $, every: 3 signed: true base: 10 on: aStream
    ]

    printSeparatedBy: separator every: groupSize signed: showsPlus base: base on: aStream [
        | digits |
        self < 0 ifTrue: [aStream nextPut: $-] ifFalse: [showsPlus ifTrue: [aStream nextPut: $+]].
        digits := self abs printStringBase: base.
        1 to: digits size do: [:index |
            (index > 1 and: [digits size - index + 1 \\ groupSize = 0])
                ifTrue: [aStream << separator].
            aStream nextPut: (digits at: index)]
    ]

    "Words"

    printStringRoman [
        "1994 printStringRoman >>> 'MCMXCIV'"
        ^String streamContents: [:stream | self printRomanOn: stream]
    ]

    printRomanOn: aStream [
        | rest |
        self < 0 ifTrue: [aStream nextPut: $-].
        rest := self abs.
        #(1000 M 900 CM 500 D 400 CD 100 C 90 XC 50 L 40 XL 10 X 9 IX 5 V 4 IV 1 I)
            pairsDo: [:worth :numeral |
                rest // worth timesRepeat: [aStream nextPutAll: numeral].
                rest := rest \\ worth]
    ]

    asWords [
        "1042 asWords >>> 'one thousand, forty-two'"
        | scales scale |
        self < 0 ifTrue: [^'negative ' , self negated asWords].
        self < 1000 ifTrue: [^self wordsBelowThousand].
        scales := #(thousand million billion trillion quadrillion quintillion sextillion septillion
            octillion nonillion decillion undecillion duodecillion tredecillion quattuordecillion
            quindecillion sexdecillion septendecillion octodecillion novemdecillion vigintillion).
        scale := self numberOfDigits - 1 // 3 min: scales size.
        ^self wordsCounting: (1000 raisedTo: scale) named: (scales at: scale) then: ', '
    ]

    "Private"

    wordsBelowThousand [
        | tens |
        self >= 100 ifTrue: [^self wordsCounting: 100 named: 'hundred' then: ' '].
        self < 20 ifTrue: [
            ^(#(zero one two three four five six seven eight nine ten eleven twelve thirteen
                fourteen fifteen sixteen seventeen eighteen nineteen) at: self + 1) asString].
        tens := #(twenty thirty forty fifty sixty seventy eighty ninety) at: self // 10 - 1.
        tens := tens asString.
        ^self \\ 10 = 0 ifTrue: [tens] ifFalse: [tens , '-' , (self \\ 10) asWords]
    ]

    wordsCounting: unit named: unitName then: separator [
        | words |
        words := (self // unit) asWords , ' ' , unitName.
        ^self \\ unit = 0 ifTrue: [words] ifFalse: [words , separator , (self \\ unit) asWords]
    ]
]
