ZnUrl extend [
    stonOn: writer [ writer writeObject: self named: #URL listSingleton: self asString ]
    ZnUrl class >> fromSton: reader [ ^self fromString: reader parseText ]
]
