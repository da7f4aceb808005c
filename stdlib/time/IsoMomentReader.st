Object subclass: IsoMomentReader [
    "Reads a moment as programs write it, such as 2024-02-03T13:05:09.25+01:00, with no stream and
     no parts in between. It answers nil for any other text, and for any error, which TimeParser
     then explains."
    | text position |
    IsoMomentReader class >> read: aString defaultZone: aTimeZone [
        ^(aString class == ByteString and: [aString size >= 19])
            ifTrue: [(self basicNew setText: aString) momentIn: aTimeZone]
    ]

    "Private"

    setText: aString [
        text := aString.
        position := 20
    ]

    momentIn: defaultZone [
        | day seconds nanos ahead moment |
        day := self julianDay ifNil: [^nil].
        seconds := self secondsOfDay ifNil: [^nil].
        nanos := self nextNanoseconds ifNil: [^nil].
        ahead := self secondsAhead ifNil: [^nil].
        moment := DateAndTime basicNew setJdn: day seconds: seconds - ahead nano: nanos offset: (Duration seconds: ahead).
        ^position > text size ifTrue: [moment translateToZone: defaultZone] ifFalse: [moment]
    ]

    julianDay [
        | year month day |
        year := (self pairAt: 1) * 100 + (self pairAt: 3).
        month := self pairAt: 6.
        day := self pairAt: 9.
        ((text at: 5) == $- and: [(text at: 8) == $- and: [year >= 0 and: [month between: 1 and: 12]]]) ifFalse: [^nil].
        (day >= 1 and: [day <= 28 or: [day <= (Month daysInMonth: month forYear: year)]]) ifFalse: [^nil].
        ^(Calendar julianDayBeforeYear: year) + (Calendar daysBeforeMonth: month inYear: year) + day
    ]

    secondsOfDay [
        | minutes second |
        ((text at: 11) == $T or: [(text at: 11) == $ ]) ifFalse: [^nil].
        minutes := self minutesAt: 12.
        second := self pairAt: 18.
        ^(minutes >= 0 and: [(text at: 17) == $: and: [second between: 0 and: 59]]) ifTrue: [minutes * 60 + second]
    ]

    nextNanoseconds [
        | nanos unit digit |
        (position < text size and: [(text at: position) == $.]) ifFalse: [^0].
        nanos := 0.
        unit := 1e9.
        [(position := position + 1) <= text size and: [(digit := self digitAt: position) >= 0]]
            whileTrue: [nanos := nanos + (digit * (unit := unit // 10))].
        ^position > 21 ifTrue: [nanos]
    ]

    secondsAhead [
        | sign minutes |
        position > text size ifTrue: [^0].
        sign := text at: position.
        position = text size ifTrue: [^sign == $Z ifTrue: [0]].
        (position + 5 = text size and: [(minutes := self minutesAt: position + 1) >= 0]) ifFalse: [^nil].
        ^sign == $+ ifTrue: [minutes * 60] ifFalse: [sign == $- ifTrue: [minutes * -60]]
    ]

    "Each of these is negative for what is not such a number"

    minutesAt: index [
        | hour minute |
        hour := self pairAt: index.
        minute := self pairAt: index + 3.
        ^(hour < 24 and: [minute < 60 and: [(text at: index + 2) == $:]]) ifTrue: [hour * 60 + minute] ifFalse: [-1]
    ]

    pairAt: index [ ^(self digitAt: index) * 10 + (self digitAt: index + 1) ]

    digitAt: index [
        | digit |
        digit := (text at: index) codePoint - 48.
        ^(digit >= 0 and: [digit <= 9]) ifTrue: [digit] ifFalse: [-10000]
    ]
]
