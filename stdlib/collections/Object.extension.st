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

    keyedHash [
        "Answer a hash that differs from run to run, so that nobody can choose keys that share it.
         A table asks for it once a key has collided too often. Equal objects must agree in it, so
         it goes by my contents only where the class that defines my hash says how.

         {1. 'a'} keyedHash = {1.0. #a} keyedHash >>> true"
        ^((self class whichClassIncludesSelector: #hash) includesSelector: #keyedHashOfContents)
            ifTrue: [self keyedHashOfContents]
            ifFalse: [self hash basicKeyedHash]
    ]
]
