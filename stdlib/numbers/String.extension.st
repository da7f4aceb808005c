String extend [
    "Reading numbers"

    asNumber [
        "Answer the number that I begin with, in Smalltalk's syntax or as a fraction prints. Words
         may follow it, but not what looks like more of the number, as in 1,234 or 0x1F.

         '16r1F apples' asNumber >>> 31
         '(3/4)' asNumber >>> (3/4)"
        <primitive: 'numeralParseDecimal'>
        ^NumberTextReader read: self
    ]

    squeezeOutNumber [
        "'about 2.5 kg' squeezeOutNumber >>> 2.5"
        ^Number squeezeNumberOutOfString: self
    ]

    asInteger [
        "Answer the integer part of the number that I am. If I am not wholly one, answer the first
         run of digits in me, with its sign, or nil. Digits in groups, as in 1,234, are an error.

         'from -12.5' asInteger >>> -12
         '1.25e6' asInteger >>> 1250000
         'abc' asInteger >>> nil"
        ^self asSignedInteger
    ]

    asSignedInteger [
        <primitive: 'numeralParseInteger'>
        1 to: self size do: [:start |
            (self at: start) isDigit ifTrue: [
                | magnitude |
                (start <= 2 and: [self isAllDigits not and: [NumberParser isNumber: self]])
                    ifTrue: [^(Fraction readFrom: self) truncated].
                NumberTextReader check: self at: start.
                magnitude := self readDigitsAt: start.
                (start > 1 and: [(self at: start - 1) = $-]) ifTrue: [^magnitude negated].
                ^magnitude]].
        ^nil
    ]

    asUnsignedInteger [ ^self asSignedInteger ifNotNil: [:integer | integer abs] ]

    asUUID [ ^UUID fromString: self ]

    readDigitsAt: start [
        | stop |
        stop := start.
        [stop < self size and: [(self at: stop + 1) isDigit]] whileTrue: [stop := stop + 1].
        ^Integer fromDigits: (self copyFrom: start to: stop) base: 10
    ]

    romanNumber [
        "'MCMXIV' romanNumber >>> 1914"
        | total largest |
        total := largest := 0.
        self reverseDo: [:each |
            | worth |
            each = $- ifTrue: [^total negated].
            worth := #(nil 1 5 10 50 100 500 1000) at: ('IVXLCDM' indexOf: each asUppercase) + 1.
            worth ifNil: [^self error: self printString , ' is not a Roman numeral'].
            total := worth < largest ifTrue: [total - worth] ifFalse: [total + worth].
            largest := largest max: worth].
        ^total
    ]

    adaptToNumber: aNumber andSend: selector [
        "3 + '4' >>> 7"
        ^aNumber perform: selector with: self asNumber
    ]
]
