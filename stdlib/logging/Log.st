Object subclass: Log [
    "Writes a line to standard error for each message: the time in UTC, the level, the process and
     the text. A line is written whole, and control characters in it are escaped, so that no text
     can pass for a second line. A message is any object, or a block that answers one: a block is
     evaluated only if its level is shown.

     (Log shows: #debug) >>> false"
    Threshold := nil.
    Format := nil.
    LatestSecond := nil.

    Log class >> debug: message [ self log: message at: #debug ]
    Log class >> info: message [ self log: message at: #info ]
    Log class >> warning: message [ self log: message at: #warning ]
    Log class >> warn: message [ self warning: message ]

    Log class >> error: message [
        "Unlike any other object's error:, this signals nothing."
        self log: message at: #error
    ]

    Log class >> log: message at: level [ self log: message with: #() at: level ]

    "With fields, which are Associations or a Dictionary"

    Log class >> debug: message with: fields [ self log: message with: fields at: #debug ]
    Log class >> info: message with: fields [ self log: message with: fields at: #info ]
    Log class >> warning: message with: fields [ self log: message with: fields at: #warning ]
    Log class >> error: message with: fields [ self log: message with: fields at: #error ]

    Log class >> log: message with: fields at: level [
        | text pairs |
        (self shows: level) ifFalse: [^self].
        text := self textOf: message.
        pairs := fields isDictionary ifTrue: [fields associations] ifFalse: [fields].
        Smalltalk writeError: (String streamContents: [:line |
            self isJson
                ifTrue: [self printJson: text with: pairs at: level on: line]
                ifFalse: [self print: text with: pairs at: level on: line].
            line lf])
    ]

    "Formats"

    Log class >> format [ ^Format ifNil: [#text] ]

    Log class >> format: name [
        Format := #(text json) detect: [:each | each = name] ifNone: [
            InvalidArgument signal: 'A log''s format is #text or #json, not ' , name briefDescription]
    ]

    Log class >> isJson [ ^Format == #json ]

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

    Log class >> print: text with: pairs at: level on: line [
        self printTime: Time unixMicroseconds // 1000 on: line.
        line space; nextPutAll: level asUppercase; space.
        Process print: Processor activeProcess pid on: line.
        line space.
        self printEscaped: text on: line.
        pairs do: [:each | line space. self printEscaped: each key asString , '=' , (self jsonOf: each value) on: line]
    ]

    Log class >> printJson: text with: pairs at: level on: line [
        "No field can take the place of the line's own."
        line nextPutAll: '{"time":"'.
        self printTime: Time unixMicroseconds // 1000 on: line.
        line nextPutAll: '","level":"'; nextPutAll: level; nextPutAll: '","pid":'; print: Processor activeProcess pid.
        RequestTrace id ifNotNil: [:id | self printField: 'trace' value: id on: line].
        self printField: 'message' value: text on: line.
        pairs do: [:each | | name |
            name := each key asString.
            (#('time' 'level' 'pid' 'trace' 'message') includes: name) ifTrue: [name := 'field_' , name].
            self printField: name value: each value on: line].
        line nextPut: $}
    ]

    Log class >> printField: name value: value on: line [
        line nextPut: $,.
        self printEscaped: (self jsonOf: name) , ':' , (self jsonOf: value) on: line
    ]

    Log class >> jsonOf: anObject [ ^[Json print: anObject] on: JsonError do: [:error | Json print: anObject printString] ]

    Log class >> printEscaped: text on: line [ text do: [:each | self escape: each on: line] ]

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
