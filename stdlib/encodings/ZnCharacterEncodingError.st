Error subclass: ZnCharacterEncodingError [
    "Some bytes are not valid in an encoding, or a character has no place in it."
]
