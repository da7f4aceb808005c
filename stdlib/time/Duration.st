Magnitude subclass: Duration [
    "A length of time, to the nanosecond. It may be negative, and then so are all its parts.

     (1 hour + 90 seconds) printString >>> '0:01:01:30'"
    | nanos seconds |

    Duration class >> nanoSeconds: count [ ^self basicNew setNanoSeconds: count rounded ]
    Duration class >> microSeconds: count [ ^self count: count of: 1e3 ]
    Duration class >> milliSeconds: count [ ^self count: count of: 1e6 ]
    Duration class >> seconds: count [ ^self count: count of: 1e9 ]
    Duration class >> minutes: count [ ^self count: count of: 60e9 ]
    Duration class >> hours: count [ ^self count: count of: 3600e9 ]
    Duration class >> days: count [ ^self count: count of: 86400e9 ]
    Duration class >> weeks: count [ ^self days: count * 7 ]
    Duration class >> years: count [ ^self days: count * 365 ]
    Duration class >> month: indexOrName [ ^(Month month: indexOrName) duration ]
    Duration class >> zero [ ^self nanoSeconds: 0 ]

    Duration class >> seconds: secondCount nanoSeconds: nanoCount [
        ^self nanoSeconds: secondCount asFraction * 1e9 + nanoCount asFraction
    ]

    Duration class >> days: days seconds: secondCount [ ^self seconds: days * 86400 + secondCount ]

    Duration class >> days: days hours: hours minutes: minutes seconds: secondCount [
        ^self days: days hours: hours minutes: minutes seconds: secondCount nanoSeconds: 0
    ]

    Duration class >> days: days hours: hours minutes: minutes seconds: secondCount
            nanoSeconds: nanoCount [
        ^self seconds: days * 24 + hours * 60 + minutes * 60 + secondCount nanoSeconds: nanoCount
    ]

    Duration class >> fromString: aString [
        "The form is [-]D:HH:MM:SS[.S].

         (Duration fromString: '-0:00:01:30.5') >>> -90.5 seconds"
        ^self readFrom: aString
    ]

    Duration class >> readFrom: aStringOrStream [
        ^(TimeParser on: aStringOrStream) read: #nextDuration
    ]

    Duration class >> count: count of: nanosEach [
        "Multiplying a float would lose nanoseconds."
        ^self nanoSeconds: count asFraction * nanosEach
    ]

    initialize [ self setNanoSeconds: 0 ]

    "Parts"

    days [ ^seconds quo: 86400 ]

    hours [
        "Those left over from whole days. For the total, see asHours.

         26 hours hours >>> 2"
        ^(seconds quo: 3600) rem: 24
    ]

    minutes [ ^(seconds quo: 60) rem: 60 ]
    seconds [ ^seconds rem: 60 ]
    nanoSeconds [ ^nanos ]
    wholeMilliseconds [ ^nanos quo: 1e6 ]
    wholeMicroseconds [ ^(nanos quo: 1e3) rem: 1e3 ]
    wholeNanoseconds [ ^nanos rem: 1e3 ]
    ticks [ ^{self days. seconds rem: 86400. nanos} ]

    "Totals"

    asNanoSeconds [ ^seconds * 1e9 + nanos ]
    asMicroseconds [ ^self asNanoSeconds // 1e3 ]
    asMicroSeconds [ ^self asMicroseconds ]
    asMilliSeconds [ ^self asNanoSeconds // 1e6 ]
    asSeconds [ ^seconds ]
    totalSeconds [ ^self asNanoSeconds / 1e9 ]
    asMinutes [ ^(self / 1 minute) asFloat ]
    asHours [ ^(self / 1 hour) asFloat ]
    asDays [ ^(self / 1 day) asFloat ]
    asDuration [ ^self ]

    "Arithmetic"

    + aDuration [ ^self class nanoSeconds: self asNanoSeconds + aDuration asNanoSeconds ]
    - aDuration [ ^self class nanoSeconds: self asNanoSeconds - aDuration asNanoSeconds ]
    * aNumber [ ^self class nanoSeconds: self asNanoSeconds * aNumber asFraction ]

    / divisor [
        "1 hour / 20 minutes >>> 3
         1 hour / 3 >>> 20 minutes"
        divisor isNumber ifFalse: [^self asNanoSeconds / divisor asNanoSeconds].
        ^self class nanoSeconds: (self asNanoSeconds quo: divisor asFraction)
    ]

    // divisor [
        divisor isNumber ifFalse: [^self asNanoSeconds // divisor asNanoSeconds].
        ^self class nanoSeconds: self asNanoSeconds // divisor asFraction
    ]

    \\ divisor [
        divisor isNumber ifFalse: [^self \\ divisor asNanoSeconds].
        ^self class nanoSeconds: self asNanoSeconds \\ divisor asFraction
    ]

    negated [ ^self * -1 ]
    abs [ ^self negative ifTrue: [self negated] ifFalse: [self] ]
    roundTo: aDuration [ ^aDuration * (self / aDuration) rounded ]
    truncateTo: aDuration [ ^aDuration * (self / aDuration) truncated ]

    adaptToNumber: aNumber andSend: selector [
        "3 * 2 seconds >>> 6 seconds"
        selector == #* ifTrue: [^self * aNumber].
        ^self error: 'A number can multiply a Duration, but ' , selector , ' needs two durations'
    ]

    "Comparing"

    < aDuration [ ^self asNanoSeconds < aDuration asNanoSeconds ]

    = anObject [
        ^self species == anObject species and: [self asNanoSeconds = anObject asNanoSeconds]
    ]

    hash [ ^seconds mixedWithHash: nanos ]
    isZero [ ^seconds = 0 and: [nanos = 0] ]
    negative [ ^seconds < 0 or: [nanos < 0] ]
    positive [ ^self negative not ]

    "Waiting"

    asDelay [ ^Delay forDuration: self ]
    wait [ self asDelay wait ]

    "Printing"

    printOn: aStream [
        self negative ifTrue: [aStream nextPut: $-].
        aStream print: self days abs; nextPut: $:.
        (self abs \\ 1 day) asTime print24: true showSeconds: true on: aStream
    ]

    storeOn: aStream [
        aStream
            nextPutAll: '(Duration seconds: '; print: seconds;
            nextPutAll: ' nanoSeconds: '; print: nanos; nextPut: $)
    ]

    humanReadablePrintString [
        "3661 seconds humanReadablePrintString >>> '1 hour 1 minute 1 second'"
        ^String streamContents: [:stream | self printHumanReadableOn: stream]
    ]

    printHumanReadableOn: aStream [
        | parts |
        self isZero ifTrue: [^aStream nextPutAll: '0 seconds'].
        self negative ifTrue: [aStream nextPutAll: '- '].
        parts := {'day' -> self days. 'hour' -> self hours. 'minute' -> self minutes.
            'second' -> self seconds. 'millisecond' -> self wholeMilliseconds.
            'microsecond' -> self wholeMicroseconds. 'nanosecond' -> self wholeNanoseconds}.
        (parts reject: [:each | each value = 0])
            do: [:each |
                aStream nextPutAll: each value abs asStringWithCommas; space; nextPutAll: each key.
                each value abs = 1 ifFalse: [aStream nextPut: $s]]
            separatedBy: [aStream space]
    ]

    printAsOffsetOn: aStream [
        "As ISO 8601 writes a time zone: +01:00."
        aStream nextPut: (self negative ifTrue: [$-] ifFalse: [$+]).
        (self abs \\ 1 day) asTime print24: true showSeconds: self seconds ~= 0 on: aStream
    ]

    "Private"

    isWholeDays [ ^nanos = 0 and: [seconds \\ 86400 = 0] ]

    asOffset [
        (nanos = 0 and: [seconds abs < 86400]) ifTrue: [^self].
        ^TimeError signal: 'An offset from UTC is whole seconds, and less than a day, not '
            , self printString
    ]

    asTime [ ^Time seconds: seconds nanoSeconds: nanos ]

    setNanoSeconds: count [
        seconds := count quo: 1e9.
        nanos := count rem: 1e9
    ]
]
