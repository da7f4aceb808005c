DateAndTime extend [
    "From parts. With neither an offset nor a zone they are local. A month is an index or a name"

    DateAndTime class >> date: aDate time: aTime [
        ^self date: aDate time: aTime zone: self localTimeZone
    ]

    DateAndTime class >> date: aDate time: aTime offset: aDuration [
        ^(self julianDayNumber: aDate julianDayNumber offset: aDuration) + aTime
    ]

    DateAndTime class >> date: aDate time: aTime zone: aTimeZone [
        ^(self date: aDate time: aTime offset: Duration zero) translateToZone: aTimeZone
    ]

    DateAndTime class >> year: year month: month [ ^self year: year month: month day: 1 ]

    DateAndTime class >> year: year month: month day: day [
        ^self year: year month: month day: day hour: 0 minute: 0
    ]

    DateAndTime class >> year: year month: month day: day offset: aDuration [
        ^self
            julianDayNumber: (Calendar julianDayOfYear: year month: month day: day)
            offset: aDuration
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
            zone: self localTimeZone
    ]

    DateAndTime class >> year: year month: month day: day hour: hour minute: minute second: second
            zone: aTimeZone [
        ^(self year: year month: month day: day hour: hour minute: minute second: second
            offset: Duration zero) translateToZone: aTimeZone
    ]

    DateAndTime class >> year: year month: month day: day hour: hour minute: minute second: second
            offset: aDuration [
        ^self year: year month: month day: day hour: hour minute: minute second: second
            nanoSecond: 0 offset: aDuration
    ]

    DateAndTime class >> year: year month: month day: day hour: hour minute: minute second: second
            nanoSecond: nanoCount offset: aDuration [
        ^(self year: year month: month day: day offset: aDuration)
            + (Time hour: hour minute: minute second: second nanoSecond: nanoCount)
    ]

    DateAndTime class >> year: year day: dayOfYear [
        ^self year: year day: dayOfYear hour: 0 minute: 0 second: 0
    ]

    DateAndTime class >> year: year day: dayOfYear hour: hour minute: minute second: second [
        ^(self year: year day: dayOfYear hour: hour minute: minute second: second
            offset: Duration zero) translateToZone: self localTimeZone
    ]

    DateAndTime class >> year: year day: dayOfYear hour: hour minute: minute second: second
            offset: aDuration [
        ^(self julianDayNumber: (Calendar julianDayOfYear: year day: dayOfYear) offset: aDuration)
            + (Time hour: hour minute: minute second: second)
    ]

    "Reading"

    DateAndTime class >> fromString: aString [
        "The form is ISO 8601's. With no time it is midnight, and with no offset it is local.

         (DateAndTime fromString: '20240305t101500z') printString >>> '2024-03-05T10:15:00+00:00'"
        ^self readFrom: aString
    ]

    DateAndTime class >> readFrom: aStringOrStream [
        ^self readFrom: aStringOrStream defaultZone: self localTimeZone
    ]

    DateAndTime class >> readFrom: aStringOrStream defaultOffset: aDuration [
        ^self readFrom: aStringOrStream defaultZone: (TimeZone offset: aDuration asDuration)
    ]

    DateAndTime class >> readFrom: aStringOrStream defaultZone: aTimeZone [
        ^(IsoMomentReader read: aStringOrStream defaultZone: aTimeZone)
            ifNil: [(TimeParser on: aStringOrStream) read: [:parser | parser nextDateAndTimeIn: aTimeZone]]
    ]

    DateAndTime class >> readSeparateDateAndTimeFrom: aStream [ ^self readFrom: aStream ]

    DateAndTime class >> readTimezoneOffsetFrom: aStringOrStream [
        ^((TimeParser on: aStringOrStream) read: #nextOffset) ifNil: [self localOffset]
    ]
]
