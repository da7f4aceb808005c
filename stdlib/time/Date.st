CalendarSpan subclass: Date [
    "A day, from one midnight to the next. Two dates are = only at the same offset from UTC;
     equals:, isBefore: and isAfter: look at the calendar alone.

     ((Date year: 2024 month: 2 day: 28) addDays: 2) printString >>> '1 March 2024'"

    Date class >> starting: aMoment duration: ignored [
        ^super starting: aMoment asDateAndTime midnight duration: 1 day
    ]

    Date class >> today [ ^self current ]
    Date class >> tomorrow [ ^self today next ]
    Date class >> yesterday [ ^self today previous ]

    Date class >> year: year month: indexOrName day: day [
        ^self julianDayNumber: (Calendar julianDayOfYear: year month: indexOrName day: day)
    ]

    Date class >> newDay: day month: indexOrName year: year [
        ^self year: year month: indexOrName day: day
    ]

    Date class >> year: year day: dayOfYear [
        ^self julianDayNumber: (Calendar julianDayOfYear: year day: dayOfYear)
    ]

    Date class >> newDay: dayOfYear year: year [ ^self year: year day: dayOfYear ]

    Date class >> year: year week: isoWeek day: dayFromMonday [
        ^self julianDayNumber:
            (Calendar julianDayOfYear: year asYear year week: isoWeek day: dayFromMonday)
    ]

    Date class >> julianDayNumber: day [
        ^self starting: (DateAndTime new midnightOfJulianDay: day)
    ]

    Date class >> julianDayNumber: day offset: aDuration [
        ^self starting: (DateAndTime julianDayNumber: day offset: aDuration)
    ]

    Date class >> fromDays: sinceEpoch [ ^self julianDayNumber: 2415386 + sinceEpoch ]
    Date class >> fromSeconds: sinceEpoch [ ^self starting: (DateAndTime fromSeconds: sinceEpoch) ]

    "Reading"

    Date class >> fromString: aString [
        "Reads 2024-04-15, 15 April 2024, April 15, 2024, 15.4.2024 and 4/15/24. See DateParser.

         (Date fromString: '15 Apr 82') yyyymmdd >>> '1982-04-15'"
        ^self readFrom: aString
    ]

    Date class >> readFrom: aStringOrStream [ ^(DateParser on: aStringOrStream) read: #nextDate ]

    Date class >> readFrom: aStringOrStream pattern: pattern [
        "(Date readFrom: '03.02.2024' pattern: 'dd.mm.yyyy') monthName >>> #February"
        ^(DateParser readingFrom: aStringOrStream pattern: pattern) parse
    ]

    "The calendar"

    Date class >> dayNames [ ^Week dayNames ]
    Date class >> monthNames [ ^Month monthNames ]
    Date class >> nameOfDay: index [ ^Week nameOfDay: index ]
    Date class >> nameOfMonth: index [ ^Month nameOfMonth: index ]
    Date class >> dayOfWeek: dayName [ ^Week indexOfDay: dayName ]
    Date class >> indexOfMonth: monthName [ ^Month indexOfMonth: monthName ]
    Date class >> daysInMonth: month forYear: year [ ^Month daysInMonth: month forYear: year ]
    Date class >> daysInYear: year [ ^Year daysInYear: year ]
    Date class >> leapYear: year [ ^Year leapYear: year ]

    Date class >> firstWeekdayOfMonth: month year: year [
        ^(Month year: year month: month) dayOfWeek
    ]

    "Accessing"

    month [
        "As in Pharo, this is a Month. For its number, see monthIndex."
        ^self asMonth
    ]

    weekday [ ^self dayOfWeekName ]
    weekdayIndex [ ^self dayOfWeek ]
    dayMonthYearDo: aBlock [ ^start dayMonthYearDo: aBlock ]
    asDate [ ^self ]

    "Arithmetic"

    addDays: count [ ^self + count days ]
    subtractDays: count [ ^self addDays: count negated ]
    subtractDate: aDate [ ^self julianDayNumber - aDate asDate julianDayNumber ]

    addMonths: count [
        "A day that the month lacks becomes its last.

         ('2024-01-31' asDate addMonths: 1) dayOfMonth >>> 29"
        | months year month day |
        months := self year * 12 + self monthIndex - 1 + count.
        year := months // 12.
        month := months \\ 12 + 1.
        day := self dayOfMonth min: (Month daysInMonth: month forYear: year).
        ^self class starting:
            (start midnightOfJulianDay: (Calendar julianDayOfYear: year month: month day: day))
    ]

    onNextMonth [ ^self addMonths: 1 ]
    onPreviousMonth [ ^self addMonths: -1 ]

    previous: dayName [
        "('2024-04-15' asDate previous: #Monday) dayOfMonth >>> 8"
        ^self subtractDays: self dayOfWeek - (Week indexOfDay: dayName) - 1 \\ 7 + 1
    ]

    "Comparing"

    equals: aDate [ ^(self subtractDate: aDate) = 0 ]
    isBefore: aDate [ ^(self subtractDate: aDate) < 0 ]
    isAfter: aDate [ ^(self subtractDate: aDate) > 0 ]
    isOnOrBefore: aDate [ ^(self isAfter: aDate) not ]
    isOnOrAfter: aDate [ ^(self isBefore: aDate) not ]

    "Printing"

    printOn: aStream [ self printOn: aStream format: #(1 2 3 $  3 1) ]
    yyyymmdd [ ^self printFormat: #(3 2 1 $- 1 1 2) ]
    mmddyyyy [ ^self printFormat: #(2 1 3 $/ 1 1) ]
    ddmmyyyy [ ^self printFormat: #(1 2 3 $/ 1 1) ]
    printFormat: format [ ^String streamContents: [:stream | self printOn: stream format: format] ]

    storeOn: aStream [
        start hasNamedZone ifTrue: [^aStream store: start; nextPutAll: ' asDate'].
        self isLocal ifTrue: [^aStream print: self yyyymmdd; nextPutAll: ' asDate'].
        aStream store: (start offset: self offsetAtMidnight); nextPutAll: ' asDate'
    ]

    printOn: aStream format: format [
        "The elements of the format are:
           1 to 3  what comes first, second and third: 1 the day, 2 the month, 3 the year
           4       the character between them, or 0 for none
           5       the month as 1 a number, 2 three letters, 3 its name
           6       the year as 1 four digits or more, 2 the last two
           7       if present and 2, pad numbers with zeros

         ('2024-04-05' asDate printFormat: #(1 2 3 $- 2 2 2)) >>> '05-Apr-24'"
        | pads fields |
        pads := format size > 6 and: [format seventh = 2].
        fields := {
            self dayOfMonth printStringPadded: (pads ifTrue: [2] ifFalse: [1]).
            self monthInStyle: format fifth padded: pads.
            self yearInStyle: format sixth}.
        (format first: 3)
            do: [:index | aStream nextPutAll: (fields at: index)]
            separatedBy: [format fourth = 0 ifFalse: [aStream nextPut: format fourth asCharacter]]
    ]

    "Private"

    isLocal [ ^self = (Date julianDayNumber: self julianDayNumber) ]

    offsetAtMidnight [
        "Where the clocks skip midnight, my start has the offset from after that."
        ^start offset - start asDuration
    ]

    monthInStyle: style padded: pads [
        style = 1 ifTrue: [^self monthIndex printStringPadded: (pads ifTrue: [2] ifFalse: [1])].
        ^style = 2 ifTrue: [self monthAbbreviation] ifFalse: [self monthName]
    ]

    yearInStyle: style [
        "In two digits, the year 44 would be read back as 2044."
        style = 2 ifTrue: [^self year \\ 100 printStringPadded: 2].
        ^self year printStringPadded: 4 + self year signBit
    ]
]
