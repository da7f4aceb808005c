Object subclass: DatePatternReading [
    "What a DatePattern has found in a text, by letter. All of the text must fit, and what is not
     there is never guessed, apart from a time of midnight and the local zone."
    | text source input found |

    DatePatternReading class >> of: aString by: parts source: pattern [
        ^self basicNew read: aString by: parts source: pattern
    ]

    asDate [
        | date |
        date := Date year: (self require: $y) month: (self require: $M) day: (self require: $d).
        (found at: $E ifAbsent: [date dayOfWeek]) = date dayOfWeek ifFalse: [self refuse: 'that day is a ' , date dayOfWeekName].
        ^date
    ]

    asTime [
        ^Time
            hour: self hour
            minute: (found at: $m ifAbsent: [0])
            second: (found at: $s ifAbsent: [0])
            nanoSecond: (found at: $S ifAbsent: [0])
    ]

    asDateAndTime [
        ^(found at: $X ifAbsent: [nil])
            ifNil: [DateAndTime date: self asDate time: self asTime]
            ifNotNil: [:minutes | DateAndTime date: self asDate time: self asTime offset: minutes minutes]
    ]

    "Private"

    read: aString by: parts source: pattern [
        text := aString.
        source := pattern.
        input := aString trimBoth readStream.
        found := Dictionary new.
        parts withIndexDo: [:each :index |
            each isString
                ifTrue: [self expect: each]
                ifFalse: [self read: each key count: each value isFixed: (parts at: index + 1 ifAbsent: ['']) isString not]].
        input atEnd ifFalse: [self refuse: 'more follows: ' , input upToEnd printString]
    ]

    expect: literal [
        literal = ' ' ifTrue: [input peek == Character space ifTrue: [^input skipSeparators]].
        ((input next: literal size) sameAs: literal) ifFalse: [self refuse: literal printString , ' is missing']
    ]

    read: letter count: count isFixed: isFixed [
        | digits |
        letter == $E ifTrue: [^found at: $E put: (self nextOf: Date dayNames)].
        letter == $a ifTrue: [^found at: $a put: (self nextOf: #('AM' 'PM'))].
        (letter == $M and: [count > 2]) ifTrue: [^found at: $M put: (self nextOf: Date monthNames)].
        (letter == $X or: [letter == $Z]) ifTrue: [^found at: $X put: self nextOffset].
        digits := self nextDigitsUpTo: (isFixed ifTrue: [count] ifFalse: [9]).
        letter == $S ifTrue: [^found at: $S put: ((digits padRightTo: 9 with: $0) first: 9) asInteger].
        (letter == $y and: [count > 1 and: [digits size ~= count]]) ifTrue: [self refuse: 'its year does not have ' , count printString , ' digits'].
        found at: letter put: ((letter == $y and: [count = 2]) ifTrue: [digits asInteger - 69 \\ 100 + 1969] ifFalse: [digits asInteger])
    ]

    nextDigitsUpTo: most [
        ^(String streamContents: [:out |
            [out position < most and: [input atEnd not and: [input peek between: $0 and: $9]]] whileTrue: [out nextPut: input next]])
                ifEmpty: [self refuse: 'a number is missing']
    ]

    nextOf: names [
        "Answer the index of a name, which may be whole or have three letters, in any case."
        | start |
        start := input position.
        #(20 3) do: [:most |
            names withIndexDo: [:name :index | | wanted |
                wanted := name first: (most min: name size).
                ((input next: wanted size) sameAs: wanted) ifTrue: [^index].
                input position: start]].
        ^self refuse: 'a name such as ' , names first , ' is missing'
    ]

    nextOffset [
        | sign hours minutes |
        ((input peekFor: $Z) or: [input peekFor: $z]) ifTrue: [^0].
        sign := (input peekFor: $-) ifTrue: [-1] ifFalse: [self expect: '+'. 1].
        hours := (self nextDigitsUpTo: 2) asInteger.
        minutes := ((input peekFor: $:) or: [input atEnd not and: [input peek isDigit]]) ifTrue: [(self nextDigitsUpTo: 2) asInteger] ifFalse: [0].
        (hours < 24 and: [minutes < 60]) ifFalse: [self refuse: 'its offset is out of range'].
        ^sign * (hours * 60 + minutes)
    ]

    hour [
        | onDial |
        onDial := found at: $h ifAbsent: [^found at: $H ifAbsent: [0]].
        (onDial between: 1 and: 12) ifFalse: [self refuse: 'its hour is not from 1 to 12'].
        ^onDial \\ 12 + ((self require: $a) - 1 * 12)
    ]

    require: letter [ ^found at: letter ifAbsent: [self refuse: 'the pattern has no ' , letter asString] ]

    refuse: reason [
        ^DateError signal: 'Cannot read ' , text briefDescription , ' as ' , source printString , ': ' , reason
    ]
]
