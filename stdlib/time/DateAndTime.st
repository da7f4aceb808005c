Magnitude subclass: DateAndTime [
    "A moment, to the nanosecond, in the Gregorian calendar extended to every year. It is kept and
     compared in UTC. Its offset only decides how it reads: its day, its hour, and how it prints.

     '2024-02-28T23:30:00+01:00' asDateAndTime + 1 hour >>> '2024-02-28T23:30:00Z' asDateAndTime"
    | seconds offset julianDayNumber nanos |
    LocalZone := nil.

    "The local time zone"

    DateAndTime class >> localTimeZone [ ^LocalZone ifNil: [LocalZone := TimeZone default] ]
    DateAndTime class >> localTimeZone: aTimeZone [ LocalZone := aTimeZone ]
    DateAndTime class >> localOffset [ ^self localTimeZone offset ]
    DateAndTime class >> clockPrecision [ ^1 nanoSecond ]

    "Landmarks"

    DateAndTime class >> now [ ^self nowUTC asLocal ]
    DateAndTime class >> nowUTC [ ^self unixEpoch + Time unixMicroseconds microSeconds ]
    DateAndTime class >> current [ ^self now ]
    DateAndTime class >> today [ ^self now midnight ]
    DateAndTime class >> midnight [ ^self today ]
    DateAndTime class >> noon [ ^self now noon ]
    DateAndTime class >> tomorrow [ ^self today + 1 day ]
    DateAndTime class >> yesterday [ ^self today - 1 day ]
    DateAndTime class >> new [ ^self epoch asLocal ]

    DateAndTime class >> epoch [
        "DateAndTime epoch printString >>> '1901-01-01T00:00:00+00:00'"
        ^self julianDayNumber: 2415386
    ]

    DateAndTime class >> unixEpoch [ ^self julianDayNumber: 2440588 ]
    DateAndTime class >> dosEpoch [ ^self julianDayNumber: 2444240 ]

    "From a count"

    DateAndTime class >> julianDayNumber: day [ ^self julianDayNumber: day offset: Duration zero ]

    DateAndTime class >> julianDayNumber: day offset: aDuration [
        "The midnight that begins that day, where the offset holds."
        ^self basicNew setJdn: day seconds: aDuration asSeconds negated nano: 0 offset: aDuration
    ]

    DateAndTime class >> fromSeconds: sinceEpoch [ ^(self epoch + sinceEpoch seconds) asLocal ]

    DateAndTime class >> fromSeconds: sinceEpoch offset: aDuration [
        ^self epoch + sinceEpoch seconds offset: aDuration
    ]

    DateAndTime class >> fromUnixTime: count [ ^(self unixEpoch + count seconds) asLocal ]

    "From parts"

    DateAndTime class >> date: aDate time: aTime [
        ^self date: aDate time: aTime offset: self localOffset
    ]

    DateAndTime class >> date: aDate time: aTime offset: aDuration [
        ^(self julianDayNumber: aDate julianDayNumber offset: aDuration) + aTime
    ]

    DateAndTime class >> year: year month: month [ ^self year: year month: month day: 1 ]

    DateAndTime class >> year: year month: month day: day [
        ^self year: year month: month day: day offset: self localOffset
    ]

    DateAndTime class >> year: year month: month day: day offset: aDuration [
        "The month is an index or a name."
        ^self
            julianDayNumber: (Calendar julianDayOfYear: year month: month day: day)
            offset: aDuration asDuration
    ]

    DateAndTime class >> year: year month: month day: day hour: hour minute: minute [
        ^self year: year month: month day: day hour: hour minute: minute second: 0
    ]

    DateAndTime class >> year: year month: month day: day hour: hour minute: minute
            offset: aDuration [
        ^self year: year month: month day: day hour: hour minute: minute second: 0 offset: aDuration
    ]

    DateAndTime class >> year: year month: month day: day hour: hour minute: minute second: second [
        ^self year: year month: month day: day hour: hour minute: minute second: second
            offset: self localOffset
    ]

    DateAndTime class >> year: year month: month day: day hour: hour minute: minute second: second
            offset: aDuration [
        ^self year: year month: month day: day hour: hour minute: minute second: second
            nanoSecond: 0 offset: aDuration
    ]

    DateAndTime class >> year: year month: month day: day hour: hour minute: minute second: second
            nanoSecond: nanoCount offset: aDuration [
        ^(self year: year month: month day: day offset: aDuration)
            + (Duration days: 0 hours: hour minutes: minute seconds: second nanoSeconds: nanoCount)
    ]

    DateAndTime class >> year: year day: dayOfYear [
        ^(self year: year month: 1) + (dayOfYear - 1) days
    ]

    DateAndTime class >> year: year day: dayOfYear hour: hour minute: minute second: second [
        ^self year: year day: dayOfYear hour: hour minute: minute second: second
            offset: self localOffset
    ]

    DateAndTime class >> year: year day: dayOfYear hour: hour minute: minute second: second
            offset: aDuration [
        ^(self year: year month: 1 day: 1 offset: aDuration)
            + (Duration days: dayOfYear - 1 hours: hour minutes: minute seconds: second)
    ]

    "Reading"

    DateAndTime class >> fromString: aString [
        "The form is ISO 8601's. With no time it is midnight, and with no offset it is local."
        | parser moment |
        parser := TimeParser on: aString.
        moment := parser nextDateAndTimeOr: self localOffset.
        parser finish.
        ^moment
    ]

    DateAndTime class >> readFrom: aStream [
        ^self readFrom: aStream defaultOffset: self localOffset
    ]

    DateAndTime class >> readFrom: aStream defaultOffset: aDuration [
        ^(TimeParser on: aStream) nextDateAndTimeOr: aDuration
    ]

    DateAndTime class >> readSeparateDateAndTimeFrom: aStream [ ^self readFrom: aStream ]

    DateAndTime class >> readTimezoneOffsetFrom: aStream [
        ^(TimeParser on: aStream) nextOffsetOr: self localOffset
    ]

    "The date"

    julianDayNumber [ ^julianDayNumber + (self localSeconds // 86400) ]
    julianDayNumberUTC [ ^julianDayNumber ]
    dayMonthYearDo: aBlock [ ^Calendar julianDay: self julianDayNumber dayMonthYearDo: aBlock ]
    year [ ^Calendar yearOfJulianDay: self julianDayNumber ]
    month [ ^self dayMonthYearDo: [:day :month :year | month] ]
    monthIndex [ ^self month ]
    monthName [ ^Month nameOfMonth: self month ]
    monthAbbreviation [ ^self monthName asString first: 3 ]
    dayOfMonth [ ^self dayMonthYearDo: [:day :month :year | day] ]
    dayOfYear [ ^self julianDayNumber - (Calendar julianDayBeforeYear: self year) ]

    day [
        "As in Pharo, this is the day of the year."
        ^self dayOfYear
    ]

    dayOfWeek [
        "Sunday is 1."
        ^self julianDayNumber + 1 \\ 7 + 1
    ]

    dayOfWeekName [ ^Week nameOfDay: self dayOfWeek ]
    dayOfWeekAbbreviation [ ^self dayOfWeekName asString first: 3 ]
    daysInMonth [ ^Month daysInMonth: self month forYear: self year ]
    daysInYear [ ^Year daysInYear: self year ]
    daysLeftInYear [ ^self daysInYear - self dayOfYear ]
    firstDayOfMonth [ ^self dayOfYear - self dayOfMonth + 1 ]
    isLeapYear [ ^Year isLeapYear: self year ]

    "The time"

    hour [ ^self secondsSinceMidnightLocalTime // 3600 ]
    hour24 [ ^self hour ]
    hour12 [ ^self asTime hour12 ]
    minute [ ^self localSeconds // 60 \\ 60 ]
    second [ ^self localSeconds \\ 60 ]
    nanoSecond [ ^nanos ]
    hours [ ^self hour ]
    minutes [ ^self minute ]
    seconds [ ^self second ]
    meridianAbbreviation [ ^self asTime meridianAbbreviation ]
    secondsSinceMidnightLocalTime [ ^self localSeconds \\ 86400 ]
    secondsSinceMidnightUTC [ ^seconds ]
    duration [ ^Duration zero ]
    ticks [ ^{julianDayNumber. seconds. nanos} ]

    "The offset"

    offset [ ^offset ]

    offset: aDuration [
        "Answer the same moment, as it reads at another offset."
        ^self class basicNew
            setJdn: julianDayNumber seconds: seconds nano: nanos offset: aDuration asDuration
    ]

    translateTo: aDuration [
        "Answer the moment that reads at another offset as I do at mine."
        ^self + offset - aDuration asDuration offset: aDuration
    ]

    translateToUTC [ ^self translateTo: Duration zero ]
    asUTC [ ^self offset: Duration zero ]
    asLocal [ ^self offset: self class localOffset ]
    timeZone [ ^TimeZone offset: offset ]
    timeZoneName [ ^self timeZone name ]
    timeZoneAbbreviation [ ^self timeZone abbreviation ]

    "Arithmetic"

    + aDuration [
        | step |
        step := aDuration asDuration.
        ^self class basicNew
            setJdn: julianDayNumber
            seconds: seconds + step asSeconds
            nano: nanos + step nanoSeconds
            offset: offset
    ]

    - operand [
        "Less a duration is an earlier moment, and less a moment is the duration between."
        (operand isNumber or: [operand isKindOf: Duration]) ifTrue: [^self + operand negated].
        ^(self totalNanoSeconds - operand asDateAndTime totalNanoSeconds) nanoSeconds
    ]

    midnight [ ^self class julianDayNumber: self julianDayNumber offset: offset ]
    noon [ ^self midnight + 12 hours ]
    truncated [ ^self - nanos nanoSeconds ]
    rounded [ ^(self + 500 milliSeconds) truncated ]

    "Spans"

    to: end [ ^Timespan starting: self ending: end ]

    to: end by: aDuration [
        ^(Schedule starting: self ending: end) schedule: {aDuration asDuration}
    ]

    to: end by: aDuration do: aBlock [ (self to: end by: aDuration) scheduleDo: aBlock ]
    middleOf: aDuration [ ^Timespan starting: self - (aDuration / 2) duration: aDuration ]

    "Comparing"

    < aMoment [ ^self totalNanoSeconds < aMoment asDateAndTime totalNanoSeconds ]
    > aMoment [ ^aMoment asDateAndTime < self ]
    >= aMoment [ ^(self < aMoment) not ]
    = anObject [ ^self species == anObject species and: [self ticks = anObject ticks] ]
    hash [ ^julianDayNumber * 86400 + seconds mixedWithHash: nanos ]

    "Converting"

    asDateAndTime [ ^self ]
    asDate [ ^Date starting: self ]
    asWeek [ ^Week starting: self ]
    asMonth [ ^Month starting: self ]
    asYear [ ^Year starting: self ]
    asTime [ ^Time seconds: self secondsSinceMidnightLocalTime nanoSeconds: nanos ]
    asTimeUTC [ ^self asUTC asTime ]
    asDuration [ ^self asTime asDuration ]
    asNanoSeconds [ ^self asTime asNanoSeconds ]
    asSeconds [ ^(self truncated - DateAndTime epoch) asSeconds ]
    asUnixTime [ ^(self truncated - DateAndTime unixEpoch) asSeconds ]

    "Printing"

    printOn: aStream [ self printOn: aStream withLeadingSpace: false ]

    printOn: aStream withLeadingSpace: alignsWithMinus [
        self printYMDOn: aStream withLeadingSpace: alignsWithMinus.
        aStream nextPut: $T.
        self asTime print24: true showSeconds: true on: aStream.
        offset printAsOffsetOn: aStream
    ]

    printYMDOn: aStream [ self printYMDOn: aStream withLeadingSpace: false ]

    printYMDOn: aStream withLeadingSpace: alignsWithMinus [
        (alignsWithMinus and: [self year >= 0]) ifTrue: [aStream space].
        aStream nextPutAll: self asDate yyyymmdd
    ]

    printHMSOn: aStream [ self asTime print24: true on: aStream ]

    printSeparateDateAndTimeOn: aStream [
        aStream print: self asDate; space; print: self asTime
    ]

    storeOn: aStream [ aStream print: self printString; nextPutAll: ' asDateAndTime' ]

    "Private"

    localSeconds [ ^seconds + offset asSeconds ]
    totalNanoSeconds [ ^julianDayNumber * 86400 + seconds * 1e9 + nanos ]

    setJdn: day seconds: secondCount nano: nanoCount offset: aDuration [
        | carried |
        carried := secondCount + (nanoCount // 1e9).
        julianDayNumber := day + (carried // 86400).
        seconds := carried \\ 86400.
        nanos := nanoCount \\ 1e9.
        offset := aDuration
    ]
]
