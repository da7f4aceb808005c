ChronologyParser subclass: DateParser [
    "Reads a date, either by a pattern or as it is usually written.

     In a pattern, d, m and y stand for a day, month and year with any number of digits, and dd, mm,
     yy and yyyy for just that many. mmm and mmmm stand for a month's name. A backslash quotes the
     next character, and anything else stands for itself. Two digits are a year in the 2000s.

     (DateParser readingFrom: '240415' pattern: 'yymmdd') parse yyyymmdd >>> '2024-04-15'
     (DateParser readingFrom: '15 Apr 24' pattern: 'd mmm yy') parse yyyymmdd >>> '2024-04-15'"
    | pattern |

    DateParser class >> readingFrom: aStringOrStream pattern: aString [
        ^(self on: aStringOrStream) setPattern: aString
    ]

    errorClass [ ^DateError ]

    "Reading by a pattern"

    continueAfterParsing [ readsToEnd := false ]
    parse [ ^self read: #nextDateByPattern ]
    parseIfError: aBlock [ ^[self parse] on: DateError do: [aBlock value] ]

    "Reading without one"

    nextDate [
        "How it is written decides the order of its fields. See WrittenDate."
        | isNegative first |
        isNegative := stream skipSeparators; peekFor: $-.
        first := self nextWord.
        isNegative ifTrue: [^self nextDateAfter: '-' , first].
        (first isAllDigits and: [(self atAnyOf: '-') not]) ifTrue: [
            first size = 8 ifTrue: [^Date readFrom: first pattern: 'yyyymmdd'].
            first size = 7 ifTrue: [
                ^Date year: (first first: 4) asNumber day: (first last: 3) asNumber]].
        ^self nextDateAfter: first
    ]

    nextMonth [
        | month |
        stream skipSeparators.
        month := self nextWord.
        self nextSeparator.
        ^(WrittenDate fields: {month. '1'. self nextYear} separator: $/) date asMonth
    ]

    "Private"

    setPattern: aString [
        pattern := aString.
        readsToEnd := true
    ]

    nextDateByPattern [
        | letters fields |
        letters := pattern readStream.
        fields := Dictionary new.
        [letters atEnd] whileFalse: [
            | letter |
            letter := letters next.
            (fields includesKey: letter) ifTrue: [^self refusePattern].
            ('dmy' includes: letter)
                ifTrue: [fields at: letter put: (self nextField: letter restOfRunIn: letters)]
                ifFalse: [self expect: (letter = $\ ifTrue: [letters next] ifFalse: [letter])]].
        fields size = 3 ifFalse: [^self refusePattern].
        ^Date year: (fields at: $y) month: (fields at: $m) day: (fields at: $d)
    ]

    refusePattern [ ^DateError signal: 'A date pattern needs a d, an m and a y, each in one place' ]

    nextField: letter restOfRunIn: letters [
        | width what digits |
        width := 1.
        [letters peekFor: letter] whileTrue: [width := width + 1].
        (letter = $m and: [width > 2]) ifTrue: [
            ^self atLetter ifTrue: [self nextLetters] ifFalse: [self expected: 'a month''s name']].
        what := #('a day' 'a month' 'a year') at: ('dmy' indexOf: letter).
        digits := width = 1
            ifTrue: [self nextDigits: what]
            ifFalse: [self next: width digitsOf: what].
        ^digits asNumber + ((letter = $y and: [digits size < 3]) ifTrue: [2000] ifFalse: [0])
    ]

    nextDateAfter: first [
        | isYear separator second |
        isYear := first size > 3 and: [first last isDigit].
        separator := self nextSeparator.
        (isYear and: [self skipLetter: $W]) ifTrue: [^self nextWeekDateIn: first asNumber].
        second := self nextWord.
        (isYear and: [separator = $- and: [second size = 3 and: [second isAllDigits]]])
            ifTrue: [^Date year: first asNumber day: second asNumber].
        (first last isLetter or: [second last isLetter])
            ifTrue: [self nextSeparator]
            ifFalse: [self expectSeparator: separator].
        ^(WrittenDate fields: {first. second. self nextYear} separator: separator) date
    ]

    nextWeekDateIn: year [
        | week |
        week := self nextInteger: 'a week' digits: 2.
        stream peekFor: $-.
        ^Date year: year week: week day: (self nextInteger: 'a day of the week')
    ]

    nextWord [
        "Answer the next run of digits, or of letters."
        ^self atLetter ifTrue: [self nextLetters] ifFalse: [self nextDigits: 'a day, month or year']
    ]

    nextYear [
        "The last field. Only a year may have a sign, and only in four digits or more."
        ^(stream peekFor: $-)
            ifTrue: ['-' , (self next: 3 digitsOf: 'a year') , (self nextDigits: 'a year')]
            ifFalse: [self nextDigits: 'a day, month or year']
    ]

    nextSeparator [
        "Answer the mark between two fields, or a space if there is none. A dash after a space may
         be a year's sign."
        | mark |
        mark := (self atAnyOf: ',./-') ifTrue: [stream next] ifFalse: [$ ].
        [stream peekFor: $ ] whileTrue.
        ^mark
    ]

    expectSeparator: mark [
        (stream atEnd or: [mark = $ ]) ifFalse: [self expect: mark].
        [stream peekFor: $ ] whileTrue
    ]
]
