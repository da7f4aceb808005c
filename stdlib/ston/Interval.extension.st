Interval extend [
    stonOn: writer [ writer writeObject: self ]
    Interval class >> fromSton: reader [ ^(self from: 1 to: 0) fromSton: reader; yourself ]
    fromSton: reader [ reader parseNamedInstVarsFor: self ]
]
