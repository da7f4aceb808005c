Point extend [
    stonOn: writer [
        writer refuseVariablesOf: self beyond: Point readAs: [self class new].
        writer writeObject: self streamShortList: [:list | list add: x; add: y]
    ]

    fromSton: reader [ (reader parseElements: 2) pairsDo: [:a :b | self setX: a setY: b] ]
]
