Magnitude subclass: Timespan [
    "A duration that starts at a given moment. It holds its start, and ends a nanosecond before the
     next one begins. It answers questions about the calendar as its start does.

     ('2024-02-27' asDateAndTime to: '2024-03-02') dates size >>> 4"
    | start duration |

    Timespan class >> new [ ^self starting: DateAndTime new ]
    Timespan class >> current [ ^self starting: DateAndTime now ]
    Timespan class >> starting: aMoment [ ^self starting: aMoment duration: Duration zero ]

    Timespan class >> starting: aMoment duration: aDuration [
        ^self basicNew start: aMoment; duration: aDuration; yourself
    ]

    Timespan class >> starting: aMoment ending: laterMoment [
        ^self starting: aMoment duration: laterMoment asDateAndTime - aMoment asDateAndTime
    ]

    "Accessing"

    start [ ^start ]
    start: aMoment [ start := aMoment asDateAndTime ]
    duration [ ^duration ]
    duration: aDuration [ duration := aDuration ]
    end [ ^duration isZero ifTrue: [start] ifFalse: [self limit - 1 nanoSecond] ]

    "The calendar"

    year [ ^start year ]
    month [ ^start month ]
    monthIndex [ ^start month ]
    monthName [ ^start monthName ]
    monthAbbreviation [ ^start monthAbbreviation ]
    day [ ^start day ]
    dayOfMonth [ ^start dayOfMonth ]
    dayOfWeek [ ^start dayOfWeek ]
    dayOfWeekName [ ^start dayOfWeekName ]
    dayOfWeekAbbreviation [ ^start dayOfWeekAbbreviation ]
    dayOfYear [ ^start dayOfYear ]
    daysInMonth [ ^start daysInMonth ]
    daysInYear [ ^start daysInYear ]
    daysLeftInYear [ ^start daysLeftInYear ]
    firstDayOfMonth [ ^start firstDayOfMonth ]
    isLeapYear [ ^start isLeapYear ]
    julianDayNumber [ ^start julianDayNumber ]
    julianDayNumberUTC [ ^start julianDayNumberUTC ]

    "Moving"

    + aDuration [ ^self copy start: start + aDuration; yourself ]

    - operand [
        (operand isNumber or: [operand isKindOf: Duration]) ifTrue: [^self + operand negated].
        ^start - operand
    ]

    next [ ^self + duration ]
    previous [ ^self - duration ]
    offset [ ^start offset ]
    offset: aDuration [ ^self class starting: (start offset: aDuration) duration: duration ]

    translateTo: aDuration [
        ^self class starting: (start translateTo: aDuration) duration: duration
    ]

    translateToUTC [ ^self translateTo: Duration zero ]

    "Comparing"

    < aMoment [ ^start < aMoment ]
    > aMoment [ ^start > aMoment ]
    >= aMoment [ ^start >= aMoment ]

    = anObject [
        ^(anObject isKindOf: Timespan)
            and: [start = anObject start and: [duration = anObject duration]]
    ]

    hash [ ^start hash mixedWithHash: duration hash ]

    includes: aMomentOrSpan [
        ^start <= aMomentOrSpan and: [(self endOf: aMomentOrSpan) <= self end]
    ]

    includesAll: aCollection [ ^aCollection allSatisfy: [:each | self includes: each] ]
    includesAny: aCollection [ ^aCollection anySatisfy: [:each | self includes: each] ]

    "Combining"

    to: aMomentOrSpan [ ^start to: (self endOf: aMomentOrSpan) ]
    union: aTimespan [ ^(start min: aTimespan start) to: (self limit max: aTimespan limit) ]

    intersection: aTimespan [
        "Answer nil if we do not overlap."
        | shared |
        shared := (start max: aTimespan start) to: (self limit min: aTimespan limit).
        ^shared duration > Duration zero ifTrue: [shared] ifFalse: [nil]
    ]

    "Enumerating"

    datesDo: aBlock [ self from: self asDate do: aBlock ]
    weeksDo: aBlock [ self from: self asWeek do: aBlock ]
    monthsDo: aBlock [ self from: self asMonth do: aBlock ]
    yearsDo: aBlock [ self from: self asYear do: aBlock ]
    workDatesDo: aBlock [ self workDates do: aBlock ]
    dates [ ^self allFrom: self asDate ]
    weeks [ ^self allFrom: self asWeek ]
    months [ ^self allFrom: self asMonth ]
    years [ ^self allFrom: self asYear ]
    workDates [ ^self dates select: [:each | each dayOfWeek between: 2 and: 6] ]
    every: aDuration do: aBlock [ start to: self limit by: aDuration do: aBlock ]

    "Converting"

    asDateAndTime [ ^start ]
    asDate [ ^start asDate ]
    asWeek [ ^start asWeek ]
    asMonth [ ^start asMonth ]
    asYear [ ^start asYear ]
    asTime [ ^start asTime ]
    asSeconds [ ^start asSeconds ]
    asDuration [ ^duration ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPut: $(; print: start; nextPut: $D; print: duration; nextPut: $)
    ]

    "Private"

    limit [
        "The first moment after me."
        ^start + duration
    ]

    endOf: aMomentOrSpan [
        ^(aMomentOrSpan isKindOf: Timespan)
            ifTrue: [aMomentOrSpan end]
            ifFalse: [aMomentOrSpan asDateAndTime]
    ]

    from: firstSpan do: aBlock [
        | each end |
        each := firstSpan.
        end := self end.
        [each <= end] whileTrue: [
            aBlock value: each.
            each := each next]
    ]

    allFrom: firstSpan [
        ^Array streamContents: [:spans | self from: firstSpan do: [:each | spans nextPut: each]]
    ]
]
