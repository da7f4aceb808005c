Collection extend [
    stonOn: writer [
        self class == Array ifTrue: [^writer writeList: self].
        self stonCheckFor: writer.
        writer writeObject: self do: [writer encodeList: self]
    ]

    fromSton: reader [ reader parseListDo: [:each | self add: each] ]

    "Private"

    stonCheckFor: writer [
        "Only my elements are written, so any other variable must come back by itself."
        | storers storer |
        storers := {SortedCollection. OrderedCollection. LinkedList. DoubleLinkedList. RunArray.
            OrderedDictionary. Set. HashedCollection. Bag. Heap. CharacterSet. Collection}.
        storer := storers detect: [:each | self isKindOf: each].
        writer refuseVariablesOf: self beyond: storer readAs: [
            storer == Collection ifTrue: [self stonTwin] ifFalse: [self class new]]
    ]

    stonTwin [
        | twin |
        twin := self class new.
        self do: [:each | twin add: each].
        ^twin
    ]
]
