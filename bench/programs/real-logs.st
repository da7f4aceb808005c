"A report on an access log: writes the lines, matches each, and groups them by route and by hour."

Object subclass: Dice [
    | seed |
    initialize [ seed := 2026 ]

    roll: sides [
        seed := seed * 48271 \\ 2147483647.
        ^seed \\ sides + 1
    ]

    pick: choices [ ^choices at: (self roll: choices size) ]
]

Object subclass: RouteStats [
    | times errors bytes clients |
    initialize [
        times := OrderedCollection new.
        clients := Set new.
        errors := bytes := 0
    ]

    client: address status: status bytes: size time: milliseconds [
        clients add: address.
        times add: milliseconds.
        bytes := bytes + size.
        status >= 500 ifTrue: [errors := errors + 1]
    ]

    score [ ^(times sorted at: times size * 95 // 100 + 1) + errors + clients size + (bytes // times size) ]
]

Object subclass: Report [
    | routes hours |
    Line := '^(\S+) \S+ \S+ \[([^\]]+)\] "(\w+) ([^ ?]+)\S* [^"]*" (\d{3}) (\d+) (\d+)ms$' asRegex.
    Digits := '\d+' asRegex.

    initialize [
        routes := Dictionary new.
        hours := Bag new
    ]

    add: line [
        | match route |
        match := (Line match: line) ifNil: [^self].
        route := (match at: 3) , ' ' , (Digits copy: (match at: 4) replacingMatchesWith: ':id').
        (routes at: route ifAbsentPut: [RouteStats new])
            client: (match at: 1) status: (match at: 5) asNumber bytes: (match at: 6) asNumber time: (match at: 7) asNumber.
        hours add: (match at: 2) asDateAndTime hour
    ]

    score [ ^(routes inject: 0 into: [:sum :each | sum + each score]) + (hours occurrencesOf: 13) ]
]

dice := Dice new.
twoDigits := [:limit | (dice roll: limit) - 1 printPaddedWith: $0 to: 2].
log := String streamContents: [:out |
    60000 timesRepeat: [
        out << '10.0.'; print: (dice roll: 20); << '.'; print: (dice roll: 250).
        out << ' - - [2026-03-14T' << (twoDigits value: 24) << ':' << (twoDigits value: 60) << ':' << (twoDigits value: 60) << 'Z] "'.
        out << (dice pick: #('GET' 'GET' 'POST')) << ' ' << (dice pick: #('/users/' '/orders/' '/static/img/' '/search?q=')).
        out print: (dice roll: 9000); << ' HTTP/1.1" '; print: (dice pick: #(200 200 200 404 503)).
        out space; print: (dice roll: 50000); space; print: (dice roll: 900); << 'ms'; lf]].
report := Report new.
log linesDo: [:each | report add: each].
report score = 250312 ifFalse: [Error signal: 'wrong result']
