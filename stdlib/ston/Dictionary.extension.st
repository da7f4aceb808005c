Dictionary extend [
    stonOn: writer [
        (self class == Dictionary or: [writer jsonMode]) ifTrue: [^writer writeMap: self].
        writer writeObject: self do: [writer encodeMap: self]
    ]

    fromSton: reader [ reader parseMapInto: self ]
]
