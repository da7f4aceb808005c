TimeZone subclass: NamedTimeZone [
    "The clocks of a place, as the system's zone data has them, with daylight saving and every other
     change. Its offset and its abbreviation, unless asked at some moment, are the present ones.

     ((TimeZone named: 'America/New_York') abbreviationAt: '2024-07-01Z' asDateAndTime) >>> 'EDT'"

    offset [ ^self offsetAt: DateAndTime nowUTC ]
    abbreviation [ ^self abbreviationAt: DateAndTime nowUTC ]
    offsetAt: aMoment [ ^(self offsetSecondsAt: aMoment asDateAndTime asUnixTime) seconds ]

    abbreviationAt: aMoment [
        ^self abbreviationIn: name at: (self withinData: aMoment asDateAndTime asUnixTime)
    ]

    isFixed [ ^false ]
    offset: aDuration [ ^self shouldNotImplement ]
    name: aString [ ^self shouldNotImplement ]
    abbreviation: aString [ ^self shouldNotImplement ]

    storeOn: aStream [ aStream nextPutAll: '(TimeZone named: '; print: name; nextPut: $) ]

    "Private"

    label [ ^self name ]

    setName: aString [
        name := aString asString copy.
        self offsetSecondsAt: 0
    ]

    offsetSecondsAt: unixTime [ ^self offsetIn: name at: (self withinData: unixTime) ]

    offsetForClockReading: sinceUnixEpoch [
        "Near a change, the clocks may show a time twice or never. The offset from before the change
         then gives the first of the two, or a moment as far past the gap as the time is into it."
        | before after |
        before := self offsetSecondsAt: sinceUnixEpoch - 86400.
        after := self offsetSecondsAt: sinceUnixEpoch - before.
        ^(after ~= before and: [(self offsetSecondsAt: sinceUnixEpoch - after) = after])
            ifTrue: [after seconds]
            ifFalse: [before seconds]
    ]

    withinData: unixTime [
        "Long ago nothing changes, and far ahead the rules repeat with the calendar's 400 years."
        | cycle |
        cycle := 146097 * 86400.
        ^unixTime < cycle ifTrue: [unixTime max: cycle negated] ifFalse: [unixTime \\ cycle + cycle]
    ]

    offsetIn: zoneName at: unixTime [
        <primitive: 'clockZoneOffset'>
        ^self refuseName
    ]

    abbreviationIn: zoneName at: unixTime [
        <primitive: 'clockZoneAbbreviation'>
        ^self refuseName
    ]

    refuseName [
        ^DateError signal: 'There is no time zone ' , name briefDescription
            , '. Names such as Europe/Berlin come from the package tzdata'
    ]
]
