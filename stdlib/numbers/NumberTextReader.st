Object subclass: NumberTextReader [
    "Reads a String for asNumber. Unlike a reader of a stream, its sender never sees what was left
     over, so it refuses a text whose number seems to go on.

     (NumberTextReader read: '1/2 cup') >>> (1/2)"
    | text stream |

    NumberTextReader class >> read: aString [ ^self new read: aString ]

    NumberTextReader class >> check: aString at: start [ ^self new check: aString at: start ]

    check: aString at: start [
        "For those who pick a number out of other text, and would take a part of 1,234 or 0x1F."
        text := aString.
        stream := aString readStream position: start - 1; yourself.
        stream peekFor: $-.
        self isAtGroupedOrHexDigits ifTrue: [^self refuse]
    ]

    read: aString [
        | isBracketed number |
        self check: aString at: 1.
        stream reset.
        isBracketed := stream peekFor: $(.
        number := Number readFrom: stream.
        (number isInteger and: [self isAtDigitAfterAnyOf: '/'])
            ifTrue: [number := number / (Number readFrom: (stream skip: 1; yourself))].
        self numberGoesOn ifTrue: [^self refuse].
        "Accountants bracket a negative amount, so only a fraction's brackets are clear."
        (isBracketed and: [(text includes: $/) not or: [(stream peekFor: $)) not]])
            ifTrue: [^self refuse].
        ^number
    ]

    "Private"

    numberGoesOn [
        ^(self isDigitAt: 1)
            or: [(self isAtDigitAfterAnyOf: ',./_''')
            or: [(text allButFirst: stream position) beginsWithAnyOf: #('.e' '.E' '/-')]]
    ]

    isAtGroupedOrHexDigits [
        | count mark |
        count := self digitCountAt: 1.
        mark := text at: stream position + count + 1 ifAbsent: [^false].
        (count = 1 and: [stream peek = $0 and: [mark = $x]]) ifTrue: [^true].
        ((count between: 1 and: 3) and: [(self digitCountAt: count + 2) = 3]) ifFalse: [^false].
        (#(16rA0 16r2019 16r202F) includes: mark codePoint) ifTrue: [^true].
        mark = $. ifFalse: [^',_'' ' includes: mark].
        "One point is a decimal point, unless another mark follows."
        ^(self isDigitAt: count + 6) and: [',.' includes: (text at: stream position + count + 5)]
    ]

    digitCountAt: offset [
        | count |
        count := 0.
        [self isDigitAt: offset + count] whileTrue: [count := count + 1].
        ^count
    ]

    isAtDigitAfterAnyOf: separators [
        ^(self isDigitAt: 2) and: [separators includes: stream peek]
    ]

    isDigitAt: offset [ ^(text at: stream position + offset ifAbsent: [^false]) isDigit ]

    refuse [
        ^self error: 'Reading a number failed: ' , text briefDescription
            , ' could mean several numbers. Write one as 1234.5, 1/2 or 16r1F'
    ]
]
