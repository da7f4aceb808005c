DateAndTime extend [
    stonOn: writer [ writer writeObject: self listSingleton: self printString ]
    DateAndTime class >> fromSton: reader [ ^self fromString: reader parseText ]
]
