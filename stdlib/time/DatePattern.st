Object subclass: DatePattern [
    "Writes and reads times by a pattern of Unicode's letters. Other text stands for itself, and
     letters do between single quotes. `parts` has a String for such text, and otherwise a letter
     with its count.

     ((Date year: 2024 month: 2 day: 3) format: 'EEE d MMM yyyy') >>> 'Sat 3 Feb 2024'
     (DateAndTime fromString: '03/Feb/2024:13:05:00 +0100' format: 'dd/MMM/yyyy:HH:mm:ss Z') asUTC hour >>> 12"
    | source parts |
    Latest := nil.

    DatePattern class >> from: aString [
        | known |
        known := Latest.
        (known notNil and: [known source = aString]) ifTrue: [^known].
        ^Latest := self basicNew setSource: aString
    ]

    source [ ^source ]

    format: aTime [
        "It takes a Date, a Time or a DateAndTime."
        ^String streamContents: [:out |
            parts do: [:each | out nextPutAll: (each isString ifTrue: [each] ifFalse: [self textOf: each key count: each value in: aTime])]]
    ]

    read: aString [
        "Answer a DatePatternReading, which makes any of the three."
        ^DatePatternReading of: aString by: parts source: source
    ]

    "Private: the pattern"

    setSource: aString [
        | input |
        aString isString ifFalse: [^InvalidArgument signal: 'A pattern is a String, not ' , aString briefDescription].
        source := aString copy.
        input := aString readStream.
        parts := Array streamContents: [:out | [input atEnd] whileFalse: [out nextPut: (self nextPartIn: input)]].
        ((self has: $m) and: [(self has: $H) not and: [(self has: $h) not and: [self has: $y]]]) ifTrue: [
            self refuse: 'mm is minutes, and a month is MM'].
        ((self has: $M) and: [(self has: $H) and: [(self has: $m) not and: [source includesSubstring: 'H:M']]]) ifTrue: [
            self refuse: 'MM is a month, and minutes are mm']
    ]

    has: letter [ ^parts anySatisfy: [:each | each isString not and: [each key == letter]] ]

    nextPartIn: input [
        | first count |
        first := input next.
        first == $' ifTrue: [^(input peekFor: $') ifTrue: [''''] ifFalse: [self quotedIn: input]].
        (first codePoint < 128 and: [first isLetter]) ifFalse: [^first asString].
        ('yMdEHhmsSaXZ' includes: first) ifFalse: [
            self refuse: first asString , ' is none of y, M, d, E, H, h, m, s, S, a, X and Z. Put other letters between quotes'].
        count := 1.
        [input peekFor: first] whileTrue: [count := count + 1].
        ^first -> count
    ]

    quotedIn: input [
        ^String streamContents: [:out |
            [input atEnd ifTrue: [self refuse: 'a quote is not closed'].
             (input peekFor: $') and: [input peek ~~ $']] whileFalse: [out nextPut: input next]]
    ]

    refuse: reason [ ^InvalidArgument signal: 'In the pattern ' , source printString , ', ' , reason ]

    "Private: writing"

    textOf: letter count: count in: aTime [
        ((('yMdE' includes: letter) and: [aTime isKindOf: Time])
            or: [('yMdE' includes: letter) not and: [aTime isKindOf: Date]]) ifTrue: [
                self refuse: letter asString , ' asks for what ' , aTime class nameWithArticle , ' does not have'].
        letter == $E ifTrue: [^self name: aTime dayOfWeekName count: count].
        (letter == $M and: [count > 2]) ifTrue: [^self name: aTime monthName count: count].
        letter == $a ifTrue: [^aTime hour < 12 ifTrue: ['AM'] ifFalse: ['PM']].
        letter == $S ifTrue: [^((aTime nanoSecond printPaddedWith: $0 to: 9) padRightTo: count with: $0) first: count].
        (letter == $X or: [letter == $Z]) ifTrue: [^self textOfOffsetIn: aTime letter: letter count: count].
        ^(self number: letter count: count in: aTime) printPaddedWith: $0 to: count
    ]

    name: aString count: count [ ^count > 3 ifTrue: [aString] ifFalse: [aString first: 3] ]

    number: letter count: count in: aTime [
        letter == $y ifTrue: [^count = 2 ifTrue: [aTime year \\ 100] ifFalse: [aTime year]].
        letter == $M ifTrue: [^aTime monthIndex].
        letter == $d ifTrue: [^aTime dayOfMonth].
        letter == $H ifTrue: [^aTime hour].
        letter == $h ifTrue: [^aTime hour - 1 \\ 12 + 1].
        ^letter == $m ifTrue: [aTime minute] ifFalse: [aTime second]
    ]

    textOfOffsetIn: aTime letter: letter count: count [
        | minutes |
        (aTime isKindOf: Time) ifTrue: [self refuse: letter asString , ' asks for what a Time does not have'].
        minutes := aTime offset asSeconds quo: 60.
        (letter == $X and: [minutes = 0]) ifTrue: [^'Z'].
        ^(minutes < 0 ifTrue: ['-'] ifFalse: ['+']) , (minutes abs // 60 printPaddedWith: $0 to: 2)
            , ((letter == $X and: [count > 2]) ifTrue: [':'] ifFalse: ['']) , (minutes abs \\ 60 printPaddedWith: $0 to: 2)
    ]
]
