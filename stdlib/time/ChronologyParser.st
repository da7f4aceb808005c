Object subclass: ChronologyParser [
    "What the readers of dates and of times share: a stream, and steps that say what they missed."
    | stream |

    ChronologyParser class >> on: aStringOrStream [ ^self new setSource: aStringOrStream ]

    finish [
        stream skipSeparators.
        stream atEnd ifFalse: [self expected: 'the end']
    ]

    "Steps"

    errorClass [ ^self subclassResponsibility ]

    expected: what [
        | found |
        found := stream atEnd ifTrue: ['the end'] ifFalse: [stream peek asString printString].
        ^self errorClass signal: ('Expected {1} at position {2}, but found {3}'
            format: {what. stream position + 1. found})
    ]

    expect: aCharacter [
        (stream peekFor: aCharacter) ifFalse: [self expected: aCharacter asString printString]
    ]

    atDigit [ ^stream atEnd not and: [stream peek between: $0 and: $9] ]
    atLetter [ ^stream atEnd not and: [stream peek isLetter] ]
    atAnyOf: characters [ ^stream atEnd not and: [characters includes: stream peek] ]

    nextDigits: what [
        self atDigit ifFalse: [^self expected: what].
        ^String streamContents: [:digits | [self atDigit] whileTrue: [digits nextPut: stream next]]
    ]

    nextInteger: what [
        "Adding digits one by one to a large integer would take quadratic time."
        | total rest |
        self atDigit ifFalse: [^self expected: what].
        total := 0.
        18 timesRepeat: [
            total := total * 10 + stream next digitValue.
            self atDigit ifFalse: [^total]].
        rest := self nextDigits: what.
        ^total * (10 raisedTo: rest size) + rest asNumber
    ]

    nextInteger: what digits: count [
        | total |
        total := 0.
        count timesRepeat: [
            self atDigit ifFalse: [self expected: count printString , ' digits of ' , what].
            total := total * 10 + stream next digitValue].
        ^total
    ]

    "Private"

    setSource: aStringOrStream [
        stream := aStringOrStream isString
            ifTrue: [aStringOrStream readStream]
            ifFalse: [aStringOrStream]
    ]
]
