Integer extend [
    "Private. A primitive fails rather than take long. A worker thread then does the calculation,
     and only the process that asked for it waits."

    calculate: selector with: anInteger ifRefused: aBlock [
        ^self calculate: selector with: anInteger with: 0 ifRefused: aBlock
    ]

    calculate: selector with: second with: third ifRefused: aBlock [
        ^(self calculateOnWorker: selector with: second with: third) ifNil: aBlock
    ]

    calculateOnWorker: selector with: second with: third [
        <primitive: 'integerCalculateOnWorker'>
        ^nil
    ]

    calculate: selector withInteger: anObject [
        ^self calculate: selector with: anObject ifRefused: [
            self errorNeedsInteger: anObject for: selector]
    ]

    divide: selector by: aNumber ifNotInteger: aBlock [
        aNumber == 0 ifTrue: [^ZeroDivide signalWithDividend: self].
        aNumber isInteger ifFalse: [^aBlock value].
        ^self calculate: selector withInteger: aNumber
    ]

    asFloatDividedByLong: divisor [
        "Some seventy bits of the quotient, and one for whether there are more, round as all would."
        | scale dividend quotient |
        scale := divisor highBit - self highBitOfMagnitude + 70.
        self = 0 ifTrue: [^0.0].
        scale > 1200 ifTrue: [^0.0 * self sign].
        scale < -1200 ifTrue: [^Float infinity * self sign].
        dividend := self abs bitShift: scale.
        quotient := dividend // divisor.
        quotient := quotient * 2 + ((quotient * divisor = dividend and: [self lowBit + scale > 0])
            ifTrue: [0]
            ifFalse: [1]).
        ^(quotient * self sign * (2 raisedTo: -1 - scale)) asFloat
    ]

    "Private. Long numerals are split in halves, at powers that are each the square of the last."

    Integer class >> shortNumeralSize [ ^64 ]

    Integer class >> powersOf: base forDigits: count [
        | powers |
        powers := OrderedCollection with: (base raisedTo: self shortNumeralSize).
        [self shortNumeralSize << powers size < count] whileTrue: [powers add: powers last squared].
        ^powers
    ]

    Integer class >> fromManyDigits: aString base: base [
        | powers |
        powers := self powersOf: base forDigits: aString size.
        ^self fromDigits: aString base: base powers: powers level: powers size
    ]

    Integer class >> fromDigits: aString base: base powers: powers level: level [
        | low high |
        level = 0 ifTrue: [^self fromDigits: aString base: base].
        low := self shortNumeralSize << (level - 1) min: aString size.
        high := low = aString size ifTrue: [0] ifFalse: [
            self fromDigits: (aString allButLast: low) base: base powers: powers level: level - 1].
        ^(high = 0 ifTrue: [0] ifFalse: [high * (powers at: level)])
            + (self fromDigits: (aString last: low) base: base powers: powers level: level - 1)
    ]

    manyDigitsInBase: base [
        | digits powers |
        digits := String new: (self highBitOfMagnitude / base log2) ceiling + 2 withAll: $0.
        powers := Integer powersOf: base forDigits: digits size - 2.
        self abs putDigitsIn: digits endingAt: digits size base: base powers: powers.
        digits := digits trimLeft: [:each | each = $0].
        ^self < 0 ifTrue: ['-' , digits] ifFalse: [digits]
    ]

    putDigitsIn: digits endingAt: last base: base powers: powers [
        | level high text |
        self highBit <= 16384 ifTrue: [
            text := self printStringBase: base.
            ^digits placeText: text from: 1 to: text size at: last - text size + 1].
        level := powers findLast: [:each | each <= self].
        high := self // (powers at: level).
        self - (high * (powers at: level))
            putDigitsIn: digits endingAt: last base: base powers: powers.
        high
            putDigitsIn: digits endingAt: last - (Integer shortNumeralSize << (level - 1))
            base: base powers: powers
    ]
]
