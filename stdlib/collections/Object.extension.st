Object extend [
    "Being an element"

    asLink [ ^ValueLink value: self ]
    asDoubleLink [ ^DoubleLink value: self ]
    flattenOn: aStream [ aStream nextPut: self ]
    asCollection [ ^OrderedCollection with: self ]
    asOrderedCollection [ ^OrderedCollection with: self ]

    threeWayCompareTo: other [
        "(3 threeWayCompareTo: 4) >>> -1"
        self = other ifTrue: [^0].
        ^self < other ifTrue: [-1] ifFalse: [1]
    ]

    "Finalization"

    finalizationRegistry [ ^FinalizationRegistry default ]

    toFinalizeSend: selector to: receiver with: argument [
        "Send the message after a collection has found that nothing else refers to this object."
        ^self finalizationRegistry
            add: self
            finalizer: (ObjectFinalizer receiver: receiver selector: selector arguments: {argument})
    ]

    forManySearches [
        "Answer something whose includes: agrees with mine, and stays quick when it is sent often."
        ^self
    ]
]
