Object subclass: WrittenDate [
    "The three fields of a date as someone wrote them. The way of writing decides which is which,
     so that all the dates of a file are read alike:

       2024-02-03, 2024/2/3       a year of three digits or more at the start: then month and day
       3 Feb 24, February 3, 24   a month's name: the year is last
       3.2.2024                   dots: the day is first
       2/3/2024                   slashes: the month is first
       3-2-2024, 24-02-03         anything else is refused, unless it can only be one date

     (WrittenDate fields: #('3' '2' '24') separator: $.) date printString >>> '3 February 2024'"
    | fields separator |

    WrittenDate class >> fields: threeStrings separator: aCharacter [
        ^self new setFields: threeStrings separator: aCharacter
    ]

    date [
        fields first first isLetter ifTrue: [^self inOrder: 'mdy'].
        (fields first size > 2 or: [fields first first = $-]) ifTrue: [^self inOrder: 'ymd'].
        (fields second first isLetter or: [separator = $.]) ifTrue: [^self inOrder: 'dmy'].
        ^separator = $/ ifTrue: [self withMonthFirst] ifFalse: [self inOnlyOrder]
    ]

    "Private"

    setFields: threeStrings separator: aCharacter [
        fields := threeStrings.
        separator := aCharacter
    ]

    withMonthFirst [
        fields first asNumber > 12 ifFalse: [^self inOrder: 'mdy'].
        ^self refuse: 'has no month ' , fields first , ', and with slashes the month comes first'
    ]

    inOnlyOrder [
        | dates |
        dates := OrderedCollection new.
        #('dmy' 'mdy' 'ymd') do: [:order |
            [dates addIfNotPresent: (self inOrder: order)] on: DateError do: [nil]].
        dates isEmpty ifTrue: [^self inOrder: 'dmy'].
        dates size = 1 ifTrue: [^dates first].
        ^self refuse: 'is ambiguous: it could be ' , (' or ' join: (dates collect: #printString))
    ]

    refuse: why [
        ^DateError signal: ('{1} {2}. Say which order it has with Date readFrom:pattern:'
            format: {(separator asString join: fields) briefDescription. why})
    ]

    inOrder: letters [
        | month |
        month := fields at: (letters indexOf: $m).
        ^Date
            year: (self yearIn: (fields at: (letters indexOf: $y)))
            month: (month first isLetter ifTrue: [month] ifFalse: [self numberIn: month])
            day: (self numberIn: (fields at: (letters indexOf: $d)))
    ]

    numberIn: word [
        (word size <= 2 and: [word isAllDigits]) ifTrue: [^word asNumber].
        ^DateError signal: 'Expected one or two digits in the date, but found '
            , word briefDescription
    ]

    yearIn: word [
        "Two digits mean a year from 1969 to 2068, as they do to POSIX."
        word size = 1 ifTrue: [^DateError signal: 'A year needs two digits or more, not ' , word].
        (word last isDigit and: [word size > 2]) ifTrue: [^word asNumber].
        ^(self numberIn: word) - 69 \\ 100 + 1969
    ]
]
