Object subclass: DatePatternReading [
    "What a DatePattern has found in a text, by letter. All of the text must fit, and what is not
     there is never guessed, apart from a time of midnight and the local zone. `position` counts
     the characters of `input` that have been read."
    | text source input position found |
    DatePatternReading class >> of: aString by: parts source: pattern [
        ^self basicNew read: aString by: parts source: pattern
    ]

    asDate [
        self julianDay.
        ^Date year: (self require: $y) month: (self require: $M) day: (self require: $d)
    ]

    asTime [
        ^Time
            hour: self hour
            minute: ((self at: $m) ifNil: [0])
            second: ((self at: $s) ifNil: [0])
            nanoSecond: ((self at: $S) ifNil: [0])
    ]

    asDateAndTime [
        ^(self at: $X)
            ifNil: [(DateAndTime julianDayNumber: self julianDay) + self asTime translateToZone: DateAndTime localTimeZone]
            ifNotNil: [:minutes | (DateAndTime julianDayNumber: self julianDay offset: minutes minutes) + self asTime]
    ]

    "Private: reading"

    read: aString by: parts source: pattern [
        text := aString.
        source := pattern.
        input := aString trimBoth.
        position := 0.
        found := Array new: 11.
        parts withIndexDo: [:each :index |
            each isString
                ifTrue: [self expect: each]
                ifFalse: [self read: each key count: each value isFixed: (parts at: index + 1 ifAbsent: ['']) isString not]].
        position < input size ifTrue: [self refuse: 'more follows: ' , (input allButFirst: position) printString]
    ]

    peek [ ^position < input size ifTrue: [input at: position + 1] ]
    take: aCharacter [ ^self peek == aCharacter and: [position := position + 1. true] ]
    isAtDigit [ ^position < input size and: [(input at: position + 1) codePoint between: 48 and: 57] ]

    take: count of: aString [
        "Answer whether so many of its characters are next, in any case."
        position + count > input size ifTrue: [^false].
        1 to: count do: [:index | | mine theirs |
            mine := input at: position + index.
            theirs := aString at: index.
            (mine == theirs or: [mine asLowercase == theirs asLowercase]) ifFalse: [^false]].
        position := position + count.
        ^true
    ]

    expect: literal [
        (self take: literal size of: literal) ifFalse: [self refuse: literal printString , ' is missing'].
        (literal size = 1 and: [literal first == Character space]) ifTrue: [
            [position < input size and: [self peek isSeparator]] whileTrue: [position := position + 1]]
    ]

    read: letter count: count isFixed: isFixed [
        | start number |
        letter == $E ifTrue: [^self at: $E put: (self nextOf: Date dayNames)].
        letter == $a ifTrue: [^self at: $a put: (self nextOf: #('AM' 'PM'))].
        (letter == $M and: [count > 2]) ifTrue: [^self at: $M put: (self nextOf: Date monthNames)].
        (letter == $X or: [letter == $Z]) ifTrue: [^self at: $X put: self nextOffset].
        start := position.
        number := self nextNumberUpTo: (isFixed ifTrue: [count] ifFalse: [9]).
        letter == $S ifTrue: [^self at: $S put: number * 1e9 // (10 raisedTo: position - start)].
        (letter == $y and: [count > 1 and: [position - start ~= count]]) ifTrue: [self refuse: 'its year does not have ' , count printString , ' digits'].
        self at: letter put: ((letter == $y and: [count = 2]) ifTrue: [number - 69 \\ 100 + 1969] ifFalse: [number])
    ]

    nextNumberUpTo: mostDigits [
        | number end |
        self isAtDigit ifFalse: [self refuse: 'a number is missing'].
        number := 0.
        end := position + mostDigits.
        [position < end and: [self isAtDigit]] whileTrue: [number := number * 10 + (input at: (position := position + 1)) codePoint - 48].
        ^number
    ]

    nextOf: names [
        "Answer the index of a name, which may be whole or have three letters, in any case."
        names withIndexDo: [:name :index |
            (self take: (3 min: name size) of: name) ifTrue: [ | short |
                short := position.
                position := position - (3 min: name size).
                (self take: name size of: name) ifFalse: [position := short].
                ^index]].
        ^self refuse: 'a name such as ' , names first , ' is missing'
    ]

    nextOffset [
        | sign hours minutes |
        ((self take: $Z) or: [self take: $z]) ifTrue: [^0].
        sign := (self take: $-) ifTrue: [-1] ifFalse: [self expect: '+'. 1].
        hours := self nextNumberUpTo: 2.
        minutes := ((self take: $:) or: [self isAtDigit]) ifTrue: [self nextNumberUpTo: 2] ifFalse: [0].
        (hours < 24 and: [minutes < 60]) ifFalse: [self refuse: 'its offset is out of range'].
        ^sign * (hours * 60 + minutes)
    ]

    "Private: what was found"

    at: letter [ ^found at: (self slotFor: letter) ]
    at: letter put: number [ found at: (self slotFor: letter) put: number ]
    slotFor: letter [ ^'yMdHmsXSEha' indexOf: letter ]
    require: letter [ ^(self at: letter) ifNil: [self refuse: 'the pattern has no ' , letter asString] ]

    julianDay [
        | day weekday |
        day := Calendar julianDayOfYear: (self require: $y) month: (self require: $M) day: (self require: $d).
        (self at: $E) ifNotNil: [:named |
            weekday := (DateAndTime julianDayNumber: day) dayOfWeek.
            named = weekday ifFalse: [self refuse: 'that day is a ' , (Week nameOfDay: weekday)]].
        ^day
    ]

    hour [
        | onDial |
        onDial := (self at: $h) ifNil: [^(self at: $H) ifNil: [0]].
        (onDial between: 1 and: 12) ifFalse: [self refuse: 'its hour is not from 1 to 12'].
        ^onDial \\ 12 + ((self require: $a) - 1 * 12)
    ]

    refuse: reason [
        ^DateError signal: 'Cannot read ' , text briefDescription , ' as ' , source printString , ': ' , reason
    ]
]
