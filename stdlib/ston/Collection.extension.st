Collection extend [
    stonOn: writer [
        self class == Array ifTrue: [^writer writeList: self].
        writer writeObject: self do: [writer encodeList: self]
    ]

    fromSton: reader [ reader parseListDo: [:each | self add: each] ]
]
