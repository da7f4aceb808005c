ZnUrl extend [
    stonOn: writer [ writer writeObject: self named: #URL listSingleton: self printString ]
    ZnUrl class >> fromSton: reader [ ^self fromString: reader parseText ]
]
