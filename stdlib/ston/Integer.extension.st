Integer extend [
    stonOn: writer [ writer writeInteger: self ]
]
