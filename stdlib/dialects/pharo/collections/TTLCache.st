LRUCache subclass: TTLCache [
    "An LRUCache whose values are made again once they are older than its time to live."
    | timeToLive madeAt |

    initialize [
        super initialize.
        timeToLive := 1 hour.
        madeAt := Dictionary new
    ]

    timeToLive [ ^timeToLive ]
    timeToLive: aDuration [ timeToLive := aDuration ]

    at: key ifAbsentPut: aBlock [
        ^lock critical: [
            (self isStale: key) ifTrue: [self removeKey: key].
            super at: key ifAbsentPut: aBlock]
    ]

    at: key put: anObject [
        ^lock critical: [
            super at: key put: anObject.
            (links includesKey: key) ifTrue: [madeAt at: key put: Time nanosecondClock].
            anObject]
    ]

    removeKey: key ifAbsent: aBlock [ ^lock critical: [madeAt removeKey: key ifAbsent: [nil]. super removeKey: key ifAbsent: aBlock] ]

    removeStaleValues [
        "Answer their keys."
        ^lock critical: [(madeAt keys select: [:each | self isStale: each]) do: [:each | self removeKey: each]; yourself]
    ]

    postCopy [
        | times |
        times := madeAt.
        madeAt := Dictionary new.
        super postCopy.
        madeAt := times copy
    ]

    isStale: key [ ^Time nanosecondClock - (madeAt at: key ifAbsent: [^false]) >= timeToLive asNanoSeconds ]
]
