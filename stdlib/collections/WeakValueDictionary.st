WeakDictionary subclass: WeakValueDictionary [
    "A dictionary that loses each entry whose value nothing else refers to. A key whose value is nil
     counts as absent."

    associationClass [ ^WeakValueAssociation ]

    at: key [ ^self atMissingKey: key ]
    at: key ifAbsent: aBlock [ ^(super at: key ifAbsent: [nil]) ifNil: [aBlock value] ]
    at: key ifAbsentPut: aBlock [ ^self at: key ifAbsent: [self at: key put: aBlock value] ]
    includesKey: key [ ^(self at: key ifAbsent: [nil]) ~~ nil ]

    at: key ifPresent: presentBlock ifAbsent: absentBlock [
        ^presentBlock cull: (self at: key ifAbsent: [^absentBlock value])
    ]

    associationAt: key ifAbsent: aBlock [
        (self includesKey: key) ifFalse: [^aBlock value].
        ^super associationAt: key ifAbsent: aBlock
    ]

    removeKey: key ifAbsent: aBlock [
        ^(super removeKey: key ifAbsent: [nil]) ifNil: [aBlock value]
    ]
]
