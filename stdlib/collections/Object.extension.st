Object extend [
    "Being an element"

    asLink [ ^ValueLink value: self ]
    asDoubleLink [ ^DoubleLink value: self ]
    asCollection [ ^OrderedCollection with: self ]
    asOrderedCollection [ ^OrderedCollection with: self ]

    "Finalization"

    finalizationRegistry [ ^FinalizationRegistry default ]

    toFinalizeSend: selector to: receiver with: argument [
        "Send the message after a collection has found that nothing else refers to this object."
        ^self finalizationRegistry
            add: self
            finalizer: (ObjectFinalizer receiver: receiver selector: selector arguments: {argument})
    ]
]
