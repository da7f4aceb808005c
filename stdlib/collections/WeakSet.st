Set subclass: WeakSet [
    "A set that loses each element that nothing else refers to. The collector may empty a slot at
     any time, so each is marked as vacated as soon as it is filled, and size has to count."

    initialize: capacity [
        super initialize: capacity.
        self array: (WeakArray new: array size) marks: (self marksFor: array size)
    ]

    marksFor: capacity [ ^(super marksFor: capacity) ifNil: [ByteArray new: capacity] ]

    size [ ^self count: [:each | true] ]
    slowSize [ ^self size ]
    isEmpty [ ^self noneSatisfy: [:each | true] ]
    asArray [ ^self asOrderedCollection asArray ]

    atNewIndex: index put: anObject [
        (vacatedSlots at: index) = 0 ifTrue: [slotsLeft := slotsLeft - 1].
        vacatedSlots at: index put: 1.
        self atMarkedIndex: index put: anObject.
        (slotsLeft < 0 and: [self isRebuilding not]) ifTrue: [self grow]
    ]
]
