Class extend [
    stonOn: writer [ writer writeObject: self named: #Class listSingleton: self name ]
    Class class >> fromSton: reader [ ^reader lookupClass: reader parseText asSymbol ]
]
