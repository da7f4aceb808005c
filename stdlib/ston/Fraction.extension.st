Fraction extend [
    stonOn: writer [ writer writeFraction: self ]
]
