Date extend [
    stonOn: writer [
        writer refuseVariablesOf: self beyond: Date.
        writer writeObject: self listSingleton: self stonText
    ]

    stonText [
        "A day starts at different moments in different zones, so the offset is written too. One
         that the short form would turn into the local day is written as its first moment."
        | zone |
        (start hasNamedZone or: [self onlySeemsLocal]) ifTrue: [^start stonText].
        zone := self offsetAtMidnight.
        ^String streamContents: [:out |
            out nextPutAll: self yyyymmdd.
            zone isZero ifTrue: [out nextPut: $Z] ifFalse: [zone printAsOffsetOn: out]]
    ]

    Date class >> fromSton: reader [
        "A day with an offset of the local zone is taken for the local day, and follows its rules."
        | text day |
        text := reader parseText.
        day := (DateAndTime fromStonText: text) asDate.
        ((text includes: $T) not and: [day seemsLocal]) ifFalse: [^day].
        ^self julianDayNumber: day julianDayNumber
    ]
]
