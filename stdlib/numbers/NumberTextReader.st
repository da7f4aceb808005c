Object subclass: NumberTextReader [
    "Reads a String for asNumber. Unlike a reader of a stream, its sender never sees what was left
     over, so it refuses a text whose number seems to go on.

     (NumberTextReader read: '1/2 cup') >>> (1/2)"
    | text stream |

    NumberTextReader class >> read: aString [ ^self new read: aString ]

    read: aString [
        | isBracketed number |
        text := aString.
        stream := aString readStream.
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
            or: [((text allButFirst: stream position) beginsWithAnyOf: #('.e' '.E' '/-'))
            or: [text beginsWithAnyOf: #('0x' '-0x')]]]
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
