Magnitude subclass: DateAndTime [
    "A moment, to the nanosecond, in the Gregorian calendar extended to every year. It is kept and
     compared in UTC. Its offset only decides how it reads: its day, its hour, and how it prints.
     One that was made without an offset is in a time zone, and so is whatever is made from it, each
     with the offset that the zone has at that moment.

     '2024-02-28T23:30:00+01:00' asDateAndTime + 1 hour >>> '2024-02-28T23:30:00Z' asDateAndTime"
    | seconds offset julianDayNumber nanos zone |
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
    DateAndTime class >> tomorrow [ ^self now midnightInDays: 1 ]
    DateAndTime class >> yesterday [ ^self now midnightInDays: -1 ]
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
        | ahead |
        ahead := aDuration asDuration asOffset.
        day isInteger ifFalse: [^DateError signal: 'There is no day ' , day printString].
        ^self basicNew setJdn: day seconds: ahead asSeconds negated nano: 0 offset: ahead
    ]

    DateAndTime class >> fromSeconds: sinceEpoch [ ^(self epoch + sinceEpoch seconds) asLocal ]

    DateAndTime class >> fromSeconds: sinceEpoch offset: aDuration [
        ^self epoch + sinceEpoch seconds offset: aDuration
    ]

    DateAndTime class >> fromUnixTime: count [ ^(self unixEpoch + count seconds) asLocal ]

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

    "The offset and the zone"

    offset [ ^offset ]

    offset: aDuration [
        "Answer the same moment, as it reads at another offset."
        ^self class basicNew
            setJdn: julianDayNumber seconds: seconds nano: nanos
            offset: aDuration asDuration asOffset
    ]

    translateTo: aDuration [
        "Answer the moment that reads at another offset as I do at mine."
        ^self + offset - aDuration asDuration offset: aDuration
    ]

    inZone: aTimeZone [
        "Answer the same moment, as it reads in that zone.

         ('2024-07-01T12:00Z' asDateAndTime inZone: (TimeZone named: 'Asia/Tokyo')) hour >>> 21"
        ^(self offset: (aTimeZone offsetAt: self)) setZone: aTimeZone
    ]

    translateToZone: aTimeZone [
        "Answer the moment at which that zone's clocks read as I do. If they do so twice, it is the
         first. If they skip that time, it is later by as much as they skip."
        ^(self translateTo: (aTimeZone offsetForClockReading: self asUnixTime + offset asSeconds))
            inZone: aTimeZone
    ]

    translateToUTC [ ^self translateTo: Duration zero ]
    asUTC [ ^self offset: Duration zero ]
    asLocal [ ^self inZone: self class localTimeZone ]
    timeZone [ ^zone ifNil: [TimeZone offset: offset] ]
    timeZoneName [ ^self timeZone name ]
    timeZoneAbbreviation [ ^self timeZone abbreviationAt: self ]

    "Arithmetic"

    + aDuration [
        "This is time that passes, so a day is 24 hours even where the clocks change. See addDays:."
        | step later |
        step := aDuration asDuration.
        later := self class basicNew
            setJdn: julianDayNumber
            seconds: seconds + step asSeconds
            nano: nanos + step nanoSeconds
            offset: offset.
        ^zone ifNil: [later] ifNotNil: [later inZone: zone]
    ]

    - operand [
        "Less a duration is an earlier moment, and less a moment is the duration between."
        (operand isNumber or: [operand isKindOf: Duration]) ifTrue: [^self + operand negated].
        ^(self totalNanoSeconds - operand asDateAndTime totalNanoSeconds) nanoSeconds
    ]

    addDays: count [
        "Answer the same time of day, so many days on in the calendar."
        count = 0 ifTrue: [^self].
        ^self onJulianDay: self julianDayNumber + count at: self asTime
    ]

    addMonths: count [ ^self addDays: ((self asDate addMonths: count) subtractDate: self) ]
    midnight [ ^self midnightInDays: 0 ]
    noon [ ^self onJulianDay: self julianDayNumber at: 12 hours ]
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
    asSeconds [ ^julianDayNumber - 2415386 * 86400 + seconds ]
    asUnixTime [ ^julianDayNumber - 2440588 * 86400 + seconds ]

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
        self dayMonthYearDo: [:day :month :year |
            year < 0 ifTrue: [aStream nextPut: $-].
            year abs > 9999 ifTrue: [aStream print: year abs // 10000].
            year abs // 100 \\ 100 printTwoDigitsOn: aStream.
            year abs \\ 100 printTwoDigitsOn: aStream.
            aStream nextPut: $-.
            month printTwoDigitsOn: aStream.
            aStream nextPut: $-.
            day printTwoDigitsOn: aStream]
    ]

    printHMSOn: aStream [ self asTime print24: true on: aStream ]

    printSeparateDateAndTimeOn: aStream [
        aStream print: self asDate; space; print: self asTime
    ]

    storeOn: aStream [
        self hasNamedZone ifFalse: [^aStream print: self printString; nextPutAll: ' asDateAndTime'].
        aStream nextPut: $(; store: (self offset: offset).
        aStream nextPutAll: ' inZone: '; store: zone; nextPut: $)
    ]

    "Private"

    hasNamedZone [ ^zone class == NamedTimeZone ]
    localSeconds [ ^seconds + offset asSeconds ]
    totalNanoSeconds [ ^julianDayNumber * 86400 + seconds * 1e9 + nanos ]

    onJulianDay: day at: aTime [
        | moment |
        moment := (self class julianDayNumber: day offset: offset) + aTime.
        ^zone ifNil: [moment] ifNotNil: [moment translateToZone: zone]
    ]

    midnightInDays: count [ ^self midnightOfJulianDay: self julianDayNumber + count ]

    midnightOfJulianDay: day [
        "The first moment of that day, which is 1:00 if the clocks skip midnight. A day that they
         skip altogether gets the offset from before, so that it still reads as that day."
        | first |
        first := self onJulianDay: day at: Duration zero.
        first julianDayNumber = day ifTrue: [^first].
        ^(first offset: (zone offsetAt: first - 1 second)) setZone: zone
    ]

    setZone: aTimeZone [ zone := aTimeZone isFixed ifFalse: [aTimeZone] ]

    setJdn: day seconds: secondCount nano: nanoCount offset: aDuration [
        | carried |
        carried := secondCount + (nanoCount // 1e9).
        julianDayNumber := day + (carried // 86400).
        seconds := carried \\ 86400.
        nanos := nanoCount \\ 1e9.
        offset := aDuration
    ]
]
