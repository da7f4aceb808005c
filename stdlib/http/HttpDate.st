Object subclass: HttpDate [
    "Times as header fields give them.

     (HttpDate format: DateAndTime unixEpoch) >>> 'Thu, 01 Jan 1970 00:00:00 GMT'"
    Latest := nil.

    HttpDate class >> format: aDateAndTime [
        | time |
        time := aDateAndTime asUTC.
        ^'{1}, {2} {3} {4} {5}:{6}:{7} GMT' format: {
            time dayOfWeekName first: 3. self twoDigits: time dayOfMonth. time monthName first: 3.
            time year.
            self twoDigits: time hour. self twoDigits: time minute. self twoDigits: time second}
    ]

    HttpDate class >> currentLine [
        "Answer a response's Date field, with its line break. It is made once a second."
        | second latest |
        second := Time unixMicroseconds // 1000000.
        latest := Latest.
        (latest notNil and: [latest key = second]) ifFalse: [
            Latest := latest := second ->
                ('Date: ' , (self format: DateAndTime unixEpoch + second seconds) , String crlf)].
        ^latest value
    ]

    "Private"

    HttpDate class >> twoDigits: anInteger [ ^anInteger printPaddedWith: $0 to: 2 ]
]
