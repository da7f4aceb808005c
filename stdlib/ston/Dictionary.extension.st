Dictionary extend [
    stonOn: writer [
        (self class == Dictionary or: [writer jsonMode]) ifTrue: [^writer writeMap: self].
        self stonCheckFor: writer.
        writer writeObject: self do: [writer encodeMap: self]
    ]

    fromSton: reader [ reader parseMapInto: self ]
]
