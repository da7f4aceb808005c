ChronologyParser subclass: TimeParser [
    "Reads times of day, durations, offsets from UTC, and moments.

     (TimeParser on: '8AM') nextTime hour >>> 8"

    errorClass [ ^TimeError ]

    nextTime [
        "H[:MM[:SS[.S]]] [am | pm]"
        | hour minute second |
        stream skipSeparators.
        hour := self nextInteger: 'an hour'.
        minute := (stream peekFor: $:) ifTrue: [self nextInteger: 'minutes'] ifFalse: [0].
        second := (stream peekFor: $:) ifTrue: [self nextSeconds] ifFalse: [0].
        ^Time hour: (self applyMeridianTo: hour) minute: minute second: second
    ]

    nextDuration [
        "[-]D:HH:MM:SS[.S]"
        | isNegative parts length |
        isNegative := stream skipSeparators; peekFor: $-.
        parts := #('days' 'hours' 'minutes') collect: [:what |
            | count |
            count := self nextInteger: what.
            self expect: $:.
            count].
        length := Duration
            days: parts first hours: parts second minutes: parts third seconds: self nextSeconds.
        ^isNegative ifTrue: [length negated] ifFalse: [length]
    ]

    nextOffsetOr: default [
        "Z, or a sign and HH[[:]MM[[:]SS]]"
        | sign total |
        (stream peekFor: $Z) ifTrue: [^Duration zero].
        (self atAnyOf: '+-') ifFalse: [^default].
        sign := stream next = $- ifTrue: [-1] ifFalse: [1].
        total := (self nextInteger: 'an offset' digits: 2) hours.
        {1 minute. 1 second} do: [:unit |
            ((stream peekFor: $:) or: [self atDigit])
                ifTrue: [total := total + (unit * (self nextInteger: 'an offset' digits: 2))]].
        ^total * sign
    ]

    nextDateAndTimeOr: defaultOffset [
        | date time |
        date := (DateParser on: stream) nextDate.
        time := ((stream peekFor: $T) or: [stream skipSeparators. self atDigit])
            ifTrue: [self nextTime]
            ifFalse: [Time midnight].
        ^DateAndTime date: date time: time offset: (self nextOffsetOr: defaultOffset)
    ]

    "Private"

    nextSeconds [
        "Digits beyond the nanoseconds are dropped."
        | whole decimals |
        whole := self nextInteger: 'seconds'.
        (stream peekFor: $.) ifFalse: [^whole].
        decimals := self nextDigits: 'a fraction of a second'.
        ^whole + (decimals asNumber / (10 raisedTo: decimals size) truncateTo: 1 / 1e9)
    ]

    applyMeridianTo: hour [
        | isAfternoon |
        stream skipSeparators.
        (self atAnyOf: 'aApP') ifFalse: [^hour].
        isAfternoon := stream next asLowercase = $p.
        (self atAnyOf: 'mM') ifTrue: [stream next].
        hour > 12 ifTrue: [^hour].
        ^isAfternoon ifTrue: [hour \\ 12 + 12] ifFalse: [hour \\ 12]
    ]
]
