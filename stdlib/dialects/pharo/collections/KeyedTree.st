Dictionary subclass: KeyedTree [
    "A dictionary of dictionaries, in which a path is a sequence of keys.

     (KeyedTree new atPath: #(a b) put: 7; atPath: #(a b)) >>> 7"

    atPath: keys [ ^self atPath: keys ifAbsent: [KeyNotFound signalFor: keys] ]

    atPath: keys ifAbsent: aBlock [
        ^keys inject: self into: [:node :key | node isDictionary ifFalse: [^aBlock value]. node at: key ifAbsent: [^aBlock value]]
    ]

    atPath: keys ifAbsentPut: aBlock [ ^self atPath: keys ifAbsent: [self atPath: keys put: aBlock value] ]

    atPath: keys put: anObject [
        ^(keys allButLast inject: self into: [:node :key | node at: key ifAbsentPut: [self species new]]) at: keys last put: anObject
    ]

    removePath: keys [ ^self removePath: keys ifAbsent: [KeyNotFound signalFor: keys] ]

    removePath: keys ifAbsent: aBlock [
        self atPath: keys ifAbsent: [^aBlock value].
        ^(self atPath: keys allButLast) removeKey: keys last
    ]

    subtrees [ ^(self keys sorted collect: [:each | self at: each]) select: [:each | each isKindOf: KeyedTree] ]

    merge: aTree [
        aTree keysAndValuesDo: [:key :theirs | | mine |
            mine := self at: key ifAbsent: [nil].
            ((mine isKindOf: KeyedTree) and: [theirs isKindOf: KeyedTree]) ifTrue: [mine merge: theirs] ifFalse: [self at: key put: theirs]]
    ]

    postCopy [
        super postCopy.
        self associationsDo: [:each | (each value isKindOf: KeyedTree) ifTrue: [each value: each value copy]]
    ]
]
