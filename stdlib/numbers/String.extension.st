String extend [
    "Reading numbers"

    asNumber [
        "Answer the number that I begin with, in Smalltalk's syntax.

         '16r1F apples' asNumber >>> 31"
        <primitive: 'numeralParseDecimal'>
        ^Number readFrom: self
    ]

    squeezeOutNumber [
        "'about 2.5 kg' squeezeOutNumber >>> 2.5"
        ^Number squeezeNumberOutOfString: self
    ]

    asInteger [
        "Answer the first run of digits in me, with its sign, or nil.

         'from -12.5' asInteger >>> -12
         'abc' asInteger >>> nil"
        ^self asSignedInteger
    ]

    asSignedInteger [
        <primitive: 'numeralParseInteger'>
        1 to: self size do: [:start |
            (self at: start) isDigit ifTrue: [
                | magnitude |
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
