"no stress: it reads thousands of texts"
"IsoMomentReader agrees with TimeParser, to which a Symbol always goes."
DateAndTime localTimeZone: (TimeZone named: 'Europe/Berlin').
outcome := [:text | [ | moment | moment := DateAndTime fromString: text. {moment printString. moment timeZoneName}]
    on: DateError , TimeError do: [:error | error messageText]].
samples := #('2024-02-29T23:59:59Z' '2024-03-31 02:30:00' '0001-10-27T02:30:00.1234567891-11:30' '2023-12-31T00:00:09.5+00:00').
random := Random seed: 8.
quick := 0.
4000 timesRepeat: [ | text |
    text := (samples atRandom: random) copy.
    (random nextInteger: 3) - 1 timesRepeat: [text at: (random nextInteger: text size) put: ('0001234569:-+.TZ p' atRandom: random)].
    (IsoMomentReader read: text defaultZone: TimeZone default) ifNotNil: [quick := quick + 1].
    (outcome value: text) = (outcome value: text asSymbol) ifFalse: [text printNl]].
(quick between: 1500 and: 3500) printNl.  "=> true"
(#(-12345 -44 0 987 2024 10000) collect: [:each | (DateAndTime year: each month: 3 day: 1 offset: 0 hours) printString copyUpTo: $T]) printNl.
"=> #('-12345-03-01' '-0044-03-01' '0000-03-01' '0987-03-01' '2024-03-01' '10000-03-01')"
