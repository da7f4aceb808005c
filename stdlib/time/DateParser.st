ChronologyParser subclass: DateParser [
    "Reads a date, either by a pattern or by guessing the order of its fields.

     In a pattern, d, m and y stand for a day, month and year with any number of digits, and dd, mm,
     yy and yyyy for just that many. A backslash quotes the next character, and anything else
     stands for itself. A year below 100 is in the 2000s, unless it is written with four digits.

     (DateParser readingFrom: '240415' pattern: 'yymmdd') parse yyyymmdd >>> '2024-04-15'"
    | pattern readsToEnd |

    DateParser class >> readingFrom: aStringOrStream pattern: aString [
        ^(self on: aStringOrStream) setPattern: aString
    ]

    errorClass [ ^DateError ]

    "Reading by a pattern"

    continueAfterParsing [ readsToEnd := false ]
    parseIfError: aBlock [ ^[self parse] on: DateError do: [aBlock value] ]

    parse [
        | letters fields |
        letters := pattern readStream.
        fields := Dictionary new.
        [letters atEnd] whileFalse: [
            | letter |
            letter := letters next.
            ('dmy' includes: letter)
                ifTrue: [fields at: letter put: (self nextField: letter restOfRunIn: letters)]
                ifFalse: [self expect: (letter = $\ ifTrue: [letters next] ifFalse: [letter])]].
        fields size = 3 ifFalse: [^DateError signal: 'A date pattern needs a d, an m and a y'].
        readsToEnd ifTrue: [self finish].
        ^Date year: (fields at: $y) month: (fields at: $m) day: (fields at: $d)
    ]

    "Reading by guessing"

    nextDate [
        "A number that cannot be a day is a year, and one that cannot be a month is a day.
         Otherwise the month comes before the day."
        | isNegative first second third |
        isNegative := stream skipSeparators; peekFor: $-.
        first := self nextWord.
        second := self nextWord.
        third := self nextWord.
        isNegative ifTrue: [^self year: (self numberIn: first) negated month: second day: third].
        (first first isDigit and: [first size > 2 or: [first asNumber > 31]])
            ifTrue: [^self year: (self yearIn: first) month: second day: third].
        (second first isLetter or: [first first isDigit and: [first asNumber > 12]])
            ifTrue: [^self year: (self yearIn: third) month: second day: first].
        ^self year: (self yearIn: third) month: first day: second
    ]

    nextMonth [
        | month |
        month := self nextWord.
        ^(self year: (self yearIn: self nextWord) month: month day: '1') asMonth
    ]

    "Private"

    setPattern: aString [
        pattern := aString.
        readsToEnd := true
    ]

    nextField: letter restOfRunIn: letters [
        | width what number |
        width := 1.
        [letters peekFor: letter] whileTrue: [width := width + 1].
        what := #('a day' 'a month' 'a year') at: ('dmy' indexOf: letter).
        number := width = 1
            ifTrue: [self nextInteger: what]
            ifFalse: [self nextInteger: what digits: width].
        (letter = $y and: [width < 4 and: [number < 100]]) ifTrue: [^number + 2000].
        ^number
    ]

    nextWord [
        "Answer the next run of digits, or of letters."
        [self atAnyOf: ' ,./-'] whileTrue: [stream next].
        self atLetter ifFalse: [^self nextDigits: 'a day, month or year'].
        ^String streamContents: [:word | [self atLetter] whileTrue: [word nextPut: stream next]]
    ]

    numberIn: word [
        word first isDigit ifTrue: [^word asNumber].
        ^DateError signal: 'Expected a number in the date, but found ' , word printString
    ]

    yearIn: word [
        "Two digits mean a year from 1969 to 2068, as they do to POSIX."
        | year |
        year := self numberIn: word.
        ^word size > 2 ifTrue: [year] ifFalse: [year - 69 \\ 100 + 1969]
    ]

    year: year month: monthWord day: dayWord [
        ^Date
            year: year
            month: (monthWord first isDigit ifTrue: [monthWord asNumber] ifFalse: [monthWord])
            day: (self numberIn: dayWord)
    ]
]
