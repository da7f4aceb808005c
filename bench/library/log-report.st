"Groups the access log that is its argument by route and by hour, as log-report.js does."
Object subclass: RouteStats [
    | times errors bytes |
    initialize [
        times := OrderedCollection new.
        errors := bytes := 0
    ]

    status: status bytes: size time: milliseconds [
        times add: milliseconds.
        bytes := bytes + size.
        status >= 500 ifTrue: [errors := errors + 1]
    ]

    summary [ ^' ' join: ({times size. errors. bytes. times sorted at: times size * 95 // 100 + 1} collect: #printString) ]
]

pattern := '^(\S+) \S+ \S+ \[([^\]]+)\] "(\w+) ([^ ?]+)\S* [^"]*" (\d{3}) (\d+) "([^"]*)" "([^"]*)" (\d+)$' asRegex.
digits := '\d+' asRegex.
routes := Dictionary new.
clients := Set new.
hours := Bag new.
Smalltalk arguments first asFileReference readStreamDo: [:log |
    [log atEnd] whileFalse: [
        (pattern match: log nextLine) ifNotNil: [:match | | route |
            route := (match at: 3) , ' ' , (digits copy: (match at: 4) replacingMatchesWith: ':id').
            (routes at: route ifAbsentPut: [RouteStats new])
                status: (match at: 5) asNumber bytes: (match at: 6) asNumber time: (match at: 9) asNumber.
            clients add: (match at: 1).
            hours add: (DateAndTime fromString: (match at: 2) format: 'dd/MMM/yyyy:HH:mm:ss Z') asUTC hour]]].
routes keys sorted do: [:each | (each , ' ' , (routes at: each) summary) displayNl].
0 to: 23 do: [:each | (hours occurrencesOf: each) displayNl].
clients size displayNl
