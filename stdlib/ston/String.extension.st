String extend [
    stonOn: writer [ writer writeString: self ]
]
