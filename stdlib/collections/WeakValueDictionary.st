WeakDictionary subclass: WeakValueDictionary [
    "A dictionary that loses each entry whose value nothing else refers to."

    associationClass [ ^WeakValueAssociation ]

    at: key [ ^self atMissingKey: key ]
    at: key ifAbsent: aBlock [
        | entry value |
        entry := super associationAt: key ifAbsent: [^aBlock value].
        value := entry value.
        ^entry isExpired ifTrue: [aBlock value] ifFalse: [value]
    ]
    at: key ifAbsentPut: aBlock [ ^self at: key ifAbsent: [self at: key put: aBlock value] ]
    includesKey: key [ self at: key ifAbsent: [^false]. ^true ]

    at: key ifPresent: presentBlock ifAbsent: absentBlock [
        ^presentBlock cull: (self at: key ifAbsent: [^absentBlock value])
    ]

    associationAt: key ifAbsent: aBlock [
        (self includesKey: key) ifFalse: [^aBlock value].
        ^super associationAt: key ifAbsent: aBlock
    ]

    removeKey: key ifAbsent: aBlock [
        | value |
        value := self at: key ifAbsent: [super removeKey: key ifAbsent: [nil]. ^aBlock value].
        super removeKey: key ifAbsent: [nil].
        ^value
    ]
]
