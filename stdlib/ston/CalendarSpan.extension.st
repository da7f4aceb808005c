CalendarSpan extend [
    stonOn: writer [
        "A map with an offset of the local zone is read as the local span. A list is read as it is."
        self onlySeemsLocal ifFalse: [^super stonOn: writer].
        writer refuseVariablesOf: self beyond: CalendarSpan.
        writer writeObject: self streamShortList: [:list | list add: start; add: duration]
    ]

    fromSton: reader [
        reader isAtList ifTrue: [
            ^(reader parseElements: 2)
                pairsDo: [:moment :days | start := moment. duration := days]].
        super fromSton: reader.
        ((start isKindOf: DateAndTime) and: [self seemsLocal])
            ifTrue: [start := (Date julianDayNumber: self julianDayNumber) start]
    ]

    seemsLocal [
        "Some writers store every local day with the offset of the day on which they run, so any
         offset that the local zone has had in the past year counts."
        | now |
        start hasNamedZone ifTrue: [^false].
        self asDate isLocal ifTrue: [^true].
        now := DateAndTime now.
        ^(0 to: 360 by: 30) anySatisfy: [:count | (now - count days) offset = self offset]
    ]

    onlySeemsLocal [ ^self asDate isLocal not and: [self seemsLocal] ]
]
