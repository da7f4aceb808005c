Date extend [
    stonOn: writer [
        "A day starts at different moments in different zones, so the offset is written too."
        | zone |
        writer refuseVariablesOf: self beyond: Date.
        writer refuseVariablesOf: self beyond: Date.
        zone := self offsetAtMidnight.
        writer writeObject: self listSingleton: (String streamContents: [:out |
            out nextPutAll: self yyyymmdd.
            zone isZero ifTrue: [out nextPut: $Z] ifFalse: [zone printAsOffsetOn: out]])
    ]

    Date class >> fromSton: reader [
        "A day that starts when the local one does is taken for that, and follows its zone's rules."
        | day |
        day := (DateAndTime fromString: reader parseText) asDate.
        ^day isLocal ifTrue: [self julianDayNumber: day julianDayNumber] ifFalse: [day]
    ]
]
