Object subclass: Log [
    "Writes a line to standard error for each message: the time in UTC, the level, the process and
     the text. A line is written whole, and control characters in it are escaped, so that no text
     can pass for a second line. A message is any object, or a block that answers one: a block is
     evaluated only if its level is shown.

     (Log shows: #debug) >>> false"
    Threshold := nil.
    LatestSecond := nil.

    Log class >> debug: message [ self log: message at: #debug ]
    Log class >> info: message [ self log: message at: #info ]
    Log class >> warning: message [ self log: message at: #warning ]
    Log class >> warn: message [ self warning: message ]

    Log class >> error: message [
        "Unlike any other object's error:, this signals nothing."
        self log: message at: #error
    ]

    Log class >> log: message at: level [
        (self shows: level) ifFalse: [^self].
        Smalltalk writeError: (self lineFor: (self textOf: message) at: level)
    ]

    "Levels"

    Log class >> levels [ ^#(debug info warning error off) ]

    Log class >> level [ ^Threshold ifNil: [#info] ]

    Log class >> level: level [
        "Show only messages at this level or above."
        Threshold := self levels at: (self rankOf: level)
    ]

    Log class >> shows: level [
        ^(self rankOf: level) >= (self rankOf: self level) and: [self level ~~ #off]
    ]

    "Private"

    Log class >> rankOf: level [
        ^self levels indexOf: level ifAbsent: [
            InvalidArgument signal: 'A log level is #debug, #info, #warning, #error or #off, not '
                , level briefDescription]
    ]

    Log class >> textOf: message [
        | object |
        object := message isBlock ifTrue: [message value] ifFalse: [message].
        ^object isString ifTrue: [object] ifFalse: [object printString]
    ]

    Log class >> lineFor: text at: level [
        ^String streamContents: [:line |
            self printTime: Time unixMicroseconds // 1000 on: line.
            line space; nextPutAll: level asUppercase; space.
            line nextPutAll: '<0.'; print: Processor activeProcess pid; nextPutAll: '.0> '.
            text do: [:each | self escape: each on: line].
            line lf]
    ]

    Log class >> printTime: milliseconds on: line [
        line nextPutAll: (self textForSecond: milliseconds // 1000); nextPut: $..
        line nextPutAll: (milliseconds \\ 1000 printPaddedWith: $0 to: 3); nextPut: $Z
    ]

    Log class >> textForSecond: count [
        | latest |
        latest := LatestSecond.
        (latest notNil and: [latest key = count]) ifFalse: [
            LatestSecond := latest :=
                count -> ((DateAndTime unixEpoch + count seconds) printString first: 19)].
        ^latest value
    ]

    Log class >> escape: aCharacter on: line [
        | code |
        code := aCharacter codePoint.
        (self isHarmless: code) ifTrue: [^line nextPut: aCharacter].
        line nextPut: $\.
        code = 9 ifTrue: [^line nextPut: $t].
        code = 10 ifTrue: [^line nextPut: $n].
        code = 13 ifTrue: [^line nextPut: $r].
        line nextPut: $u; nextPutAll: (code printPaddedWith: $0 to: 4 base: 16)
    ]

    Log class >> isHarmless: code [
        "Beyond the controls, Unicode has two line separators, and marks that reverse the text."
        code < 16rA0 ifTrue: [^code between: 32 and: 126].
        ^((code between: 16r2028 and: 16r202E) or: [code between: 16r2066 and: 16r2069]) not
    ]
]
