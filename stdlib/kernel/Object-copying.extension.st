Object extend [
    "Copying"

    copy [
        "Answer another object like the receiver. Subclasses override postCopy, not this."
        ^self shallowCopy postCopy
    ]

    postCopy [
        "The receiver is a fresh shallowCopy: copy the parts that it must not share."
    ]

    shallowCopy [
        "Answer a writable object that shares the receiver's parts."
        <primitive: 'shallowCopy'>
        ^Pieces copyOf: self
    ]

    deepCopy [
        "Answer a copy with a deepCopy of each part. For cycles and shared parts, see veryDeepCopy.

         (#(#(1)) deepCopy first at: 1 put: 2; yourself) >>> #(2)"
        | copy |
        copy := self clone.
        copy == self ifFalse: [copy replacePartsUsing: [:part | part deepCopy]].
        ^copy
    ]

    veryDeepCopy [
        "Answer a copy of everything that the receiver reaches, with its sharing and its cycles."
        ^DeepCopier new copyOf: self
    ]

    copyFrom: anObject [
        "Take the slots and elements of anObject, as far as both objects have them."
        | names |
        names := anObject class allInstVarNames.
        self class allInstVarNames withIndexDo: [:name :index |
            (names includes: name)
                ifTrue: [self instVarAt: index put: (anObject instVarNamed: name)]].
        1 to: (self basicSize min: anObject basicSize) do: [:index |
            self basicAt: index put: (anObject basicAt: index)]
    ]

    copySameFrom: anObject [ self copyFrom: anObject ]

    "Private"

    replacePartsUsing: aBlock [
        1 to: self class instSize do: [:index |
            self instVarAt: index put: (aBlock value: (self instVarAt: index))].
        self class isBits ifTrue: [^self].
        1 to: self basicSize do: [:index |
            self basicAt: index put: (aBlock value: (self basicAt: index))]
    ]
]
