Bag extend [
    stonOn: writer [
        self stonCheckFor: writer.
        writer writeObject: self do: [writer encodeMap: contents]
    ]

    fromSton: reader [
        reader parseMapDo: [:each :count |
            (count isInteger and: [count >= 0]) ifFalse: [
                reader error: count printString , ' is not a count'].
            self add: each withOccurrences: count]
    ]

    stonPostReferenceResolution [ contents rehash ]
]
