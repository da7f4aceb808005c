Array2D extend [
    stonOn: writer [ writer writeObject: self ]
    Array2D class >> fromSton: reader [ ^self basicNew fromSton: reader; yourself ]
    fromSton: reader [ reader parseNamedInstVarsFor: self ]
]
