UndefinedObject extend [
    stonOn: writer [ writer writeNull ]
]
