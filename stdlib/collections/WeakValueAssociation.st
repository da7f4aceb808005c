LookupKey subclass: WeakValueAssociation [
    "An association whose value turns into nil once nothing else refers to it."
    <shape: #weak>

    WeakValueAssociation class >> key: aKey [ ^(self basicNew: 1) key: aKey ]
    WeakValueAssociation class >> key: aKey value: anObject [ ^(self key: aKey) value: anObject ]

    value [ ^self basicAt: 1 ]
    value: anObject [ self basicAt: 1 put: anObject ]
    isAssociation [ ^true ]
    isExpired [ ^self value == nil ]
    = other [ ^super = other and: [self value = other value] ]
    printOn: aStream [ aStream print: key -> self value ]
]
