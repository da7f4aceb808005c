LookupKey subclass: WeakValueAssociation [
    "An association whose value turns into nil once nothing else refers to it."
    <shape: #weak>
    | holdsNil |

    WeakValueAssociation class >> key: aKey [ ^(self basicNew: 1) key: aKey ]
    WeakValueAssociation class >> key: aKey value: anObject [ ^(self key: aKey) value: anObject ]

    value [ ^self basicAt: 1 ]
    value: anObject [
        self basicAt: 1 put: anObject.
        holdsNil := anObject == nil
    ]
    isAssociation [ ^true ]
    isExpired [ ^self value == nil and: [holdsNil ~~ true] ]
    = other [ ^super = other and: [self value = other value] ]
    printOn: aStream [ aStream print: key -> self value ]
]
