CalendarSpan extend [
    fromSton: reader [
        "A span that starts with a local day, and names no zone, follows the local zone's rules."
        super fromSton: reader.
        ((start isKindOf: DateAndTime) and: [start hasNamedZone not and: [self asDate isLocal]])
            ifTrue: [start := start asLocal]
    ]
]
