CalendarSpan extend [
    fromSton: reader [
        "STON has only offsets. A span that starts with a local day follows the local zone's rules."
        super fromSton: reader.
        ((start isKindOf: DateAndTime) and: [self asDate isLocal]) ifTrue: [start := start asLocal]
    ]
]
