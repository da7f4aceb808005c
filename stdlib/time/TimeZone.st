Object subclass: TimeZone [
    "A fixed offset from UTC, with a name. For a place, whose offset changes, use #named:.

     (TimeZone offset: -5 hours) abbreviation >>> '-05:00'
     ((TimeZone named: 'Europe/Berlin') offsetAt: '2024-07-01Z' asDateAndTime) >>> 2 hours"
    | offset abbreviation name |

    TimeZone class >> default [ ^LocalTimeZone new ]
    TimeZone class >> named: aString [ ^NamedTimeZone new setName: aString ]

    TimeZone class >> offset: aDuration [
        | label |
        aDuration isZero
            ifTrue: [^self offset: aDuration name: 'Universal Time' abbreviation: 'UTC'].
        label := String streamContents: [:stream | aDuration printAsOffsetOn: stream].
        ^self offset: aDuration name: 'UTC' , label abbreviation: label
    ]

    TimeZone class >> offset: aDuration name: longName abbreviation: shortName [
        ^self new offset: aDuration; name: longName; abbreviation: shortName; yourself
    ]

    offset [ ^offset ]
    offset: aDuration [ offset := aDuration asDuration asOffset ]
    name [ ^name ]
    name: aString [ name := aString ]
    abbreviation [ ^abbreviation ]
    abbreviation: aString [ abbreviation := aString ]
    offsetAt: aMoment [ ^self offset ]
    abbreviationAt: aMoment [ ^self abbreviation ]
    isFixed [ ^true ]

    = anObject [ ^self class == anObject class and: [self settings = anObject settings] ]
    hash [ ^self settings hash ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPut: $(; nextPutAll: self label asString; nextPut: $)
    ]

    "Private"

    label [ ^self abbreviation ]
    settings [ ^{name. offset. abbreviation} ]
    offsetForClockReading: sinceUnixEpoch [ ^self offset ]
]
