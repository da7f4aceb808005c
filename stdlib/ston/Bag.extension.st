Bag extend [
    stonOn: writer [ writer writeObject: self do: [writer encodeMap: contents] ]
    fromSton: reader [ reader parseMapDo: [:each :count | self add: each withOccurrences: count] ]
    stonPostReferenceResolution [ contents rehash ]
]
