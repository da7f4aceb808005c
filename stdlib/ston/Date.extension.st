Date extend [
    stonOn: writer [
        writer refuseVariablesOf: self beyond: Date.
        writer writeObject: self listSingleton: self stonText
    ]

    stonText [
        "A day starts at different moments in different zones, so the offset is written too. One
         that the short form would turn into the local day is written as its first moment."
        | zone |
        (start hasNamedZone or: [self isLocal not and: [self hasLocalOffset]])
            ifTrue: [^start stonText].
        zone := self offsetAtMidnight.
        ^String streamContents: [:out |
            out nextPutAll: self yyyymmdd.
            zone isZero ifTrue: [out nextPut: $Z] ifFalse: [zone printAsOffsetOn: out]]
    ]

    hasLocalOffset [
        "Answer whether the local zone has had my offset in any season of the past year. Some
         writers store every local day with the offset of the day on which they run."
        | now |
        now := DateAndTime now.
        ^(0 to: 360 by: 30) anySatisfy: [:count | (now - count days) offset = self offset]
    ]

    Date class >> fromSton: reader [
        "A day with an offset of the local zone is taken for the local day, and follows its rules."
        | text day |
        text := reader parseText.
        day := (DateAndTime fromStonText: text) asDate.
        ((text includes: $T) not and: [day isLocal or: [day hasLocalOffset]]) ifFalse: [^day].
        ^self julianDayNumber: day julianDayNumber
    ]
]
