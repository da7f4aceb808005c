ScaledDecimal extend [
    stonOn: writer [ writer writeScaledDecimal: self ]
]
