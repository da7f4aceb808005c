Collection extend [
    asCharacterSet [ ^CharacterSet newFrom: self ]
]
