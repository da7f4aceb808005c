CharacterSetComplement extend [
    stonOn: writer [ writer writeObject: self ]
    CharacterSetComplement class >> fromSton: reader [ ^self basicNew fromSton: reader; yourself ]
    fromSton: reader [ reader parseNamedInstVarsFor: self ]
]
