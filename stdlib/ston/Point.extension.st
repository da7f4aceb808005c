Point extend [
    stonOn: writer [ writer writeObject: self streamShortList: [:list | list add: x; add: y] ]
    fromSton: reader [ (reader parseElements: 2) pairsDo: [:a :b | self setX: a setY: b] ]
]
