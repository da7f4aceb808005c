Boolean extend [
    stonOn: writer [ writer writeBoolean: self ]
]
