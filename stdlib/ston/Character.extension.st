Character extend [
    stonOn: writer [ writer writeObject: self listSingleton: self asString ]
    Character class >> fromSton: reader [ ^reader parseText first ]
]
