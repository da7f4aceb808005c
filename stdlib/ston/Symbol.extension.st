Symbol extend [
    stonOn: writer [ writer writeSymbol: self ]
]
