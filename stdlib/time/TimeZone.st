Object subclass: TimeZone [
    "A fixed offset from UTC, with a name.

     (TimeZone offset: -5 hours) abbreviation >>> '-05:00'"
    | offset abbreviation name |

    TimeZone class >> default [ ^LocalTimeZone new ]

    TimeZone class >> offset: aDuration [
        | label |
        aDuration isZero
            ifTrue: [^self offset: aDuration name: 'Universal Time' abbreviation: 'UTC'].
        label := String streamContents: [:stream | aDuration printAsOffsetOn: stream].
        ^self offset: aDuration name: 'UTC' , label abbreviation: label
    ]

    TimeZone class >> offset: aDuration name: longName abbreviation: shortName [
        ^self new offset: aDuration; name: longName; abbreviation: shortName; yourself
    ]

    offset [ ^offset ]
    offset: aDuration [ offset := aDuration ]
    name [ ^name ]
    name: aString [ name := aString ]
    abbreviation [ ^abbreviation ]
    abbreviation: aString [ abbreviation := aString ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPut: $(; nextPutAll: self abbreviation asString; nextPut: $)
    ]
]
