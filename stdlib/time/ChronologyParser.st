Object subclass: ChronologyParser [
    "What the readers of dates and of times share: a stream, and steps that say what they missed."
    | stream readsToEnd |

    ChronologyParser class >> on: aStringOrStream [ ^self new setSource: aStringOrStream ]

    read: aBlock [
        "Answer what the block reads with me. A stream keeps the rest, but a String must have none."
        | result |
        result := aBlock value: self.
        readsToEnd ifTrue: [self finish].
        ^result
    ]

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

    nextLetters [
        ^String streamContents: [:word | [self atLetter] whileTrue: [word nextPut: stream next]]
    ]

    skipLetter: aCharacter [
        "Answer whether it is next, in either case."
        ^(stream peekFor: aCharacter) or: [stream peekFor: aCharacter asLowercase]
    ]

    nextInteger: what [ ^(self nextDigits: what) asNumber ]

    nextInteger: what digits: count [ ^(self next: count digitsOf: what) asNumber ]

    next: count digitsOf: what [
        ^String streamContents: [:digits |
            count timesRepeat: [
                self atDigit ifFalse: [self expected: count printString , ' digits of ' , what].
                digits nextPut: stream next]]
    ]

    "Private"

    setSource: aStringOrStream [
        readsToEnd := aStringOrStream isString.
        stream := readsToEnd ifTrue: [aStringOrStream readStream] ifFalse: [aStringOrStream]
    ]
]
