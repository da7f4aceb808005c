Magnitude subclass: Time [
    "A time of day, to the nanosecond, with no date and no time zone. The class also reads the
     clocks.

     (Time hour: 15 minute: 5 second: 0) printString >>> '3:05 pm'"
    | seconds nanos |

    Time class >> new [ ^self midnight ]
    Time class >> midnight [ ^self seconds: 0 ]
    Time class >> noon [ ^self hour: 12 minute: 0 ]
    Time class >> now [ ^DateAndTime now asTime ]
    Time class >> nowLocal [ ^self now ]
    Time class >> nowUTC [ ^DateAndTime nowUTC asTime ]
    Time class >> current [ ^self now ]
    Time class >> hour: hour minute: minute [ ^self hour: hour minute: minute second: 0 ]

    Time class >> hour: hour minute: minute second: second [
        ^self hour: hour minute: minute second: second nanoSecond: 0
    ]

    Time class >> hour: hour minute: minute second: second nanoSecond: nanoCount [
        self check: hour named: 'hour' below: 24.
        self check: minute named: 'minute' below: 60.
        self check: second named: 'second' below: 60.
        ^self seconds: hour * 60 + minute * 60 + second nanoSeconds: nanoCount
    ]

    Time class >> seconds: sinceMidnight [ ^self seconds: sinceMidnight nanoSeconds: 0 ]
    Time class >> fromSeconds: sinceMidnight [ ^self seconds: sinceMidnight ]

    Time class >> seconds: sinceMidnight nanoSeconds: nanoCount [
        self check: sinceMidnight named: 'second of the day' below: 86400.
        self check: nanoCount named: 'nanosecond' below: 1e9.
        ^self basicNew setDuration: (Duration seconds: sinceMidnight nanoSeconds: nanoCount)
    ]

    Time class >> fromString: aString [
        "(Time fromString: '1:59:30 pm') print24 >>> '13:59:30'"
        ^self readFrom: aString
    ]

    Time class >> readFrom: aStringOrStream [ ^(TimeParser on: aStringOrStream) read: #nextTime ]

    Time class >> check: aNumber named: partName below: limit [
        (aNumber isNumber and: [aNumber >= 0 and: [aNumber < limit]]) ifTrue: [^self].
        TimeError signal: ('The {1} must be from 0 to {2}, not {3}'
            format: {partName. limit - 1. aNumber printString})
    ]

    "Parts"

    hour [ ^seconds // 3600 ]
    hour24 [ ^self hour ]
    hour12 [ ^self hour + 11 \\ 12 + 1 ]
    minute [ ^seconds // 60 \\ 60 ]
    second [ ^seconds \\ 60 ]
    nanoSecond [ ^nanos ]
    hours [ ^self hour ]
    minutes [ ^self minute ]
    seconds [ ^self second ]
    nanoSeconds [ ^nanos ]
    meridianAbbreviation [ ^self hour < 12 ifTrue: ['AM'] ifFalse: ['PM'] ]
    duration [ ^Duration zero ]
    ticks [ ^{0. seconds. nanos} ]

    "Arithmetic"

    addSeconds: count [
        "Like the hands of a clock, this goes round at midnight.

         (Time midnight addSeconds: -1) print24 >>> '23:59:59'"
        ^(self asDuration + count seconds \\ 1 day) asTime
    ]

    addTime: aTimeOrDuration [ ^self addSeconds: aTimeOrDuration asDuration totalSeconds ]

    subtractTime: aTimeOrDuration [
        ^self addSeconds: aTimeOrDuration asDuration totalSeconds negated
    ]

    to: end [ ^self asDateAndTime to: end ]

    "Comparing"

    < aTime [ ^self asNanoSeconds < aTime asNanoSeconds ]

    = anObject [
        ^self species == anObject species and: [self asNanoSeconds = anObject asNanoSeconds]
    ]

    hash [ ^seconds mixedWithHash: nanos ]

    "Converting"

    asTime [ ^self ]
    asSeconds [ ^seconds ]
    asMilliSeconds [ ^self asNanoSeconds // 1e6 ]
    asNanoSeconds [ ^seconds * 1e9 + nanos ]
    asDuration [ ^self asNanoSeconds nanoSeconds ]
    asDateAndTime [ ^DateAndTime date: Date today time: self ]
    asDate [ ^Date today ]

    "Printing"

    printOn: aStream [ self print24: false showSeconds: self second + nanos > 0 on: aStream ]
    storeOn: aStream [ aStream print: self printString; nextPutAll: ' asTime' ]
    print24 [ ^String streamContents: [:stream | self print24: true on: stream] ]
    hhmm24 [ ^self hour * 100 + self minute printStringPadded: 4 ]

    printMinutes [
        ^String streamContents: [:stream | self print24: false showSeconds: false on: stream]
    ]

    print24: is24Hour on: aStream [
        (self class seconds: seconds) print24: is24Hour showSeconds: true on: aStream
    ]

    print24: is24Hour showSeconds: showsSeconds on: aStream [
        is24Hour
            ifTrue: [self hour printTwoDigitsOn: aStream]
            ifFalse: [aStream print: self hour12].
        aStream nextPut: $:.
        self minute printTwoDigitsOn: aStream.
        showsSeconds ifTrue: [self printSecondsOn: aStream].
        is24Hour ifFalse: [aStream space; nextPutAll: self meridianAbbreviation asLowercase]
    ]

    "Private"

    printSecondsOn: aStream [
        | rest |
        aStream nextPut: $:.
        self second printTwoDigitsOn: aStream.
        nanos = 0 ifTrue: [^self].
        aStream nextPut: $..
        rest := nanos.
        [aStream nextPut: (Character value: rest // 1e8 + 48). (rest := rest \\ 1e8 * 10) > 0] whileTrue
    ]

    setDuration: sinceMidnight [
        seconds := sinceMidnight asSeconds \\ 86400.
        nanos := sinceMidnight nanoSeconds
    ]
]
