Object subclass: LRUCache [
    "A cache that forgets what was used least recently once its values weigh too much. By default
     each weighs 1, and the limit is 16. Processes may share it.

     (LRUCache new at: 3 ifAbsentPut: [:key | key * key]) >>> 9"
    | links recency lock factory weigher totalWeight maximumWeight hits misses |

    initialize [
        links := Dictionary new.
        recency := DoubleLinkedList new.
        lock := Mutex new.
        weigher := [:value | 1].
        maximumWeight := 16.
        totalWeight := hits := misses := 0
    ]

    postCopy [
        | entries |
        entries := lock critical: [recency asArray].
        links := Dictionary new.
        recency := DoubleLinkedList new.
        lock := Mutex new.
        totalWeight := 0.
        entries do: [:each | self at: each key put: each value]
    ]

    "Configuring"

    factory: aBlock [ factory := aBlock ]
    computeWeight: aBlock [ weigher := aBlock ]
    maximumWeight [ ^maximumWeight ]

    maximumWeight: limit [
        maximumWeight := limit.
        lock critical: [self evict]
    ]

    beThreadSafe [ "It always is." ]

    "Accessing"

    size [ ^links size ]
    totalWeight [ ^totalWeight ]
    hits [ ^hits ]
    misses [ ^misses ]
    hitRatio [ ^hits = 0 ifTrue: [0] ifFalse: [hits / (hits + misses)] ]
    includesKey: key [ ^lock critical: [links includesKey: key] ]

    at: key [
        ^self at: key ifAbsentPut: (factory ifNil: [[KeyNotFound signalFor: key in: self]])
    ]

    at: key ifAbsentPut: aBlock [
        ^lock critical: [
            links
                at: key
                ifPresent: [:link |
                    hits := hits + 1.
                    (recency addLast: (recency removeLink: link)) value value]
                ifAbsent: [
                    misses := misses + 1.
                    self at: key put: (aBlock cull: key)]]
    ]

    at: key put: anObject [
        lock critical: [
            self removeKey: key ifAbsent: [].
            totalWeight := totalWeight + (weigher value: anObject).
            links at: key put: (recency addLast: key -> anObject).
            self evict].
        ^anObject
    ]

    keysAndValuesDo: aBlock [
        "The least recently used comes first."
        (lock critical: [recency asArray]) do: [:each | aBlock value: each key value: each value]
    ]

    "Removing"

    removeKey: key [ ^self removeKey: key ifAbsent: [KeyNotFound signalFor: key in: self] ]
    removeAll [ self keysAndValuesDo: [:key :value | self removeKey: key ifAbsent: []] ]

    removeKey: key ifAbsent: aBlock [
        ^lock critical: [ | link value |
            link := links removeKey: key ifAbsent: [^aBlock value].
            value := (recency removeLink: link) value value.
            totalWeight := totalWeight - (weigher value: value).
            value]
    ]

    evict [
        [totalWeight > maximumWeight and: [recency notEmpty]]
            whileTrue: [self removeKey: recency first key]
    ]
]
