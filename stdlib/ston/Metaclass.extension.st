Metaclass extend [
    stonOn: writer [ writer writeObject: self listSingleton: self instanceSide name ]
    Metaclass class >> fromSton: reader [ ^(Class fromSton: reader) class ]
]
