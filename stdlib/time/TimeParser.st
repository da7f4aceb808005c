ChronologyParser subclass: TimeParser [
    "Reads times of day, durations, offsets from UTC, and moments.

     (TimeParser on: '8AM') nextTime hour >>> 8"

    errorClass [ ^TimeError ]

    nextTime [
        "H[:MM[:SS[.S]]] or HHMM[SS[.S]], and then perhaps am or pm"
        | digits hour minute second |
        stream skipSeparators.
        digits := self nextDigits: 'an hour'.
        (digits size = 4 or: [digits size = 6]) ifTrue: [^self nextTimeAfterCompact: digits].
        hour := self numberIn: digits.
        minute := (stream peekFor: $:) ifTrue: [self nextPart: 'minutes'] ifFalse: [0].
        second := (stream peekFor: $:)
            ifTrue: [(self nextPart: 'seconds') + self nextFraction]
            ifFalse: [0].
        ^Time hour: (self applyMeridianTo: hour) minute: minute second: second
    ]

    nextDuration [
        "[-]D:HH:MM:SS[.S]"
        | isNegative parts length |
        isNegative := stream skipSeparators; peekFor: $-.
        isNegative ifFalse: [stream peekFor: $+].
        parts := #('days' 'hours' 'minutes') collect: [:what |
            | count |
            count := self nextInteger: what.
            self expect: $:.
            count].
        length := Duration days: parts first hours: parts second minutes: parts third
            seconds: (self nextInteger: 'seconds') + self nextFraction.
        ^isNegative ifTrue: [length negated] ifFalse: [length]
    ]

    nextOffset [
        "Z, or a sign and HH[[:]MM[[:]SS]]. Answer nil if there is none."
        | sign parts |
        (self skipLetter: $Z) ifTrue: [^Duration zero].
        (self atAnyOf: '+-') ifFalse: [^nil].
        sign := stream next = $- ifTrue: [-1] ifFalse: [1].
        parts := (1 to: 3) collect: [:index |
            (index = 1 or: [(stream peekFor: $:) or: [self atDigit]])
                ifTrue: [self nextInteger: 'an offset' digits: 2]
                ifFalse: [0]].
        Time check: parts first named: 'hour of an offset' below: 24.
        Time check: parts second named: 'minute of an offset' below: 60.
        Time check: parts third named: 'second of an offset' below: 60.
        ^(Time hour: parts first minute: parts second second: parts third) asDuration * sign
    ]

    nextDateAndTimeIn: defaultZone [
        | date time |
        date := (DateParser on: stream) nextDate.
        time := ((self skipLetter: $T) or: [stream skipSeparators. self atDigit])
            ifTrue: [self nextTime]
            ifFalse: [Time midnight].
        stream skipSeparators.
        ^self nextOffset
            ifNil: [DateAndTime date: date time: time zone: defaultZone]
            ifNotNil: [:offset | DateAndTime date: date time: time offset: offset]
    ]

    "Private"

    nextTimeAfterCompact: digits [
        | second |
        second := digits size = 6
            ifTrue: [(digits last: 2) asNumber + self nextFraction]
            ifFalse: [0].
        ^Time
            hour: (self applyMeridianTo: (digits first: 2) asNumber)
            minute: (digits copyFrom: 3 to: 4) asNumber
            second: second
    ]

    nextPart: what [ ^self numberIn: (self nextDigits: what) ]

    numberIn: digits [
        digits size <= 2 ifTrue: [^digits asNumber].
        ^TimeError signal: 'Expected one or two digits in the time, but found '
            , digits briefDescription
    ]

    nextFraction [
        "Digits beyond the nanoseconds are dropped. In a stream, a comma may start the next value."
        | decimals |
        (self atAnyOf: (readsToEnd ifTrue: ['.,'] ifFalse: ['.'])) ifFalse: [^0].
        stream next.
        decimals := (self nextDigits: 'a fraction of a second') truncateTo: 9.
        ^decimals asNumber / (10 raisedTo: decimals size)
    ]

    nextMeridian [
        "Answer $a or $p, or nil if neither follows. A word such as parrots is left unread."
        | letter |
        stream skipSeparators.
        (self atAnyOf: 'aApP') ifFalse: [^nil].
        letter := stream next asLowercase.
        (stream peekFor: $.) ifTrue: [
            (self skipLetter: $M) ifTrue: [stream peekFor: $.].
            ^letter].
        ((self skipLetter: $M) or: [self atLetter not]) ifTrue: [^letter].
        stream skip: -1.
        ^nil
    ]

    applyMeridianTo: hour [
        | meridian |
        meridian := self nextMeridian ifNil: [^hour].
        (meridian = $a ifTrue: [hour > 12] ifFalse: [hour = 0]) ifTrue: [
            ^TimeError signal: ('There is no hour {1} {2}m' format: {hour. meridian})].
        hour > 12 ifTrue: [^hour].
        ^meridian = $p ifTrue: [hour \\ 12 + 12] ifFalse: [hour \\ 12]
    ]
]
