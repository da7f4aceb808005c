Set subclass: WeakSet [
    "A set that loses each element that nothing else refers to. The collector may empty a slot at
     any time, so each is marked as vacated as soon as it is filled, and size has to count."

    initialize: capacity [
        super initialize: capacity.
        array := WeakArray new: array size.
        vacatedSlots := ByteArray new: array size
    ]

    size [ ^self count: [:each | true] ]
    slowSize [ ^self size ]
    isEmpty [ ^self noneSatisfy: [:each | true] ]
    asArray [ ^self asOrderedCollection asArray ]

    atNewIndex: index put: anObject [
        array at: index put: anObject.
        (vacatedSlots at: index) = 1 ifTrue: [^self].
        vacatedSlots at: index put: 1.
        (slotsLeft := slotsLeft - 1) < 0 ifTrue: [self grow]
    ]

    vacate: index [ array at: index put: nil ]
    filledSlotsIfSparse [ ^nil ]

    growTo: capacity [
        | survivors |
        survivors := self asArray.
        self initialize: capacity; addAll: survivors
    ]
]
